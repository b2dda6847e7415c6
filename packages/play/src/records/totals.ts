// The sums of one category, and how a result changes them.
import type { Technique } from "@digfield/truefalse";
import { definitionOf } from "../games/list.ts";
import type { Loss } from "./loss.ts";
import type { GameResult, Performance } from "./result.ts";

/** The number of best results that each category keeps. */
export const MAX_BEST = 5;

/**
 * One of the best results.
 * @category Records
 */
export interface BestResult extends Performance {
  /** The hash of its board. */
  board: string;
  /** When it was won, in milliseconds since 1970. */
  date: number;
}

/**
 * The sums for one game with one choice of settings, as they are saved.
 * @category Records
 */
export interface Totals {
  /** The game's name and the settings that differ from its defaults. */
  options: GameResult["options"];
  /** When the latest game ended, in milliseconds since 1970. */
  date: number;
  /** The games that were won without help. */
  won: number;
  /** The games that had a losing move, even if it was undone. */
  lost: number;
  /** The games that were left unfinished. */
  abandoned: number;
  /** The games that were won with help. They are in no other figure. */
  helped: number;
  /** The wins since the last lost or abandoned game. */
  streak: number;
  /** The longest streak. */
  bestStreak: number;
  /** Present while the latest game is an abandoned one. Finishing that game restores the streak. */
  interrupted?: {
    /** The hash of that game's board. */
    board: string;
    /** The streak that it ended. */
    streak: number;
  };
  /** The five best results, best first: the fastest wins, or those with the fewest moves if the game cannot be lost. */
  best: BestResult[];
  /** The losses that have been judged. */
  judged: number;
  /** The judged losses in which there was a better move. */
  avoidable: number;
  /** For each technique, the losses in which it would have proven a cell safe. */
  missed: Partial<Record<Technique, number>>;
}

export const COUNTS = [
  "won",
  "lost",
  "abandoned",
  "helped",
  "streak",
  "bestStreak",
  "judged",
  "avoidable",
] as const;

export function emptyTotals(options: Totals["options"]): Totals {
  const games = { won: 0, lost: 0, abandoned: 0, helped: 0, streak: 0, bestStreak: 0 };
  return { options, date: 0, ...games, best: [], judged: 0, avoidable: 0, missed: {} };
}

/** Adds a result. If the game was counted as abandoned before, the result replaces that. */
export function withResult(totals: Totals, result: GameResult, wasAbandoned: boolean): Totals {
  const { board, date, outcome, performance } = result;
  const { interrupted, ...next } = totals;
  if (wasAbandoned) next.abandoned = Math.max(next.abandoned - 1, 0);
  next[outcome]++;
  next.date = Math.max(next.date, date);
  const before = interrupted?.board === board ? interrupted.streak : next.streak;
  next.streak = { won: before + 1, helped: before, lost: 0, abandoned: 0 }[outcome];
  next.bestStreak = Math.max(next.bestStreak, next.streak);
  if (performance) next.best = withBest(totals, { board, date, ...performance });
  return outcome === "abandoned" ? { ...next, interrupted: { board, streak: before } } : next;
}

export function withLoss(totals: Totals, { avoidable, missed }: Loss): Totals {
  return {
    ...totals,
    judged: totals.judged + 1,
    avoidable: totals.avoidable + Number(avoidable),
    missed: { ...totals.missed, ...(missed && { [missed]: (totals.missed[missed] ?? 0) + 1 }) },
  };
}

/** The sort is stable, so a result that only equals an earlier one does not pass it. */
function withBest({ options, best }: Totals, added: BestResult): BestResult[] {
  const { losable } = definitionOf(options.game).game;
  return [...best, added]
    .sort((one, other) => (losable ? 0 : one.moves - other.moves) || one.milliseconds - other.milliseconds)
    .slice(0, MAX_BEST);
}
