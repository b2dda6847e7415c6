import { getHiddenState, setHiddenState } from "@digfield/common";
import { en } from "../locales/en/index.ts";
import { checkMessages, type Messages } from "../locales/messages.ts";
import type { Match } from "../match.ts";
import { checkMatch } from "../match-state.ts";
import { type Category, categoryOf, keyOf } from "./category.ts";
import { judgeLoss } from "./loss.ts";
import { boardOf, type GameResult, parseResult, resultOf } from "./result.ts";
import { copyOf, emptyRecords, parseRecords, type SavedRecords } from "./saved-records.ts";
import { type Statistics, statisticsOf } from "./statistics.ts";
import { emptyTotals, type Totals, withLoss, withResult } from "./totals.ts";

/** The number of boards that each list remembers. Forgetting a board changes no sum. */
const MAX_BOARDS = 2000;

/**
 * One player's best results, win rates and streaks, for each game and its settings. Records are immutable.
 *
 * Each board counts once, by its first result, so it is safe to add a match after every move, undo and reload. A call
 * that counts nothing returns the same records.
 *
 * @example
 * ```ts
 * import { Match, Records } from "@digfield/play";
 *
 * const match = Match.create({ game: "bonedig", seed: "rex" }).autoplay();
 * const { won, helped } = Records.create().add(match).add(match).of(match);
 * console.log(won, helped); // 0 1
 * ```
 * @category Records
 */
export class Records {
  private constructor(state: SavedRecords) {
    setHiddenState(this, state);
  }

  /** Returns records with no games. */
  static create(): Records {
    return new Records(emptyRecords());
  }

  /**
   * Restores the result of {@link Records.save}.
   * @throws A `DigfieldError` if the records are damaged, are something else or are from a newer version.
   */
  static load(saved: unknown): Records {
    return new Records(parseRecords(saved));
  }

  /**
   * Counts a game if it has been won or lost, and judges a loss. {@link resultOf} says which games do not count.
   * @param date - When it ended, in milliseconds since 1970. The default is now.
   */
  add(match: Match, date?: number): Records {
    const result = resultOf(match, date);
    if (!result || result.outcome === "abandoned") return this;
    const records = this.addResult(result);
    return records.needsJudging(match) ? records.addResult({ ...result, loss: judgeLoss(match) }) : records;
  }

  /**
   * Counts a game that the player has left unfinished. It lowers the win rate and ends the streak. If the game is
   * finished later, that result replaces this one. A game that is already over is counted as {@link Records.add} does.
   * @param date - When it was left, in milliseconds since 1970. The default is now.
   */
  abandon(match: Match, date?: number): Records {
    const result = resultOf(match, date);
    return result?.outcome === "abandoned" ? this.addResult(result) : this.add(match, date);
  }

  /**
   * Counts the result that {@link resultOf} returned, without running the solver. To judge a loss elsewhere, add its
   * result at once, and again when it has its `loss`.
   */
  addResult(result: GameResult): Records {
    const checked = parseResult(result);
    const state = judged(counted(this.state, checked), checked);
    return state === this.state ? this : new Records(state);
  }

  /** Returns the statistics for a match's game and settings. They are all 0 if no such game has been counted. */
  of(match: Match): Statistics {
    checkMatch(match);
    return statisticsOf(totalsIn(this.state, categoryOf(match)), match.messages);
  }

  /**
   * Returns the statistics for every game and its settings that has been counted, most recently played first.
   * @param messages - The catalogue for their words. The default is English.
   */
  all(messages: Messages = en): Statistics[] {
    checkMessages(messages);
    return this.state.totals
      .toSorted((one, other) => other.date - one.date)
      .map((totals) => statisticsOf(totals, messages));
  }

  /** Returns whether a game on this match's board has been counted. */
  has(match: Match): boolean {
    const board = boardOf(match);
    return board !== undefined && (isFinished(this.state, board) || this.state.abandoned.includes(board));
  }

  /** Returns the place of this match's board among the best results, from 1, or `undefined` if it has none. */
  rankOf(match: Match): number | undefined {
    const board = boardOf(match);
    const { best } = totalsIn(this.state, categoryOf(match));
    return best.findIndex((result) => result.board === board) + 1 || undefined;
  }

  /** Returns whether this match stands at the loss that was counted for its board, and that is not judged yet. */
  needsJudging(match: Match): boolean {
    const board = boardOf(match);
    const isFirstLoss = match.status === "lost" && match.losses === 1 && !match.help.includes("retry");
    return isFirstLoss && board !== undefined && this.state.unjudged.includes(board);
  }

  /** Returns the records as plain JSON. Its size depends on the number of different settings, and not of games. */
  save(): SavedRecords {
    return copyOf(this.state);
  }

  /** Returns {@link Records.save}, so that `JSON.stringify(records)` saves them. */
  toJSON(): SavedRecords {
    return this.save();
  }

  private get state(): SavedRecords {
    return getHiddenState<SavedRecords>(this);
  }
}

/** Returns the state with a game counted, or the same state if its board has been. */
function counted(state: SavedRecords, result: GameResult): SavedRecords {
  const { board, options, outcome } = result;
  const wasAbandoned = state.abandoned.includes(board);
  if (isFinished(state, board) || (wasAbandoned && outcome === "abandoned")) return state;
  const next = withTotals(state, withResult(totalsIn(state, options), result, wasAbandoned));
  if (outcome === "abandoned") return { ...next, abandoned: withBoard(state.abandoned, board) };
  return {
    ...next,
    finished: withBoard(state.finished, board),
    abandoned: state.abandoned.filter((other) => other !== board),
    unjudged: outcome === "lost" ? withBoard(state.unjudged, board) : state.unjudged,
  };
}

/** Returns the state with the judgement of a loss, or the same state if it needs none. */
function judged(state: SavedRecords, { board, options, loss }: GameResult): SavedRecords {
  if (!loss || !state.unjudged.includes(board)) return state;
  const unjudged = state.unjudged.filter((other) => other !== board);
  return { ...withTotals(state, withLoss(totalsIn(state, options), loss)), unjudged };
}

/** The board of a best result is remembered for as long as that result is. */
function isFinished({ finished, totals }: SavedRecords, board: string): boolean {
  return finished.includes(board) || totals.some(({ best }) => best.some((result) => result.board === board));
}

function withBoard(boards: string[], board: string): string[] {
  return [...boards, board].slice(-MAX_BOARDS);
}

function totalsIn({ totals }: SavedRecords, category: Category): Totals {
  const key = keyOf(category);
  return totals.find(({ options }) => keyOf(options) === key) ?? emptyTotals(category);
}

function withTotals(state: SavedRecords, changed: Totals): SavedRecords {
  return {
    ...state,
    totals: [changed, ...state.totals.filter(({ options }) => options !== changed.options)],
  };
}
