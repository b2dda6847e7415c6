// Reads a field's flag totals from the headers of its text.
import { describe, type Header, headerOf, textError } from "@digfield/common";
import { DIFFICULTIES, flagCounts, MAX_SIDE, MIN_SIDE } from "../options.ts";
import { type CellView, classicTotals, type FieldTotals, type FieldView } from "../view.ts";

/** A field that was read from text, with the line on which it starts. */
interface ParsedField {
  headers: Header[];
  cells: CellView[][];
  line: number;
}

/** Returns the totals of a classic board. */
export function minesOf(board: ParsedField): FieldTotals {
  const { cells, line } = board;
  const isTreasure = (cell: CellView): boolean =>
    cell.kind === "true-flag" || (cell.kind === "empty" && cell.trueNearby > 0);
  if ((headerOf(board, "true-flags")?.value ?? "0") !== "0" || cells.some((row) => row.some(isTreasure))) {
    throw textError(line, "a board with mines has no true-flags. Give false-flags and true-flags instead.");
  }
  return classicTotals(countIn("mines", headerOf(board, "mines") ?? { value: "", line }));
}

/** Parses a header's value as a whole number. */
export function countIn(name: string, { value, line }: { value: string; line: number }): number {
  if (/^\d{1,7}$/.test(value)) return Number(value);
  throw textError(line, `${name} must be a whole number, not ${describe(value)}.`);
}

/** Returns the totals of a True/False board, from their own headers or from a difficulty. */
export function totalsOf(board: ParsedField): FieldTotals {
  const preset = presetOf(board);
  const [falseFlags, trueFlags] = ["false-flags", "true-flags"].map((name, index) => {
    const header = headerOf(board, name);
    const expected = preset?.counts[index];
    if (!header) {
      if (expected !== undefined) return expected;
      const advice = `Add a line such as "${name}: ${index === 0 ? 5 : 0}", or one such as "difficulty: easy". For Minesweeper, add one such as "mines: 10".`;
      throw textError(
        board.line,
        `the total of ${name} is missing for the board that starts here. ${advice}`,
      );
    }
    const count = countIn(name, header);
    if (expected !== undefined && expected !== count) {
      throw textError(
        header.line,
        `${name} is ${header.value}, but a board of this size has ${expected} at ${preset?.difficulty}.`,
      );
    }
    return count;
  });
  return { difficulty: preset?.difficulty ?? null, falseFlags, trueFlags };
}

function presetOf(board: ParsedField): { difficulty: FieldView["difficulty"]; counts: number[] } | undefined {
  const header = headerOf(board, "difficulty");
  if (!header) return undefined;
  const difficulty = DIFFICULTIES.find((name) => name === header.value);
  if (!difficulty)
    throw textError(header.line, `difficulty must be easy, medium or hard, not ${describe(header.value)}.`);
  const [rows, columns] = [board.cells.length, board.cells[0].length];
  if (Math.min(rows, columns) < MIN_SIDE || Math.max(rows, columns) > MAX_SIDE) {
    const problem = `a difficulty is for boards of ${MIN_SIDE} to ${MAX_SIDE} a side, and this one is ${rows} by ${columns}.`;
    throw textError(header.line, `${problem} Give false-flags and true-flags instead.`);
  }
  const cellCount = board.cells.flat().filter(({ kind }) => kind !== "hole").length;
  return { difficulty, counts: flagCounts(cellCount, difficulty) };
}
