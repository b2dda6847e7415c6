// The sentences about a player's records.
import { formatTime } from "@digfield/elements";
import type { Statistics, Technique } from "@digfield/play";

const PLACES = ["second", "third", "fourth", "fifth"];

const TECHNIQUES: Record<Technique, string> = {
  "one-clue": "a single clue decides its neighbours",
  overlap: "two clues that share cells decide the others",
  totals: "the number left on the board decides a cell",
  suppose: "an assumption leads to a contradiction",
  cases: "every other case fails",
};

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** Formats a time in seconds, as players compare them, or in minutes from 1,000 seconds on. */
export function formatDuration(milliseconds: number): string {
  return milliseconds < 1e6
    ? `${(milliseconds / 1000).toFixed(3)} s`
    : formatTime(Math.floor(milliseconds / 1000));
}

/** Returns what to tell a player whose win has just taken this place among the best results, if it has one. */
export function announcementOf({ game, best }: Statistics, rank: number | undefined): string | undefined {
  if (rank === undefined) return undefined;
  const kind = game.losable ? "time" : "result";
  if (rank > 1) return `Your ${PLACES[rank - 2]} best ${kind}.`;
  const [now, before] = best.map(({ moves, milliseconds }) =>
    game.losable
      ? formatDuration(milliseconds)
      : `${countOf(moves, "move")} in ${formatDuration(milliseconds)}`,
  );
  return `New best ${kind}: ${now}${before ? `, down from ${before}` : ""}.`;
}

export function gamesText({ game, won, lost, abandoned, helped }: Statistics): string {
  const games = `${won} won${game.losable ? `, ${lost} lost` : ""} and ${abandoned} abandoned.`;
  if (helped === 0) return games;
  return `${games} ${countOf(helped, "win")} with help or undo ${helped === 1 ? "is" : "are"} kept apart.`;
}

export function lossesText({ lost, judged, avoidable }: Statistics): string {
  const waiting =
    lost > judged ? `${countOf(lost - judged, "loss has", "losses have")} not been judged.` : "";
  if (judged === 0) return waiting;
  const verb = avoidable === 1 || judged === 1 ? "was" : "were";
  return `${avoidable} of ${countOf(judged, "loss", "losses")} ${verb} avoidable. ${waiting}`;
}

export function missedText({ technique, losses }: NonNullable<Statistics["mostMissed"]>): string {
  return `You missed ${technique} most, in ${countOf(losses, "loss", "losses")}: ${TECHNIQUES[technique]}.`;
}
