// What the popups say. Each is shown in the platform's own `<dialog>`, and has no class of its own (T14).
import type { GameElement } from "@digfield/elements";
import type { Game, Match, MoveKind } from "@digfield/play";
import { html, type TemplateResult } from "lit";

/** A button, in a popup or beside the board. */
export interface Action {
  label: string;
  run(): void;
}

export interface Popup {
  title: string;
  body: TemplateResult;
  /** Buttons beside Close. Each closes the popup too. */
  actions?: Action[];
}

/** A button that closes its popup does so before it acts, as screen readers hear nothing from behind a dialog. */
const closeFirst = {
  capture: true,
  handleEvent({ target }: Event): void {
    const button = (target as Element).closest("button");
    if (button?.type === "submit") button.closest("dialog")?.close();
  },
};

/** A popup's markup. Any button in it closes it, unless that has `type="button"`. */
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

/** Tells of a game that is over, and suggestions what can come next. */
export function endPopup(title: string, text: string, match: Match, game: GameElement): Popup {
  const undo = match.status === "lost" ? [{ label: "Undo", run: () => game.undo() }] : [];
  const review = match.played > 0 ? [{ label: "Review", run: () => game.review() }] : [];
  return {
    title,
    body: html`<p>${text}</p>`,
    actions: [...review, ...undo, { label: "New game", run: () => game.newGame() }],
  };
}

/** What a link to a match gives to whoever opens it. */
function linkDescription(match: Match): string {
  if ("first-cell" in match.linkOptions())
    return "Whoever opens it gets the same board, with the first click made.";
  if (!("firstClick" in match.view())) return "Whoever opens it gets the same board, from its start.";
  return "The first click decides where the mines lie. Make it before you copy the link, and everyone gets the same board.";
}

/** Shows a link to a match's board, with a button that copies it. */
export function linkPopup(link: string, match: Match): Popup {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const row = (currentTarget as HTMLElement).parentElement;
    const result = row?.nextElementSibling as HTMLElement;
    row?.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(link);
      result.textContent = "Copied.";
    } catch {
      result.textContent = "The browser would not copy it. It is selected, for you to copy.";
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
  body: html`<p>It came from a file or a paste, and no seed here deals it. To share it, pass that on.</p>`,
};

const GESTURES: Record<MoveKind, TemplateResult> = {
  reveal: html`Click, tap, <kbd>Enter</kbd> or <kbd>Space</kbd>.`,
  mark: html`Right-click, long-press, <kbd>M</kbd> or the switch.`,
  chord: html`Double-click a clue, long-press it or press <kbd>C</kbd>`,
};

const CLICK_CHORD = html`Click or tap a number, or press <kbd>C</kbd>`;

const KEYS = { U: "Undo", Y: "Redo", N: "New game", O: "Odds", G: "Nudge", H: "Hint" };
const STEP_KEYS = { W: "Why", "Shift+W": "Back", S: "Solution" };
const REVIEW_KEYS = { R: "Review", J: "Key moves" };

function keys(names: Record<string, string>): TemplateResult[] {
  return Object.entries(names).map(([key, name]) => html`<span>${name} <kbd>${key}</kbd></span> `);
}

/** The rules and the controls of a game, on one screen. */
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
      <p class="keys">${keys({ ...KEYS, ...(solvable && STEP_KEYS), ...REVIEW_KEYS })}</p>`,
  };
}
