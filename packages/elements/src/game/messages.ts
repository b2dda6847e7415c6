import type { Match, Recording } from "@digfield/play";

/** Returns the message for a match that has just been loaded. For a new game, it explains how to start. */
export function openingMessage(match: Match): string {
  if (!match.playable || match.length > 0 || match.status !== "playing") return match.narration();
  const mark = match.game.moves.find(({ kind }) => kind === "mark");
  const marking = mark ? ` ${match.messages.element.howToMark(mark.label)}` : "";
  return `${match.narration()} ${match.goal()}${marking}`;
}

/** Returns the sentences that announce the end of a game, or `""` while it is in progress. */
export function endingMessage(match: Match): string {
  const ending = match.ending();
  if (!ending) return "";
  const figures = match.recording ? ` ${formatFigures(match.recording)}` : "";
  return `${ending.title}. ${ending.text}${figures}`;
}

/** Returns a recording's figures as a sentence. */
export function formatFigures({ figures }: Recording): string {
  return `${figures.map(({ label, value }) => `${label} ${value}`).join(", ")}.`;
}
