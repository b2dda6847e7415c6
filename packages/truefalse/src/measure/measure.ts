import { mustBe } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Field } from "../field.ts";
import { groupsOf, terrainOf } from "./regions.ts";
import { zini } from "./zini.ts";

/**
 * How much work a board is, by the measures that Minesweeper's players use.
 * @category Minesweeper
 */
export interface Measures {
  /** The fewest left clicks that clear the board with no chords: one for each opening, and each safe cell in none. */
  threeBV: number;
  /** How much of the 3BV is done. An opening counts once it is wholly open, with its border. */
  solvedThreeBV: number;
  /** The connected groups of cells that show 0. */
  openings: number;
  /** The connected groups of safe cells that no opening reveals. */
  islands: number;
  /** The clicks that the greedy ZiNi method needs, with flags and chords. */
  zini: number;
}

/**
 * Measures a field. It reads the solution, so show the result once the game is over. A classic field that has
 * not been dealt has nothing to measure, and throws `invalid-option`.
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
  if (typeof game?.solution !== "function" || typeof game.reveal !== "function")
    throw mustBe("The game", "a Field", game);
  const terrain = terrainOf(game.solution().toArray());
  const { cells, lone, openings } = terrain;
  if (game.view().falseFlags > 0 && !cells.some(({ content }) => content === "false-flag")) {
    throw new DigfieldError(
      "invalid-option",
      "There is nothing to measure until the first reveal lays the mines.",
    );
  }
  const isOpen = (cell: number): boolean => cells[cell].revealed;
  const lones = [...cells.keys()].filter((cell) => lone[cell]);
  return {
    threeBV: openings.length + lones.length,
    solvedThreeBV: openings.filter((opening) => opening.every(isOpen)).length + lones.filter(isOpen).length,
    openings: openings.length,
    islands: groupsOf(terrain, (cell) => lone[cell]).length,
    zini: zini(terrain),
  };
}
