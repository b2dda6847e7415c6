import { formatTime } from "@digfield/elements";
import { html, type TemplateResult } from "lit";
import type { Popup } from "./popups.ts";
import { MAX_GAMES } from "./storage/game-store.ts";
import type { GameRecord } from "./storage/record.ts";

/** Returns the popup that lists the unfinished games, each as a button that resumes it. */
export function unfinishedPopup(games: GameRecord[], resume: (id: string) => void): Popup {
  const entry = ({ id, match, milliseconds, time }: GameRecord): TemplateResult => {
    const { played, length } = match;
    const moves = `${played < length ? `${played} of ` : ""}${length} ${length === 1 ? "move" : "moves"}`;
    const when = new Date(time).toLocaleString("en", {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    return html`<li><button @click=${() => resume(id)}>
      <b>${match.game.title}, ${match.summary()}</b> <span>${moves} in ${formatTime(Math.floor(milliseconds / 1000))} · ${when}</span>
    </button></li>`;
  };
  return {
    title: "Resume a game",
    body: html`<p>${games.length === 0 ? "You have no other unfinished game. " : ""}This browser saves the ${MAX_GAMES} unfinished games with the most moves.</p>
      <ul class="unfinished">${games.map(entry)}</ul>`,
  };
}
