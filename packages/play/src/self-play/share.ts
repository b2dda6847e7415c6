import { checkRecord, checkWhole, seedText } from "@digfield/common";
import type { Seed } from "@digfield/grid";
import { Match } from "../match.ts";
import type { MatchOptions } from "../options.ts";

/**
 * Some boards of a series, for one thread to play, as plain JSON.
 * @category Self-play
 */
export interface Share {
  /** The settings of the series, and its seed. */
  options: MatchOptions;
  /** The number of the first board, counted from 1. */
  first: number;
  /** How many boards there are. */
  games: number;
}

/**
 * What came of some games. These are whole numbers, so shares add up to the same in any order.
 * @category Self-play
 */
export interface Score {
  /** How many were won. */
  wins: number;
  /** The sum of their moves. */
  moves: number;
  /** The sum of the squares of their moves. */
  squares: number;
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
 * Lets the solver play a share of a series. It is what another thread does for {@link simulate}.
 * @category Self-play
 */
export function playShare(share: Share): Score {
  checkRecord("The share", share);
  const { options, first, games } = share;
  checkRecord("The options", options);
  const end =
    checkWhole("first", first, 1, Number.MAX_SAFE_INTEGER) + checkWhole("games", games, 0, MOST_GAMES);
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
export const MOST_GAMES = 1000;
