import { checkRecord, checkWhole, seedText } from "@digfield/common";
import type { Seed } from "@digfield/grid";
import { Match } from "../match.ts";
import type { MatchOptions } from "../options.ts";

/**
 * A run of consecutive boards for one thread to play in {@link simulate}, as plain JSON.
 * @category Self-play
 */
export interface Share {
  /** The options of the simulation, including its seed. */
  options: MatchOptions;
  /** The number of the first board, counted from 1. */
  first: number;
  /** The number of boards. */
  games: number;
}

/**
 * The totals of some games. They are integers, so adding shares in any order produces the same result.
 * @category Self-play
 */
export interface Score {
  /** The number of games won. */
  wins: number;
  /** The total number of moves. */
  moves: number;
  /** The sum of the squares of each game's number of moves. */
  squares: number;
}

/**
 * Returns the seed of one board in a series: `S`, then `S/2`, `S/3` and so on. Boards count from 1.
 * @category Self-play
 */
export function nthSeed(seed: Seed | undefined, board: number): Seed | undefined {
  checkWhole("The number of the board", board, 1);
  if (seed === undefined) return undefined;
  const text = seedText(seed);
  return board === 1 ? seed : `${text}/${board}`;
}

/**
 * Lets the solver play one share of a simulation, of up to 1,000 games. Call it in a worker to run {@link simulate} on
 * several threads.
 * @category Self-play
 */
export function playShare(share: Share): Score {
  checkRecord("The share", share);
  const { options, first, games } = share;
  checkRecord("The options", options);
  const end =
    checkWhole("first", first, 1, Number.MAX_SAFE_INTEGER) + checkWhole("games", games, 0, MAX_SHARE_GAMES);
  const score = { wins: 0, moves: 0, squares: 0 };
  for (let board = first; board < end; board++) {
    const { status, played } = Match.create({ ...options, seed: nthSeed(options.seed, board) }).autoplay();
    if (status === "won") score.wins++;
    score.moves += played;
    score.squares += played ** 2;
  }
  return score;
}

/** The most games in one share. */
export const MAX_SHARE_GAMES = 1000;
