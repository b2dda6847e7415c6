import {
  checkList,
  checkOptions,
  checkRecord,
  checkType,
  checkWhole,
  isRecord,
  mustBe,
  pluralize,
  seedText,
} from "@digfield/common";
import { printable } from "@digfield/grid";
import { definitionOf } from "../games/list.ts";
import type { CheckedOptions, MatchOptions } from "../options.ts";
import { checkInterval, type Interval, meanOf, shareOf } from "./interval.ts";
import { MAX_SHARE_GAMES, playShare, type Score, type Share } from "./share.ts";

/**
 * The results of {@link simulate}, as plain JSON.
 * @category Self-play
 */
export interface Results {
  /** The name of the game. */
  game: string;
  /** The number of games played. */
  games: number;
  /** The seed that deals the same boards again. */
  seed: string;
  /** The number of games won. */
  wins: number;
  /** The proportion of games won, with its Wilson score interval. */
  winRate: Interval;
  /** The mean number of moves in a game, with its Student's t interval. */
  moves: Interval;
}

/**
 * How {@link simulate} distributes its games and reports progress.
 * @category Self-play
 */
export interface SimulateOptions {
  /**
   * One function for each thread. Each takes a share and returns, or resolves to, the result of {@link playShare}. The
   * results do not depend on the number of threads. By default, the calling thread plays every game.
   */
  players?: ((share: Share) => Score | Promise<Score>)[];
  /** Called with the number of finished games after each share. */
  onProgress?: (finished: number) => void;
}

/**
 * The most games that {@link simulate} plays in one call.
 * @category Self-play
 */
export const MAX_SIMULATED_GAMES = 10_000_000;

/** Shares double in size until one takes about this many milliseconds. */
const SHARE_MS = 40;

/**
 * Lets the solver play `games` boards, and resolves to its win rate and mean number of moves. It takes the options of
 * {@link Match.create}, and rejects with `limit-exceeded` for more than {@link MAX_SIMULATED_GAMES}.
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
      if (Date.now() - start < SHARE_MS) size = Math.min(2 * size, MAX_SHARE_GAMES);
    }
  };
  // If one player fails, the others get no more shares.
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
 * Formats the results of {@link simulate} as a few lines of text.
 * @category Self-play
 */
export function formatResults(results: Results): string {
  if (!isRecord(results)) throw mustBe("The results", "what simulate returns", results);
  const { games, seed, wins, winRate, moves } = results;
  checkWhole("wins", wins, 0, checkWhole("games", games, 1));
  checkType("seed", seed, "string");
  checkInterval("winRate", winRate);
  checkInterval("moves", moves);
  const { game, moveName = "move" } = definitionOf(results.game);
  const stated = ({ mean, low, high }: Interval, format: (value: number) => string): string =>
    format(mean) +
    (low === null || high === null ? "" : ` (95% confidence interval ${format(low)} to ${format(high)})`);
  const decimal = (value: number): string => value.toFixed(2);
  const percent = (value: number): string => `${decimal(100 * value)}%`;
  const lines = game.losable
    ? [`Won ${wins}: ${stated(winRate, percent)}`, `Mean moves: ${stated(moves, decimal)}`]
    : [`Mean ${moveName}s: ${stated(moves, decimal)}`];
  return [`The solver played ${pluralize(games, "game")}, from the seed ${printable(seed)}.`, ...lines].join(
    "\n",
  );
}
