// The sentences about a player's records.
import { formatTime } from "@digfield/elements";
import type { Messages, Statistics } from "@digfield/play";

/** Formats a time in seconds, as players compare them, or in minutes from 1,000 seconds on. */
export function formatDuration(milliseconds: number, { figures }: Messages): string {
  return milliseconds < 1e6
    ? figures.seconds(milliseconds / 1000)
    : formatTime(Math.floor(milliseconds / 1000));
}

/** Returns what to tell a player whose win has just taken this place among the best results, if it has one. */
export function announcementOf(
  { game, best }: Statistics,
  rank: number | undefined,
  messages: Messages,
): string | undefined {
  if (rank === undefined) return undefined;
  const words = messages.records;
  if (rank > 1) return words.ranked(game.losable, rank);
  const [now, before] = best.map(({ moves, milliseconds }) => {
    const time = formatDuration(milliseconds, messages);
    return game.losable ? time : words.movesIn(moves, time);
  });
  return words.newBest(game.losable, now, before);
}

export function gamesText({ game, won, lost, abandoned, helped }: Statistics, { records }: Messages): string {
  const games = records.games(won, game.losable ? lost : undefined, abandoned);
  return helped === 0 ? games : `${games} ${records.helped(helped)}`;
}

export function lossesText({ lost, judged, avoidable }: Statistics, { records }: Messages): string {
  const waiting = lost > judged ? records.unjudged(lost - judged) : "";
  return judged === 0 ? waiting : `${records.avoidable(avoidable, judged)} ${waiting}`;
}

export function missedText(
  { technique, losses }: NonNullable<Statistics["mostMissed"]>,
  { records, techniques }: Messages,
): string {
  return records.missed(techniques[technique], losses, records.meanings[technique]);
}
