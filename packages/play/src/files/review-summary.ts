// One-line summaries of reviewed games.
import { checkList, mustBe, pluralize } from "@digfield/common";
import type { Review } from "../engines/engine.ts";
import type { Match } from "../match.ts";

/**
 * A match with its review.
 * @category Files
 */
export interface Reviewed {
  /** The game. */
  match: Match;
  /** The result of its `review()`. */
  review: Review;
}

/**
 * Summarizes a reviewed game in one line: its result, how many moves had a better one, and a replay's statistics.
 * @category Files
 */
export function formatReviewed(game: Reviewed): string {
  if (!isReviewed(game)) throw mustBe("The game", "a match with its review", game);
  const { match, review } = game;
  const cause = review.moves.at(-1)?.better ? "avoidably" : "by bad luck";
  const result = { won: "won", lost: `lost ${cause}`, playing: "unfinished" }[match.status];
  const figures = (match.recording?.figures ?? []).map(({ label, value }) => `${label} ${value}`);
  return [result, pluralize(match.played, "move"), `${mistakesIn(game)} with a better one`, ...figures].join(
    ", ",
  );
}

/**
 * Summarizes several reviewed games together: their results, their mistakes, and the speed of any replays.
 * @category Files
 */
export function formatTotal(games: readonly Reviewed[]): string {
  checkList("The games", games, "a match with its review", isReviewed);
  const count = (status: Match["status"]): number =>
    games.filter(({ match }) => match.status === status).length;
  const sum = (valueIn: (game: Reviewed) => number): number =>
    games.reduce((total, game) => total + valueIn(game), 0);
  const results = `${count("won")} won, ${count("lost")} lost and ${count("playing")} unfinished`;
  const moves = `Of ${pluralize(
    sum(({ match }) => match.played),
    "move",
  )}, ${sum(mistakesIn)} had a better one.`;
  const seconds = sum(({ match }) => match.recording?.milliseconds ?? 0) / 1000;
  const solved = sum(({ match }) => (match.recording ? (match.measures()?.solvedThreeBV ?? 0) : 0));
  const pace =
    seconds > 0
      ? ` The replays took ${seconds.toFixed(3)} s, at ${(solved / seconds).toFixed(3)} 3BV/s.`
      : "";
  return `${pluralize(games.length, "game")}: ${results}. ${moves}${pace}`;
}

function mistakesIn({ review }: Reviewed): number {
  return review.moves.filter((move) => move?.better).length;
}

function isReviewed(value: unknown): boolean {
  const { match, review }: Partial<Reviewed> = value ?? {};
  return typeof match?.measures === "function" && Array.isArray(review?.moves);
}
