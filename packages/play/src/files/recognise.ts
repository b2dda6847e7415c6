// Tells which game a file is of. One game's reader may accept the other's board, as when every cell is hidden,
// so the choice rests on what the text says of itself, and never on which reader happens to succeed.
import { DigfieldError } from "@digfield/grid";
import { describe, headerPattern, isRecord, linesOf, textError } from "@digfield/grid/internal";
import { type Reading, type ReadOptions, read } from "@digfield/truefalse/formats";
import type { Engine, View } from "../engines/engine.ts";
import { fieldEngine } from "../engines/field.ts";
import { yardEngine } from "../engines/yard.ts";

const ENGINES: Engine[] = [yardEngine, fieldEngine];
const SIGNS = ENGINES.map((engine) => ({
  engine,
  title: engine.signs.title,
  headers: engine.signs.headers.map(headerPattern),
}));

/** What only a field's rows have: a clue in full, one after a hidden cell, or two before one. A row number is none. */
const CLUE = /\d\/\d|\.[\s,;]{0,9}[\d!tf]|\d[\s,;]{1,9}\d[\s,;]{0,9}\.|^\d\d+\./i;
/** How many lines are looked at for cells. */
const SAMPLE = 1000;

/** What a text that is no save holds. */
export type TextReading = Reading | { kind: "position"; format: string; view: View };

/** Reads any text that is no save, of any game. */
export function readText(text: string, options: ReadOptions = {}): TextReading {
  const engine = engineOfText(text);
  try {
    return { kind: "position", format: "Digfield text", view: engine.parseView(text) };
  } catch (error) {
    try {
      return read(text, options);
    } catch {
      throw error;
    }
  }
}

/** The engine for a board in text. */
export function engineOfText(text: string): Engine {
  let titled: Engine | undefined;
  const headed = new Map<Engine, number>();
  let [blank, dug, clues] = [true, false, false];
  for (const line of linesOf(text)) {
    blank = false;
    if (/[a-z]{4}/i.test(line.text)) {
      for (const { engine, title, headers } of SIGNS) {
        if (title.test(line.text)) titled = engine;
        if (headers.some((header) => header.test(line.text))) headed.set(engine, line.number);
      }
    } else if (line.number <= SAMPLE) {
      dug ||= /[xo]/i.test(line.text);
      clues ||= CLUE.test(line.text);
    }
  }
  if (titled) return titled;
  if (blank) throw new DigfieldError("invalid-text", "There is no board or save here: it is empty.");
  if (headed.size > 1) {
    const [first, second] = [...headed.values()].sort((a, b) => a - b);
    throw textError(
      second,
      `this header is of one game, and line ${first} is of the other. Give one board at a time.`,
    );
  }
  // A field cannot be read without its totals. Its clues only choose whose error is the helpful one.
  return [...headed.keys()][0] ?? (clues && !dug ? fieldEngine : yardEngine);
}

/** The engine for a save. */
export function engineOfSave(saved: unknown): Engine {
  const format = isRecord(saved) ? saved.format : undefined;
  const engine = ENGINES.find((known) => known.format === format);
  if (engine) return engine;
  const found = format === undefined ? "it names no format" : `its format is ${describe(format)}`;
  throw new DigfieldError("foreign-save", `This is not a Digfield save: ${found}.`);
}
