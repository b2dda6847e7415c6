// The contents of the popups. Each is shown in a native `<dialog>`, and has no class of its own (T14).
import { formatTime, type GameElement } from "@digfield/elements";
import type { Game, Match, MoveKind } from "@digfield/play";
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
export function popupDialog({ title, body, actions = [] }: Popup): TemplateResult {
  return html`<dialog class="popup" aria-labelledby="popup-title" aria-describedby="popup-body">
    <form method="dialog" @click=${closeFirst}>
      <h2 id="popup-title">${title}</h2>
      <div id="popup-body">${body}</div>
      <div class="buttons">
        ${actions.map(({ label, run }) => html`<button @click=${() => run()}>${label}</button>`)}
        <button class="primary" autofocus>Close</button>
      </div>
    </form>
  </dialog>`;
}

/** Returns a finished game's time: to the millisecond, unless it was stored before its moves had times. */
export function timeOf({ match, seconds }: GameElement): string {
  return match?.recording?.figures[0].value ?? formatTime(seconds);
}

/** Returns the popup for a finished game, with buttons for Review, Undo and New game. */
export function endPopup(title: string, text: string, match: Match, game: GameElement): Popup {
  const undo = match.status === "lost" ? [{ label: "Undo", run: () => game.undo() }] : [];
  const review = match.played > 0 ? [{ label: "Review", run: () => game.review() }] : [];
  return {
    title,
    body: html`<p>${text}</p>`,
    actions: [...review, ...undo, { label: "New game", run: () => game.newGame() }],
  };
}

/** Describes what someone who opens the link to this match will get. */
function linkDescription(match: Match): string {
  if ("first-cell" in match.linkOptions())
    return "Anyone who opens this link gets the same board, with the first click already made.";
  if (!("firstClick" in match.view()))
    return "Anyone who opens this link gets the same board, without your moves.";
  return "The mines are placed at the first click. To give everyone the same board, make that click before you copy the link.";
}

/** Returns the popup that shows the link to a match's board, with a Copy button. */
export function linkPopup(link: string, match: Match): Popup {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const row = (currentTarget as HTMLElement).parentElement;
    const result = row?.nextElementSibling as HTMLElement;
    row?.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(link);
      result.textContent = "Copied.";
    } catch {
      result.textContent =
        "The browser did not allow copying. The link is selected, so you can copy it yourself.";
    }
  };
  return {
    title: "Link to this board",
    body: html`<p>${linkDescription(match)}</p>
      <div class="fields"><input readonly aria-label="Link" .value=${link}><button type="button" @click=${copy}>Copy</button></div>
      <p class="result" aria-live="polite"></p>`,
  };
}

export const NO_LINK: Popup = {
  title: "This board has no link",
  body: html`<p>This board was opened from a file or pasted text, and no seed reproduces it. Share that file or text instead.</p>`,
};

const GESTURES: Record<MoveKind, TemplateResult> = {
  reveal: html`Click, tap, <kbd>Enter</kbd> or <kbd>Space</kbd>.`,
  mark: html`Right-click, long-press or <kbd>M</kbd>, or turn on the switch.`,
  chord: html`Double-click a clue, long-press it or press <kbd>C</kbd>`,
};

const CLICK_CHORD = html`Click or tap a number, or press <kbd>C</kbd>`;

const KEYS = { N: "New game", T: "Same board", P: "Pause", U: "Undo", Y: "Redo" };
const COACH_KEYS = { O: "Odds", G: "Nudge", H: "Hint" };
const STEP_KEYS = { W: "Why", "Shift+W": "Back", S: "Solution" };
const REVIEW_KEYS = { R: "Review", J: "Key moves" };

function keys(names: Record<string, string>): TemplateResult[] {
  return Object.entries(names).map(([key, name]) => html`<span>${name} <kbd>${key}</kbd></span> `);
}

/** Returns the popup with a game's rules and controls. It must fit on one screen of a small phone. */
export function helpPopup({ title, rules, legend, moves, clickChords, solvable }: Game): Popup {
  const gestures = clickChords ? { ...GESTURES, chord: CLICK_CHORD } : GESTURES;
  return {
    title: `How to play ${title}`,
    body: html`<p>${rules[0]}</p>
      <ul class="legend">${legend.map(
        ({ tile, text }) =>
          html`<li><digfield-board inert aria-hidden="true" .tiles=${[[tile]]}></digfield-board><span>${text}</span></li>`,
      )}</ul>
      <dl class="controls">
        ${moves.map(({ kind, label, summary }) => html`<dt>${label}</dt><dd>${gestures[kind]}${kind === "chord" ? ` to ${summary}.` : ""}</dd>`)}
      </dl>
      <p class="keys">${keys({ ...KEYS, ...COACH_KEYS, ...(solvable && STEP_KEYS), ...REVIEW_KEYS })}</p>`,
  };
}
