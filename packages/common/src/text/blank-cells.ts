// Finds the cells of a printed grid in which some are blank, from their offsets under its ruler.
import { type SourceLine, textError } from "./lines.ts";

/** What is known of a printed grid that has blank cells. */
export interface BlankCells {
  /** The text to put in each blank cell. */
  text: string;
  columns: number;
  /** Whether every second row is shifted half a cell to the right. */
  isStaggered: boolean;
}

/** What the command draws between two cells. */
const GAP = /^[ ()[\]{}|]?$/;

/** Returns a row without its number, with its blank cells filled in. Throws if it is not aligned with the ruler. */
export function withBlanksFilled(line: SourceLine, row: number, ruler: string, blanks: BlankCells): string {
  const { text, number } = line;
  const margin = text.search(/(?<=\d)(?!\d)/);
  const [first, second] = Array.from(ruler.matchAll(/\d+/g), (label) => ({
    column: Number(label[0]),
    end: label.index + label[0].length,
  }));
  const pitch = second ? (second.end - first.end) / (second.column - first.column) : Number.NaN;
  if (blanks.columns === 1) return text.slice(margin).trim() || blanks.text;
  const start = margin + (blanks.isStaggered && row % 2 === 1 ? pitch >> 1 : 0);
  const slots = Array.from({ length: blanks.columns }, (_, column) =>
    text.slice(start + column * pitch, start + (column + 1) * pitch),
  );
  // A chat or a web page may have collapsed the spaces, which moves the first label out of its column.
  const isAligned =
    Number.isInteger(pitch) &&
    Math.ceil((first.end - margin) / pitch) === first.column &&
    text.slice(margin, start).trim() === "" &&
    GAP.test(text.slice(start + slots.length * pitch).trim()) &&
    slots.every((slot) => GAP.test(slot.slice(0, 1)));
  if (isAligned) return slots.map((slot) => slot.slice(1).trim() || blanks.text).join(" ");
  const problem = "this row is not aligned with the column numbers, so its holes cannot be found.";
  throw textError(number, `${problem} Paste it with its spaces, or write ${blanks.text} for each hole.`);
}
