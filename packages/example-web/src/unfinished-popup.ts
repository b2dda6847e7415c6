import { formatTime } from "@digfield/elements";
import { html, type TemplateResult } from "lit";
import type { Popup } from "./popups.ts";
import type { Kept } from "./storage/record.ts";
import { MOST_GAMES } from "./storage/shelf.ts";

/** Lists the unfinished games, each as a button that resumes it. */
export function unfinishedPopup(games: Kept[], resume: (id: string) => void): Popup {
  const entry = ({ id, match, seconds, time }: Kept): TemplateResult => {
    const { played, length } = match;
    const moves = `${played < length ? `${played} of ` : ""}${length} ${length === 1 ? "move" : "moves"}`;
    const when = new Date(time).toLocaleString("en", {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    return html`<li><button @click=${() => resume(id)}>
      <b>${match.game.title}, ${match.summary()}</b> <span>${moves} in ${formatTime(seconds)} · ${when}</span>
    </button></li>`;
  };
  return {
    title: "Resume a game",
    body: html`<p>${games.length === 0 ? "You have no other unfinished game. " : ""}This browser keeps the ${MOST_GAMES} unfinished games with the most moves.</p>
      <ul class="unfinished">${games.map(entry)}</ul>`,
  };
}
