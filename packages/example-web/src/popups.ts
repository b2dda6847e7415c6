// What the popups say. Each is shown in the platform's own `<dialog>`, and has no class of its own (T14).
import { html, type TemplateResult } from "lit";
import type { GameName } from "./address.ts";

/** A button, in a popup or beside the board. */
export interface Action {
  label: string;
  run(): void;
  disabled?: boolean;
  /** Set for a button that turns something on and off. */
  pressed?: boolean;
}

export interface Popup {
  title: string;
  body: TemplateResult;
  /** Buttons beside Close. Each closes the popup too. */
  actions?: Action[];
}

/** Shows a link, with a button that copies it. */
export function linkPopup(link: string): Popup {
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
    body: html`<p>Whoever opens it gets the same board, from its start.</p>
      <div class="fields"><input readonly aria-label="Link" .value=${link}><button type="button" @click=${copy}>Copy</button></div>
      <p class="result" aria-live="polite"></p>`,
  };
}

const sample = (look: string, face: TemplateResult | string): TemplateResult =>
  html`<span class="sample ${look}" aria-hidden="true"><span class="face">${face}</span></span>`;

const COACH = html`<kbd>H</kbd> hints, <kbd>O</kbd> shows odds, <kbd>R</kbd> reviews a finished game.`;

/** The rules and the controls of a game, on one screen. */
export function helpPopup(game: GameName): Popup {
  if (game === "bonedig") {
    return {
      title: "How to play BoneDig",
      body: html`<p>A dog has buried four straight lines of 4, 3, 3 and 2 bones, across or down. They may touch. Find all 12 bones in as few digs as you can.</p>
        <ul class="legend">
          <li>${sample("plot bone", "X")}<span>A bone. Its line goes on, though you are never told where it ends.</span></li>
          <li>${sample("plot empty", "o")}<span>An empty hole.</span></li>
        </ul>
        <p>Click or tap to dig, or use the arrow keys and <kbd>Enter</kbd>.</p>
        <p>${COACH}</p>`,
    };
  }
  return {
    title: "How to play True/False",
    body: html`<p>Reveal every cell that has no false-flag.</p>
      <ul class="legend">
        <li>${sample("clue", html`<b>2</b><span class="slash">/</span><i>1</i>`)}<span>2 false-flags and 1 true-flag touch this cell. A 0/0 spreads.</span></li>
        <li>${sample("true-flag", "T")}<span>A true-flag is treasure. Find all.</span></li>
        <li>${sample("false-flag", "F")}<span>A false-flag loses the game.</span></li>
      </ul>
      <dl class="controls">
        <dt>Reveal</dt><dd>Click, tap, <kbd>Enter</kbd> or <kbd>Space</kbd>.</dd>
        <dt>Mark</dt><dd>Right-click, long-press or <kbd>M</kbd>.</dd>
        <dt>Chord</dt><dd>Once a clue's false-flags are marked, double-click it, long-press it or press <kbd>C</kbd> to reveal its other neighbours.</dd>
        <dt>Coach</dt><dd>${COACH}</dd>
      </dl>`,
  };
}
