// The browser app's words about a player's records.
import { english } from "./words.ts";

const PLACES = ["second", "third", "fourth", "fifth"];

function countOf(count: number, one: string, other = `${one}s`): string {
  return `${count.toLocaleString("en")} ${english.plural(count, one, other)}`;
}

export const records = {
  title: "Records",
  category: "Game and settings",
  export: "Export",
  clear: "Clear…",
  unreadable: (count: number): string =>
    `${countOf(count, "stored record")} could not be read, and ${count === 1 ? "is" : "are"} left out.`,
  clearTitle: "Clear all records?",
  clearQuestion: (games: number, hasUnreadable: boolean): string =>
    `This deletes the best results, streaks and totals of every game and setting (${countOf(games, "game")} in all)${hasUnreadable ? ", and the records that could not be read" : ""}. It cannot be undone. Your saved games are kept.`,
  clearAll: "Clear all records",
  keep: "Keep them",

  played: "Played",
  winRate: "Win rate",
  streak: "Streak",
  bestStreak: "Best streak",
  /** `lost` is undefined in a game that cannot be lost. */
  games: (won: number, lost: number | undefined, abandoned: number): string =>
    `${won} won${lost === undefined ? "" : `, ${lost} lost`} and ${abandoned} abandoned.`,
  helped: (wins: number): string =>
    `${countOf(wins, "win")} with help or undo ${wins === 1 ? "is" : "are"} kept apart.`,

  bestTimes: "Best times",
  fewestMoves: "Fewest moves",
  noBest: "Win a new board without help or undo to set one.",
  place: "Place",
  moves: "Moves",
  date: "Date",
  movesIn: (moves: number, time: string): string => `${countOf(moves, "move")} in ${time}`,
  /** `isTime` is false in a game whose score is its number of moves. */
  newBest: (isTime: boolean, now: string, before: string | undefined): string =>
    `New best ${isTime ? "time" : "result"}: ${now}${before ? `, down from ${before}` : ""}.`,
  /** `rank` is from 2 to 5. */
  ranked: (isTime: boolean, rank: number): string =>
    `Your ${PLACES[rank - 2]} best ${isTime ? "time" : "result"}.`,

  losses: "Losses",
  avoidable: (avoidable: number, judged: number): string =>
    `${avoidable} of ${countOf(judged, "loss", "losses")} ${avoidable === 1 || judged === 1 ? "was" : "were"} avoidable.`,
  unjudged: (losses: number): string => `${countOf(losses, "loss has", "losses have")} not been judged.`,
  /** `technique` is one of `techniques`, and `meaning` is one of `meanings`. */
  missed: (technique: string, losses: number, meaning: string): string =>
    `You missed ${technique} most, in ${countOf(losses, "loss", "losses")}: ${meaning}.`,
  meanings: {
    "one-clue": "a single clue decides its neighbours",
    overlap: "two clues that share cells decide the others",
    totals: "the number left on the board decides a cell",
    suppose: "an assumption leads to a contradiction",
    cases: "every other case fails",
  },
  practise: "Practise it on a no-guess board",
};
