import { formatChance, type Position } from "@digfield/grid";
import { capital, counted, isRecord, mustBe, place } from "@digfield/grid/internal";
import type { Yard } from "../yard.ts";
import { oddsOf, POSITION_STEPS } from "./analyze.ts";
import type { Odds } from "./exact.ts";
import { likeliest } from "./hint.ts";
import { BONE, positionOf, siteOf, UNDUG } from "./site.ts";

/** A review starts with this many steps, and earns as many again, in equal parts, over its moves. */
const REVIEW_STEPS = 2 * POSITION_STEPS;

/**
 * One dig, judged by what the player could see before it.
 * @category Solver
 */
export interface DigReview {
  /** The cell that was dug. */
  position: Position;
  /** Whether it held a bone. */
  found: boolean;
  /** Its chance of a bone at the time. */
  chance: number;
  /** A cell with the best chance at the time. It is the dug cell if none was better. */
  best: Position;
  /** The chance of a bone at `best`. */
  bestChance: number;
  /** Whether the two chances are exact, and not estimates. */
  exact: boolean;
  /** The verdict in a player's words, with rows and columns counted from 1. */
  text: string;
}

/**
 * A game, judged dig by dig, as plain JSON.
 * @category Solver
 */
export interface YardReview {
  /** Each dig, oldest first. */
  moves: DigReview[];
  /** How the game went, in a few sentences. */
  summary: string;
}

/**
 * Sets each dig's chance beside the best chance there was. The game need not be over: only what the player had
 * seen is used. All the digs share one bound on work, so a long game on a big yard gets rougher estimates than
 * {@link analyze} gives. Throws `invalid-option` for a value that is not a yard.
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
  // Not `instanceof`: a program may hold yards from both the ES module and the CommonJS build.
  if (!isRecord(game) || typeof game.view !== "function" || typeof game.moves !== "function") {
    throw mustBe("A game", "a Yard", game);
  }
  const end = siteOf(game.view());
  const site = { ...end, cells: end.cells.map(() => UNDUG) };
  const digs = game.moves();
  let steps = REVIEW_STEPS;
  let odds: Odds | undefined;
  const moves = digs.map((position): DigReview => {
    steps += REVIEW_STEPS / digs.length;
    if (!odds || steps > 0) {
      const allowed = Math.min(steps, POSITION_STEPS);
      const budget = { steps: allowed };
      odds = oddsOf(site, budget);
      steps -= allowed - budget.steps;
    } else {
      // Until the debt is paid the last odds stand in. What they proved stays true.
      odds = { ...odds, layouts: null };
    }
    const { chances, layouts } = odds;
    const cell = position.row * site.size + position.column;
    const top = likeliest(site, chances);
    const best = isAsGood(chances[cell], chances[top]) ? cell : top;
    site.cells[cell] = end.cells[cell];
    const move = {
      position,
      found: end.cells[cell] === BONE,
      chance: chances[cell],
      best: positionOf(site, best),
      bestChance: chances[best],
      exact: layouts !== null,
    };
    return { ...move, text: verdict(move) };
  });
  return { moves, summary: summaryOf(moves, game.status === "won") };
}

/** Whether a chance is the best, but for rounding. A certainty is never a rounding. */
function isAsGood(chance: number, best: number): boolean {
  return best === 1 ? chance === 1 : chance >= best * (1 - 1e-12);
}

function verdict({ position, found, chance, best, bestChance, exact }: Omit<DigReview, "text">): string {
  const figure = (value: number): string => `${exact ? "" : "an estimated "}${formatChance(value)}`;
  const dig = `${capital(place(position))} ${found ? "held a bone" : "was empty"}`;
  if (chance === 1) return `${dig}, as it had to.`;
  const own = chance === 0 ? `${dig}, as it had to be.` : `${dig}. Its chance was ${figure(chance)}`;
  if (chance === bestChance) return `${own}, and no cell ${exact ? "was" : "looked"} likelier.`;
  const other =
    bestChance === 1
      ? "was sure to hold a bone"
      : formatChance(chance) === formatChance(bestChance)
        ? `${exact ? "was" : "looked"} a shade likelier`
        : `had the best chance, ${figure(bestChance)}`;
  return `${own}${chance === 0 ? "" : "."} ${capital(place(best))} ${other}.`;
}

function summaryOf(moves: DigReview[], won: boolean): string {
  if (moves.length === 0) return "Nothing has been dug yet.";
  const count = (test: (move: DigReview) => boolean): number => moves.filter(test).length;
  const bones = counted(
    count((move) => move.found),
    "bone",
  );
  const digs = counted(moves.length, "dig");
  const best = count((move) => move.chance === move.bestChance);
  const wasted = count((move) => move.chance === 0);
  const estimated = count((move) => !move.exact);
  return [
    won ? `You won, finding ${bones} in ${digs}.` : `You have found ${bones} in ${digs} so far.`,
    `${best} of ${digs} had the best chance there was.`,
    wasted > 0 && `${counted(wasted, "dig")} went where no bone could be.`,
    estimated > 0 && `The chances for ${counted(estimated, "dig")} are estimates.`,
  ]
    .filter(Boolean)
    .join(" ");
}
