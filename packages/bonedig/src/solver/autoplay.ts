import { checkGame, effortOf, POSITION_STEPS } from "@digfield/common";
import type { Yard } from "../yard.ts";
import { digFor } from "./advice/best-dig.ts";
import { HINTED_STEPS, isUsualGame, turnSteps, USUAL_GAME_STEPS } from "./advice/game-bound.ts";
import { HuntAndTarget } from "./advice/hunt-and-target.ts";
import { SharedOdds } from "./advice/shared-odds.ts";
import {
  type CellIndex,
  type Constraints,
  constraintsOf,
  countCells,
  positionOf,
  UNDUG,
} from "./model/constraints.ts";
import { oddsOf } from "./odds.ts";

/**
 * The options of {@link autoplay}.
 * @category Solver
 */
export interface YardAutoplayOptions {
  /**
   * Multiplies the work limit for digs that follow {@link hint}. It must be above 0, and the default is 1. With
   * `Infinity`, every dig is the one that `hint` suggests.
   */
  effort?: number;
}

/**
 * Plays a game to the end, using only what the player can see, and returns the won game. A game that is already over is
 * returned unchanged.
 *
 * It digs where {@link hint} suggests, up to one work limit for the whole game. BoneDig's own yard and the
 * named fleets stay within that limit. Past it, the game is finished by a faster and weaker strategy.
 *
 * Throws `invalid-option` for a value that is not a yard, or an invalid effort.
 *
 * @example
 * ```ts
 * import { autoplay, Yard } from "@digfield/bonedig/solver";
 *
 * console.log(autoplay(Yard.create({ seed: "bot" })).status); // won
 * ```
 * @category Solver
 */
export function autoplay(game: Yard, options: YardAutoplayOptions = {}): Yard {
  checkGame(game, "Yard", ["view", "dig"]);
  const budget = {
    steps: effortOf(options) * (isUsualGame(game.view()) ? USUAL_GAME_STEPS : HINTED_STEPS),
  };
  let yard: Yard = game;
  while (yard.status === "playing" && budget.steps > 0) {
    const constraints = constraintsOf(yard.view());
    budget.steps -= turnSteps(constraints);
    yard = yard.dig(
      positionOf(constraints, digFor(constraints, oddsOf(constraints, POSITION_STEPS, budget))),
    ).game;
  }
  return yard.status === "playing" ? finish(yard) : yard;
}

/** Digs by the odds as often as a second budget allows, and by hunt and target in between. */
function finish(game: Yard): Yard {
  let yard = game;
  let view = yard.view();
  const start = constraintsOf(view);
  const shared = new SharedOdds(countCells(start, UNDUG));
  const hunter = new HuntAndTarget(start);
  const byOdds = (constraints: Constraints): CellIndex | undefined => {
    const odds = shared.solve(constraints);
    return odds.error === 1 ? undefined : digFor(constraints, odds);
  };
  while (yard.status === "playing") {
    const cell = (shared.canSolve ? byOdds(constraintsOf(view)) : undefined) ?? hunter.next();
    const { bonesLeft } = view;
    yard = yard.dig(positionOf(start, cell)).game;
    view = yard.view();
    const found = view.bonesLeft < bonesLeft;
    shared.record(start, cell, found);
    hunter.record(cell, found);
  }
  return yard;
}
