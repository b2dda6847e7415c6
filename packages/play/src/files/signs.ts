// Tells which game a text is of. One game's reader may accept the other's board, as when every cell is hidden,
// so the choice rests first on what the text says of itself.
import { DigfieldError } from "@digfield/grid";
import { headerPattern, type Line, linesOf, textError } from "@digfield/grid/internal";
import type { Engine } from "../engines/engine.ts";
import { fieldEngine } from "../engines/field.ts";
import { yardEngine } from "../engines/yard.ts";

/** Both engines. */
export const ENGINES: Engine[] = [yardEngine, fieldEngine];
const SIGNS = ENGINES.map((engine) => ({
  engine,
  title: engine.signs.title,
  headers: engine.signs.headers.map(headerPattern),
}));

/** A total of mines, as in `mines: 99`, `30x16x99` or `30x16, 99 mines`. */
const MINES = [
  headerPattern("mines"),
  /^[\s,;]*\d+ ?[x×] ?\d+ ?[x×/] ?\d+[\s,;]*$/i,
  /^[\s,;]*(?:\d+ ?[x×] ?\d+[ ,;:(]+(?:with )?)?\d+ mines?[\s,;.)]*$/i,
];
/** A difficulty that only Minesweeper has. */
const LEVEL = /difficulty\W+(?:beginner|intermediate|expert|custom)/i;
/** Two cells side by side, of which one is a clue such as `1/0`. */
const PAIR = /(?:^|[\s,;])(?:\d\/\d[\s,;]{1,9}(?:[.!]|\d\/\d)|[.!][\s,;]{1,9}\d\/\d)(?:$|[\s,;])/;

/** What a text says of itself. */
export interface Signs {
  /** The engine whose own title or headers it has. */
  engine?: Engine;
  /** The last line that the command printed above a grid. */
  title?: Line;
  /** Whether it gives a total of mines. */
  mines: boolean;
  /** Whether it has True/False's clues. */
  pairs: boolean;
}

/** Looks through a text for its signs. Refuses one that is empty, or that has the headers of two games. */
export function signsOf(text: string): Signs {
  const signs: Signs = { mines: false, pairs: false };
  const headed = new Map<Engine, number>();
  let blank = true;
  for (const line of linesOf(text)) {
    blank = false;
    const isTotal = MINES.some((pattern) => pattern.test(line.text));
    signs.mines ||= isTotal;
    if (!/[a-z]{4}/i.test(line.text)) signs.pairs ||= PAIR.test(line.text);
    else if (!isTotal && !LEVEL.test(line.text)) {
      for (const { engine, title, headers } of SIGNS) {
        if (title.test(line.text)) Object.assign(signs, { engine, title: line });
        if (headers.some((header) => header.test(line.text))) headed.set(engine, line.number);
      }
    }
  }
  if (signs.title) return signs;
  if (blank) throw new DigfieldError("invalid-text", "There is no board or save here: it is empty.");
  if (headed.size > 1) {
    const [first, second] = [...headed.values()].sort((a, b) => a - b);
    throw textError(
      second,
      `this header is of one game, and line ${first} is of the other. Give one board at a time.`,
    );
  }
  return { ...signs, engine: [...headed.keys()][0] };
}
