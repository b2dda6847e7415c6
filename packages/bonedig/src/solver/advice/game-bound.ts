// `review` and `autoplay` need the odds of every position of a game, so each has one work limit for all of them.
import { POSITION_STEPS } from "@digfield/common";
import { FLEETS } from "../../fleets.ts";
import { LINES, YARD_SIZE } from "../../options.ts";
import type { YardView } from "../../view.ts";
import type { Constraints } from "../model/constraints.ts";

/** The budget for the positions that are solved exactly as `hint` solves them. */
export const HINTED_STEPS = POSITION_STEPS;
/** The same budget for a usual game, which is one of those listed below. */
export const USUAL_GAME_STEPS = 8 * POSITION_STEPS;

/** The usual games, each on yards of up to a size. */
const USUAL_GAMES = [
  { lines: LINES, size: 15, touching: true },
  { lines: LINES, size: YARD_SIZE, touching: false },
  { ...FLEETS.standard, touching: false },
  FLEETS.standard,
  FLEETS.russian,
];

const TURN_STEPS_PER_CELL = 300;

/** Whether a game has BoneDig's own lines or a named fleet. These get a larger budget, which they stay within. */
export function isUsualGame({ size, lines, touching }: YardView): boolean {
  const lengths = String(lines.toSorted((a, b) => b - a));
  return USUAL_GAMES.some(
    (usual) =>
      size <= usual.size && String(usual.lines) === lengths && usual.touching === (touching !== false),
  );
}

/** Returns the steps charged for reading a position and scoring its cells, on top of those for its odds. */
export function turnSteps({ cells }: Constraints): number {
  return TURN_STEPS_PER_CELL * cells.length;
}
