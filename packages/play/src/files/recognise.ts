// Sends a file to the reader of its game.
import { DigfieldError } from "@digfield/grid";
import { bareLines, describe, isRecord, textOf } from "@digfield/grid/internal";
import { type Reading, type ReadOptions, read } from "@digfield/truefalse/formats";
import type { Engine, View } from "../engines/engine.ts";
import { fieldEngine } from "../engines/field.ts";
import { yardEngine } from "../engines/yard.ts";
import { plainScreen } from "./screen.ts";
import { ENGINES, signsOf } from "./signs.ts";
import { looksLikeYard, readYard } from "./yard-text.ts";

/** The format of the text that the engines write. */
export const OWN_FORMAT = "Digfield text";
/** The most rows or columns that a field has. */
const MAX_SIDE = 1000;
const MISS = /\.[ \t,;]?o\b|\bo[ \t,;]?\./i;
/** A row that may be of True/False as well as of Minesweeper. */
const FIELD_ROW = /^[\s,;.!tf0-8]+$/i;

/** What a text that is no save holds. */
export type TextReading = Reading | { kind: "position"; format: string; view: View };
type Reader = () => TextReading;

/** Reads any text that is no save, of any game. `mines` is for a Minesweeper position that does not give its own. */
export function readText(text: string, options: ReadOptions = {}): TextReading {
  const { engine, title, mines, pairs } = signsOf(text);
  const ownYard: Reader = () => own(yardEngine.parseView(text));
  const anyYard: Reader = () => ({ kind: "position", ...readYard(text) });
  const ownField: Reader = () => readField(text);
  const ruledField: Reader = () => readField(textOf(bareLines(text, MAX_SIDE)));
  const minesweeper: Reader = () => read(text, options);

  if (engine && title) return own(engine.parseView(plainScreen(text, title, engine === fieldEngine)));
  if (engine === yardEngine) return attempt(ownYard) ?? anyYard();
  if (engine || pairs) return attempt(ownField) ?? ruledField();
  // No dialect of Minesweeper has an `o`, so over a yard with one a line about mines is only a remark.
  if (mines || options.mines !== undefined)
    return (MISS.test(text) ? attempt(ownYard) : undefined) ?? minesweeper();
  // With no header, only a yard or a whole board can be read. The cells choose whose error is the helpful one.
  const reading = attempt(ownYard) ?? attempt(minesweeper) ?? attempt(anyYard);
  if (reading) return reading;
  const lines = bareLines(text, MAX_SIDE);
  if (looksLikeYard(lines)) return anyYard();
  return lines.length > 0 && lines.every((line) => FIELD_ROW.test(line.text)) ? ownField() : minesweeper();
}

function own(view: View): TextReading {
  return { kind: "position", format: OWN_FORMAT, view };
}

/** People who know Minesweeper write `F` for a mark, and would wonder why their game is over. */
function readField(text: string): TextReading {
  const view = fieldEngine.parseView(text);
  if (view.status !== "lost" || view.classic) return own(view);
  return {
    ...own(view),
    format: `${OWN_FORMAT} (F is a false-flag that was revealed, and a mark is written !)`,
  };
}

function attempt(reader: Reader): TextReading | undefined {
  try {
    return reader();
  } catch (error) {
    if (error instanceof DigfieldError) return undefined;
    throw error;
  }
}

/** The engine for a save. */
export function engineOfSave(saved: unknown): Engine {
  const format = isRecord(saved) ? saved.format : undefined;
  const engine = ENGINES.find((known) => known.format === format);
  if (engine) return engine;
  const found = format === undefined ? "it names no format" : `its format is ${describe(format)}`;
  throw new DigfieldError("foreign-save", `This is not a Digfield save: ${found}.`);
}
