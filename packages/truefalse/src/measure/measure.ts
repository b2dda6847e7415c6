import { checkGame } from "@digfield/common";
import { DigfieldError, NeighbourTable } from "@digfield/grid";
import type { Field } from "../field.ts";
import { groupsOf, regionsOf } from "./regions.ts";
import { zini } from "./zini.ts";

/**
 * The statistics that Minesweeper players use to compare boards.
 * @category Minesweeper
 */
export interface Measures {
  /** 3BV: the fewest left clicks that clear the board. Each opening takes one, as does each safe cell outside them. */
  threeBV: number;
  /** How much of the 3BV has been cleared. An opening counts once all of it is revealed, including its border. */
  solvedThreeBV: number;
  /** The number of openings, which are connected groups of cells that show 0. */
  openings: number;
  /** The number of islands, which are connected groups of safe cells that no opening reveals. */
  islands: number;
  /** The clicks that the greedy ZiNi method needs, with flags and chords. */
  zini: number;
}

/**
 * Returns a field's 3BV, ZiNi, openings and islands. These depend on the solution, so show them only once the game is
 * over. Throws `invalid-option` for a Minesweeper field whose mines have not been dealt yet.
 *
 * @example
 * ```ts
 * import { Field, measure } from "@digfield/truefalse";
 *
 * const field = Field.fromLayout(["....", "....", ".*..", "...."], { classic: true });
 * console.log(measure(field).threeBV); // 4
 * ```
 * @category Minesweeper
 */
export function measure(game: Field): Measures {
  checkGame(game, "Field", ["solution", "reveal"]);
  const solution = game.solution();
  const regions = regionsOf(
    solution.toArray(),
    NeighbourTable.of(solution.rows, solution.columns, game.shape),
  );
  const { cells, isolated, openings } = regions;
  if (game.view().falseFlags > 0 && !cells.some(({ content }) => content === "false-flag")) {
    throw new DigfieldError(
      "invalid-option",
      "There is nothing to measure until the first reveal lays the mines.",
    );
  }
  const isOpen = (cell: number): boolean => cells[cell].revealed;
  const isolatedCells = [...cells.keys()].filter((cell) => isolated[cell]);
  return {
    threeBV: openings.length + isolatedCells.length,
    solvedThreeBV:
      openings.filter((opening) => opening.every(isOpen)).length + isolatedCells.filter(isOpen).length,
    openings: openings.length,
    islands: groupsOf(regions, (cell) => isolated[cell]).length,
    zini: zini(regions),
  };
}
