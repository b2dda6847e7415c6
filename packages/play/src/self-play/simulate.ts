import {
  checkList,
  checkOptions,
  checkRecord,
  checkType,
  checkWhole,
  counted,
  isRecord,
  mustBe,
  seedText,
} from "@digfield/common";
import { printable } from "@digfield/grid";
import { definitionOf } from "../games/list.ts";
import type { CheckedOptions, MatchOptions } from "../options.ts";
import { checkInterval, type Interval, meanOf, shareOf } from "./interval.ts";
import { MOST_GAMES, playShare, type Score, type Share } from "./share.ts";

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
 * How a series is played.
 * @category Self-play
 */
export interface SimulateOptions {
  /**
   * Each takes one share at a time, and gives what {@link playShare} does, perhaps from another thread. The figures
   * are the same however many there are. By default this thread plays alone.
   */
  players?: ((share: Share) => Score | Promise<Score>)[];
  /** Is told how many games are finished, a few times a second. */
  onProgress?: (finished: number) => void;
}

/**
 * The most games that {@link simulate} plays in one call.
 * @category Self-play
 */
export const MAX_SIMULATED_GAMES = 10_000_000;

/** Shares grow until one takes about this long. */
const SHARE_MS = 40;

/**
 * Lets the solver play a series of boards. Throws `limit-exceeded` for more than {@link MAX_SIMULATED_GAMES}.
 *
 * @example
 * ```ts
 * import { formatResults, simulate } from "@digfield/play";
 *
 * console.log(formatResults(await simulate({ game: "truefalse", difficulty: "hard", seed: 1 }, 20)));
 * ```
 * @category Self-play
 */
export function simulate<const Given extends object>(
  options: CheckedOptions<Given>,
  games: number,
  how?: SimulateOptions,
): Promise<Results>;
export async function simulate(
  options: MatchOptions,
  games: number,
  how: SimulateOptions = {},
): Promise<Results> {
  checkRecord("The options", options);
  checkWhole("The number of games", games, 1, MAX_SIMULATED_GAMES, "invalid-option", "limit-exceeded");
  checkOptions(how, ["players", "onProgress"]);
  const { players = [playShare], onProgress = (): void => undefined } = how;
  checkList("players", players, "a function", (player) => typeof player === "function");
  checkWhole("The number of players", players.length, 1);
  checkType("onProgress", onProgress, "function");
  const series = { ...options, seed: seedText(options.seed) };
  const total: Score = { wins: 0, moves: 0, squares: 0 };
  let [handedOut, finished] = [0, 0];

  const keepBusy = async (player: (typeof players)[number]): Promise<void> => {
    for (let size = 1; handedOut < games; ) {
      const share = { options: series, first: handedOut + 1, games: Math.min(size, games - handedOut) };
      const start = Date.now();
      handedOut += share.games;
      const score = await player(share);
      for (const sum of ["wins", "moves", "squares"] as const) total[sum] += checkWhole(sum, score?.[sum], 0);
      finished += share.games;
      onProgress(finished);
      if (Date.now() - start < SHARE_MS) size = Math.min(2 * size, MOST_GAMES);
    }
  };
  // After a failure, no more is handed out.
  await Promise.all(players.map(keepBusy)).finally(() => {
    handedOut = games;
  });
  const { wins, moves, squares } = total;
  const game = definitionOf(options.game).game.name;
  return {
    game,
    games,
    seed: series.seed,
    wins,
    winRate: shareOf(wins, games),
    moves: meanOf(moves, squares, games),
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
