import { printable, randomSeed, type Seed } from "@digfield/grid";
import {
  checkRecord,
  checkType,
  checkWhole,
  counted,
  isRecord,
  mustBe,
  seedText,
} from "@digfield/grid/internal";
import { definitionOf } from "../games/list.ts";
import { Match } from "../match.ts";
import type { MatchOptions } from "../options.ts";
import { checkInterval, type Interval, meanOf, shareOf } from "./interval.ts";

/**
 * How the solver did, as plain JSON.
 * @category Self-play
 */
export interface Results {
  /** The name of the game. */
  game: string;
  /** How many games were played. */
  games: number;
  /** The seed that deals the same boards again. */
  seed: string;
  /** How many were won. */
  wins: number;
  /** The share that was won, with Wilson's interval. */
  winRate: Interval;
  /** The moves of a game, with Student's interval. */
  moves: Interval;
}

/**
 * The seed of one board in a series: `S`, then `S/2`, `S/3` and so on. Boards count from 1.
 * @category Self-play
 */
export function nthSeed(seed: Seed | undefined, board: number): Seed | undefined {
  checkWhole("The number of the board", board, 1);
  if (seed === undefined) return undefined;
  const text = seedText(seed);
  return board === 1 ? seed : `${text}/${board}`;
}

/**
 * Lets the solver play a series of boards by its hints.
 *
 * @param onProgress - Is told before each move how many games are finished. Play waits for a promise that it
 * gives, which is how a caller keeps its page or its terminal alive.
 * @example
 * ```ts
 * import { formatResults, simulate } from "@digfield/play";
 *
 * console.log(formatResults(await simulate({ game: "truefalse", difficulty: "hard", seed: 1 }, 20)));
 * ```
 * @category Self-play
 */
export async function simulate(
  options: MatchOptions,
  games: number,
  onProgress?: (finished: number) => Promise<void> | undefined,
): Promise<Results> {
  checkRecord("The options", options);
  checkWhole("The number of games", games, 1, Number.MAX_SAFE_INTEGER);
  if (onProgress !== undefined) checkType("onProgress", onProgress, "function");
  const seed = options.seed ?? randomSeed();
  let [wins, sum, squares] = [0, 0, 0];
  for (let finished = 0; finished < games; finished++) {
    let match = Match.create({ ...options, seed: nthSeed(seed, finished + 1) });
    for (;;) {
      const pause = onProgress?.(finished);
      if (pause) await pause;
      const hint = match.status === "playing" && match.hint();
      if (!hint) break;
      match = match.play("reveal", hint.position).game;
    }
    if (match.status === "won") wins++;
    sum += match.played;
    squares += match.played ** 2;
  }
  const game = definitionOf(options.game).game.name;
  return {
    game,
    games,
    seed: String(seed),
    wins,
    winRate: shareOf(wins, games),
    moves: meanOf(sum, squares, games),
  };
}

/**
 * Puts results into a few lines for people.
 * @category Self-play
 */
export function formatResults(results: Results): string {
  if (!isRecord(results)) throw mustBe("The results", "what simulate gives", results);
  const { games, seed, wins, winRate, moves } = results;
  checkWhole("wins", wins, 0, checkWhole("games", games, 1));
  checkType("seed", seed, "string");
  checkInterval("winRate", winRate);
  checkInterval("moves", moves);
  const { game, nouns } = definitionOf(results.game);
  const stated = ({ mean, low, high }: Interval, format: (value: number) => string): string =>
    format(mean) +
    (low === null || high === null ? "" : ` (95% confidence interval ${format(low)} to ${format(high)})`);
  const decimal = (value: number): string => value.toFixed(2);
  const percent = (value: number): string => `${decimal(100 * value)}%`;
  const lines = game.losable
    ? [`Won ${wins}: ${stated(winRate, percent)}`, `Mean moves: ${stated(moves, decimal)}`]
    : [`Mean ${nouns.move}s: ${stated(moves, decimal)}`];
  return [`The solver played ${counted(games, "game")}, from the seed ${printable(seed)}.`, ...lines].join(
    "\n",
  );
}
