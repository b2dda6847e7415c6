import { checkGame, POSITION_STEPS } from "@digfield/common";
import type { Yard } from "../yard.ts";
import { HINTED_STEPS, isUsualGame, turnSteps, USUAL_GAME_STEPS } from "./advice/game-bound.ts";
import { type DigReview, judge } from "./advice/judge.ts";
import { Replay } from "./advice/replay.ts";
import { SharedOdds } from "./advice/shared-odds.ts";
import { type DigTally, tallyOf } from "./advice/tally.ts";
import { accuracyOf } from "./model/accuracy.ts";
import { type Constraints, cellAt, positionOf } from "./model/constraints.ts";
import type { Odds } from "./model/odds.ts";
import { countedOdds, oddsOf } from "./odds.ts";
import { digText, summaryText } from "./text/review.ts";
import { vocabularyOf } from "./text/vocabulary.ts";

/**
 * The result of {@link review}: a verdict on each dig and a summary, as plain JSON.
 * @category Solver
 */
export interface YardReview {
  /** Each dig, oldest first. */
  moves: DigReview[];
  /**
   * The bones found, minus the sum of the digs' probabilities. Its expected value is 0 for any strategy, so a positive
   * value is good luck. It is an estimate if any of the probabilities is.
   */
  luck: number;
  /** How the game went and how much of that was luck, in a few sentences. */
  summary: string;
  /** Whether the game was in progress or won. */
  status: Yard["status"];
  /** The figures that `summary` gives. */
  tally: DigTally;
}

/**
 * Reviews a game: compares each dig with the best one available at the time, and measures the player's luck. The game
 * need not be over, and only what the player had seen is used.
 *
 * All the digs share one work limit. On BoneDig's own yard and with the named fleets, the probabilities are the ones
 * that {@link analyze} returns. In a harder game, the early digs may get estimates where `analyze` would be exact.
 *
 * Throws `invalid-option` for a value that is not a yard.
 *
 * @example
 * ```ts
 * import { Yard } from "@digfield/bonedig";
 * import { review } from "@digfield/bonedig/solver";
 *
 * const { game } = Yard.create({ seed: "rex" }).dig({ row: 0, column: 0 });
 * for (const move of review(game).moves) console.log(move.text);
 * ```
 * @category Solver
 */
export function review(game: Yard): YardReview {
  checkGame(game, "Yard", ["view", "moves"]);
  const end = game.view();
  const replay = new Replay(end, game.moves());
  const late = reviewLateDigs(replay, isUsualGame(end));
  const moves = [...reviewEarlyDigs(replay, replay.digs.length - late.length), ...late];
  const luck = moves.reduce((sum, { found, chance }) => sum + Number(found) - chance, 0);
  const words = vocabularyOf({ announce: end.sunk !== undefined });
  const { status } = end;
  const tally = tallyOf(moves, luck);
  return { moves, luck, summary: summaryText({ moves, status, tally }, words), status, tally };
}

/**
 * Reviews as many digs as possible with the same odds that a hint had. It works back from the last dig, since late
 * positions are the fastest to count. Only a usual game continues past the first position that cannot be counted.
 */
function reviewLateDigs(replay: Replay, isUsual: boolean): DigReview[] {
  const budget = { steps: isUsual ? USUAL_GAME_STEPS : HINTED_STEPS };
  const moves: DigReview[] = [];
  for (let turn = replay.digs.length - 1; turn >= 0 && budget.steps > 0; turn--) {
    const constraints = replay.constraintsBefore(turn);
    const odds = isUsual
      ? oddsOf(constraints, POSITION_STEPS, budget)
      : countedOdds(constraints, budget.steps, budget);
    if (!odds) break;
    budget.steps -= turnSteps(constraints);
    moves.push(digReview(replay, turn, constraints, odds));
  }
  return moves.reverse();
}

/** Reviews the first `count` digs, on one shared budget. */
function reviewEarlyDigs(replay: Replay, count: number): DigReview[] {
  const constraints = replay.constraintsBefore(0);
  const shared = new SharedOdds(count);
  return replay.digs.slice(0, count).map((position, turn) => {
    const move = digReview(
      replay,
      turn,
      constraints,
      shared.canSolve ? shared.solve(constraints) : shared.carried(),
    );
    shared.record(constraints, cellAt(constraints, position), move.found);
    replay.dig(constraints, turn);
    return move;
  });
}

function digReview(replay: Replay, turn: number, constraints: Constraints, odds: Odds): DigReview {
  const { chance, best, bestChance, isSound } = judge(
    constraints,
    odds,
    cellAt(constraints, replay.digs[turn]),
  );
  const move = {
    position: replay.digs[turn],
    found: replay.found(turn),
    chance,
    best: positionOf(constraints, best),
    bestChance,
    better: isSound ? null : { position: positionOf(constraints, best), chance: bestChance },
    ...accuracyOf(odds),
  };
  // Copying the move to add its text would take a few percent of a review.
  return Object.assign(move, { text: digText(move, vocabularyOf(constraints)) });
}
