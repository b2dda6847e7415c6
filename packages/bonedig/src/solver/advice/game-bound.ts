// A review and an autoplay need the odds of every position of a game, so each has one bound for all of them.
import { POSITION_STEPS } from "@digfield/common";
import { FLEETS } from "../../fleets.ts";
import { LINES, YARD_SIZE } from "../../options.ts";
import type { YardView } from "../../view.ts";
import type { Constraints } from "../model/constraints.ts";

/** The steps for the positions that are solved just as a hint solves them. */
export const HINTED_STEPS = POSITION_STEPS;
/** The same for a usual game. */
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

/** Whether a game is BoneDig's own or has a named fleet. Some cost more than other games may, but not much more. */
export function isUsualGame({ size, lines, touching }: YardView): boolean {
  const lengths = String(lines.toSorted((a, b) => b - a));
  return USUAL_GAMES.some(
    (usual) =>
      size <= usual.size && String(usual.lines) === lengths && usual.touching === (touching !== false),
  );
}

/** The steps that it takes to read a position and to weigh its cells, besides those for its odds. */
export function turnSteps({ cells }: Constraints): number {
  return TURN_STEPS_PER_CELL * cells.length;
}
