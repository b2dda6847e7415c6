// The contents of the popups. Each is shown in a native `<dialog>`, and has no class of its own (T14).
import { formatTime, type GameElement } from "@digfield/elements";
import type { Match, Messages } from "@digfield/play";
import { html, type TemplateResult } from "lit";

/** A button in a popup or next to the board. */
export interface Action {
  label: string;
  run(): void;
}

export interface Popup {
  title: string;
  body: TemplateResult;
  /** Buttons to show next to Close. Each also closes the popup. */
  actions?: Action[];
}

/** Closes the popup before a button acts, because screen readers announce nothing behind a modal dialog. */
const closeFirst = {
  capture: true,
  handleEvent({ target }: Event): void {
    const button = (target as Element).closest("button");
    if (button?.type === "submit") button.closest("dialog")?.close();
  },
};

/** Renders a popup. Any button in it closes it, unless the button has `type="button"`. */
export function popupDialog({ title, body, actions = [] }: Popup, { element }: Messages): TemplateResult {
  return html`<dialog class="popup" aria-labelledby="popup-title" aria-describedby="popup-body">
    <form method="dialog" @click=${closeFirst}>
      <h2 id="popup-title">${title}</h2>
      <div id="popup-body">${body}</div>
      <div class="buttons">
        ${actions.map(({ label, run }) => html`<button @click=${() => run()}>${label}</button>`)}
        <button class="primary" autofocus>${element.buttons.close}</button>
      </div>
    </form>
  </dialog>`;
}

/** Returns a finished game's time: to the millisecond, unless it was stored before its moves had times. */
function timeOf({ match, seconds }: GameElement): string {
  return match?.recording?.figures[0].value ?? formatTime(seconds);
}

/** Returns the popup that announces a win or a loss, or undefined while the game goes on. */
export function endingPopup(match: Match, game: GameElement, best: string): Popup | undefined {
  const ending = match.ending();
  if (!ending) return undefined;
  const time = match.messages.page.ending.time(timeOf(game));
  return endPopup(ending.title, `${ending.text} ${time} ${best}`.trim(), match, game);
}

/** Returns the popup for a refused move, if it was refused because the game is over. */
export function gameOverPopup(match: Match, game: GameElement): Popup | undefined {
  const words = match.messages.page.ending;
  const isOver = match.playable && match.status !== "playing";
  return isOver ? endPopup(words.gameOver, words.gameOverAdvice, match, game) : undefined;
}

/** Returns the popup for a finished game, with buttons for Review, Undo and New game. */
function endPopup(title: string, text: string, match: Match, game: GameElement): Popup {
  const { buttons } = match.messages.element;
  const undo =
    match.status === "lost" ? [{ label: match.messages.page.gameMenu.undo, run: () => game.undo() }] : [];
  const review = match.played > 0 ? [{ label: buttons.review, run: () => game.review() }] : [];
  return {
    title,
    body: html`<p>${text}</p>`,
    actions: [...review, ...undo, { label: buttons.newGame, run: () => game.newGame() }],
  };
}

/** Describes what someone who opens the link to this match will get. */
function linkDescription(match: Match): string {
  const words = match.messages.page.link;
  if ("first-cell" in match.linkOptions()) return words.withFirstClick;
  return "firstClick" in match.view() ? words.beforeFirstClick : words.sameBoard;
}

export function boardLinkPopup(link: string, match: Match): Popup {
  return linkPopup(match.messages.page.link.title, linkDescription(match), link, match.messages);
}

export function positionLinkPopup(link: string, messages: Messages): Popup {
  const words = messages.page.position;
  return linkPopup(words.linkTitle, words.linkDescription, link, messages);
}

/** Returns a popup that shows a link, with a Copy button. */
function linkPopup(title: string, description: string, link: string, messages: Messages): Popup {
  const words = messages.page.link;
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const row = (currentTarget as HTMLElement).parentElement;
    const result = row?.nextElementSibling as HTMLElement;
    row?.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(link);
      result.textContent = words.copied;
    } catch {
      result.textContent = words.notCopied;
    }
  };
  return {
    title,
    body: html`<p>${description}</p>
      <div class="fields"><input readonly aria-label=${words.field} .value=${link}><button type="button" @click=${copy}>${words.copy}</button></div>
      <p class="result" aria-live="polite"></p>`,
  };
}

export function noLinkPopup({ page: { link } }: Messages): Popup {
  return { title: link.noneTitle, body: html`<p>${link.none}</p>` };
}
