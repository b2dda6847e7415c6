import { formatTime } from "@digfield/elements";
import type { Messages } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import type { Action, Popup } from "./popups.ts";
import { MAX_GAMES } from "./storage/game-store.ts";
import { describeGame, type GameRecord } from "./storage/record.ts";

/** Returns the popup that lists the unfinished games, each as a button that resumes it. */
export function unfinishedPopup(
  games: GameRecord[],
  resume: (id: string) => void,
  messages: Messages,
): Popup {
  const words = messages.page.resume;
  const entry = ({ id, match, milliseconds, time }: GameRecord): TemplateResult => {
    const { played, length } = match;
    const progress = words.progress(played, length, formatTime(Math.floor(milliseconds / 1000)));
    const when = new Date(time).toLocaleString(messages.locale, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    return html`<li><button @click=${() => resume(id)}>
      <b>${describeGame(match, messages)}</b> <span>${progress} · ${when}</span>
    </button></li>`;
  };
  return {
    title: words.title,
    body: html`<p>${games.length === 0 ? `${words.none} ` : ""}${words.limit(MAX_GAMES)}</p>
      <ul class="unfinished">${games.map(entry)}</ul>`,
  };
}

/** Returns a button for the first game of each kind. */
export function resumeActions(
  games: GameRecord[],
  resume: (id: string) => void,
  messages: Messages,
): Action[] {
  return games
    .filter((one) => one === games.find((other) => other.match.game.name === one.match.game.name))
    .map(({ id, match }) => ({
      label: messages.page.resume.game(match.withMessages(messages).game.title),
      run: () => resume(id),
    }));
}
