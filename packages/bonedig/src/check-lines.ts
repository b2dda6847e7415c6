import { checkOptions, checkSide, isOnBoard } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { checkLineList } from "./layout.ts";
import { checkLine, conflictsOf, distance, FARTHEST, type Line, positionsOf } from "./line.ts";
import { nounsOf } from "./nouns.ts";
import { checkLengths, checkLineCount, MAX_SIZE, YARD_SIZE, type YardOptions } from "./options.ts";
import { checkRules, type Rules } from "./rules.ts";

/**
 * One rule that a placed line breaks, as {@link checkLines} returns it.
 * @category Game
 */
export interface LineFault {
  /** The index of the line in your list. Of two lines that conflict, the later one is at fault. */
  line: number;
  /**
   * The rule that it breaks. `wrong-length` means that the fleet has no line of its length, and `too-many` that those
   * are all placed already.
   */
  reason: "out-of-bounds" | "overlapping" | "touching" | "wrong-length" | "too-many";
  /** The line's cells that are off the board, that overlap or that touch. For a fault of length, all its cells. */
  cells: Position[];
  /** The index of the line that it overlaps or touches. */
  other?: number;
}

/**
 * Checks a fleet that is partly or wholly placed, and returns every fault, in the order of the lines. The result is
 * empty if they are legal so far. The options are those of {@link Yard.fromLines}, and lengths are checked only if
 * `lines` is among them. It throws `invalid-layout` only for a value that is not a list of up to 100 lines.
 *
 * @example
 * ```ts
 * import { checkLines, FLEETS } from "@digfield/bonedig";
 *
 * const carrier = { row: 0, column: 6, length: 5, down: false };
 * console.log(checkLines([carrier], FLEETS.standard)[0].reason); // out-of-bounds
 * ```
 * @category Game
 */
export function checkLines(lines: readonly Line[], options: Omit<YardOptions, "seed"> = {}): LineFault[] {
  const { size, rules, lengths } = checkPlacingOptions(options);
  const nouns = nounsOf(rules);
  checkLineList(lines, nouns);
  if (lines.length > 0) checkLineCount(lines.length, nouns, "invalid-layout");
  // A line that is being dragged may start above or to the left of the board.
  const placed = Array.from(lines, (line, index) =>
    checkLine(line, `${nouns.line} ${index + 1}`, "invalid-layout", -FARTHEST),
  );
  const unplaced = lengths?.slice() ?? [];
  return placed.flatMap((line, index) => {
    const cells = positionsOf(line);
    const faults = conflictsOf(placed, index, { size, touching: rules.touching }).map(
      (conflict): LineFault => {
        const isAtFault = (cell: Position): boolean =>
          conflict.reason === "out-of-bounds"
            ? !isOnBoard(cell, size, size)
            : distance(placed[conflict.other], cell) === (conflict.reason === "touching" ? 1 : 0);
        return { line: index, ...conflict, cells: cells.filter(isAtFault) };
      },
    );
    if (unplaced.includes(line.length)) unplaced.splice(unplaced.indexOf(line.length), 1);
    else if (lengths)
      faults.push({
        line: index,
        reason: lengths.includes(line.length) ? "too-many" : "wrong-length",
        cells,
      });
    return faults;
  });
}

/** Checks the options under which a player places lines. `lengths` is undefined if any fleet will do. */
export function checkPlacingOptions(options: Omit<YardOptions, "seed">): {
  size: number;
  rules: Rules;
  lengths: number[] | undefined;
} {
  checkOptions(options, ["size", "lines", "touching", "announce"]);
  const { size = YARD_SIZE, lines } = options;
  const rules = checkRules(options);
  checkSide("size", size, MAX_SIZE);
  return { size, rules, lengths: lines === undefined ? undefined : checkLengths(lines, nounsOf(rules)) };
}
