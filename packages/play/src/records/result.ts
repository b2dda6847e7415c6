import { checkChoice, checkRecord, checkWhole, mustBe, seedState } from "@digfield/common";
import type { Settings } from "../games/settings.ts";
import type { Match } from "../match.ts";
import { checkMatch, stateOf } from "../match-state.ts";
import { type Category, categoryOf, keyOf, parseCategory } from "./category.ts";
import { type Loss, parseLoss } from "./loss.ts";

/**
 * The figures of a timed game that was won without help.
 * @category Records
 */
export interface Performance {
  /** The time that it took. */
  milliseconds: number;
  /** The number of moves. */
  moves: number;
  /** The board's 3BV divided by the time in seconds, in Minesweeper. */
  threeBVPerSecond?: number;
}

/**
 * What {@link Records} needs to know of one game, as plain JSON.
 * @category Records
 */
export interface GameResult {
  /** A hash of the game, its settings and its seed. */
  board: string;
  /** The game's name and the settings that differ from its defaults, as {@link Match.create} takes them. */
  options: Settings & {
    /** The game's name. */
    readonly game: string;
  };
  /** When the game ended, in milliseconds since 1970. */
  date: number;
  /** How it ended. `helped` is a win with help, and a game with any losing move is `lost`. */
  outcome: "won" | "helped" | "lost" | "abandoned";
  /** Present if it was won without help, and so may be a best result. */
  performance?: Performance;
  /** The judgement of a loss, from {@link judgeLoss}. It may come later, in a second copy of the result. */
  loss?: Loss;
}

const OUTCOMES = ["won", "helped", "lost", "abandoned"] as const;
/** The last instant that a `Date` can hold. */
const MAX_DATE = 8.64e15;
/** A cache, because only a match's save has its seed, and saving a long game takes milliseconds. */
const hashes = /* @__PURE__ */ new WeakMap<Match, string | undefined>();

/**
 * Returns the result of a game that stops here, so an unfinished one is `abandoned`. It never runs the solver. Returns
 * `undefined` if the game does not count: the player has revealed nothing, or could have known the layout, as in a
 * file, a replay or a retry. Nor do a game from {@link defineGame}, and a board with holes or its own offsets.
 *
 * @param date - When the game ended, in milliseconds since 1970. The default is now.
 * @category Records
 */
export function resultOf(match: Match, date: number = Date.now()): GameResult | undefined {
  const board = boardOf(match);
  checkDate(date);
  if (board === undefined || match.format !== undefined || match.help.includes("retry")) return undefined;
  const moves = match.seek(match.length).moves();
  if (match.losses === 0 && moves.every(({ kind }) => kind === "mark")) return undefined;
  const outcome = outcomeOf(match);
  const performance = outcome === "won" ? performanceOf(match) : undefined;
  return { board, options: categoryOf(match), date, outcome, ...(performance && { performance }) };
}

/**
 * Returns the hash that identifies a match's board, or `undefined` if no seed and settings deal it. Minesweeper's
 * first click is left out, since a seed's mines are much the same wherever that is.
 */
export function boardOf(match: Match): string | undefined {
  checkMatch(match);
  if (!hashes.has(match)) hashes.set(match, hashOf(match));
  return hashes.get(match);
}

function hashOf(match: Match): string | undefined {
  const seed =
    match.playable && !match.isRemote && stateOf(match).definition.engine ? match.save().seed : undefined;
  if (seed === undefined || match.shape?.holes || Array.isArray(match.shape?.neighbours)) return undefined;
  const [high, low] = seedState(keyOf(categoryOf(match)) + seed);
  return [high, low].map((word) => (word >>> 0).toString(36).padStart(7, "0")).join("");
}

function outcomeOf({ status, losses, help }: Match): GameResult["outcome"] {
  if (losses > 0) return "lost";
  if (status === "playing") return "abandoned";
  return help.length > 0 ? "helped" : "won";
}

function performanceOf({ game, recording, played: moves }: Match): Performance | undefined {
  // A board that its first click clears takes no time, which could never be beaten.
  if (!recording || (game.losable && recording.milliseconds === 0)) return undefined;
  const { milliseconds, threeBVPerSecond } = recording;
  return { milliseconds, moves, ...(threeBVPerSecond !== null && { threeBVPerSecond }) };
}

/** Validates a result, and returns a copy of it. */
export function parseResult(result: GameResult): GameResult & { options: Category } {
  checkRecord("The result", result);
  const { board, options, date, outcome, performance, loss } = result;
  return {
    board: checkBoard(board),
    options: parseCategory(options),
    date: checkDate(date),
    outcome: checkChoice("outcome", outcome, OUTCOMES),
    ...(outcome === "won" && performance !== undefined && { performance: parsePerformance(performance) }),
    ...(outcome === "lost" && loss !== undefined && { loss: parseLoss(loss) }),
  };
}

export function parsePerformance(performance: Performance): Performance {
  checkRecord("performance", performance);
  const { milliseconds, moves, threeBVPerSecond: speed } = performance;
  if (speed !== undefined && !(Number.isFinite(speed) && speed >= 0))
    throw mustBe("threeBVPerSecond", "a number of 0 or more", speed);
  return {
    milliseconds: checkCount("milliseconds", milliseconds),
    moves: checkCount("moves", moves),
    ...(speed !== undefined && { threeBVPerSecond: speed }),
  };
}

export function checkBoard(board: unknown): string {
  if (typeof board === "string" && /^[a-z\d]{14}$/.test(board)) return board;
  throw mustBe("board", "the hash of a board", board);
}

export function checkDate(date: unknown): number {
  return checkWhole("date", date, 0, MAX_DATE);
}

export function checkCount(name: string, count: unknown): number {
  return checkWhole(name, count, 0, Number.MAX_SAFE_INTEGER);
}
