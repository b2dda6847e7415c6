import type { Game, GameMove, Messages } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import type { Popup } from "./popups.ts";

/** Returns the popup with a game's rules and controls. It must fit on one screen of a small phone. */
export function helpPopup(game: Game, messages: Messages): Popup {
  const { title, rules, legend, moves, clickChords } = game;
  const words = messages.page.help;
  const gestureFor = ({ kind, summary }: GameMove): string =>
    kind === "chord" ? (clickChords ? words.clickChord : words.chord)(summary) : words[kind];
  return {
    title: words.title(title),
    body: html`<p>${rules[0]}</p>
      <ul class="legend">${legend.map(
        ({ tile, text }) =>
          html`<li><digfield-board inert aria-hidden="true" .messages=${messages} .tiles=${[[tile]]}></digfield-board><span>${text}</span></li>`,
      )}</ul>
      <dl class="controls">
        ${moves.map((move) => html`<dt>${move.label}</dt><dd>${withKeys(gestureFor(move))}</dd>`)}
      </dl>
      <p class="keys">${Object.entries(shortcutsOf(game, messages)).map(([key, name]) => html`<span>${name} <kbd>${key}</kbd></span> `)}</p>`,
  };
}

/** Renders the names in square brackets as keys. */
function withKeys(text: string): (string | TemplateResult)[] {
  return text.split(/\[(.+?)\]/).map((part, index) => (index % 2 === 1 ? html`<kbd>${part}</kbd>` : part));
}

function shortcutsOf(
  { solvable }: Game,
  { element: { buttons, keys }, page: { help } }: Messages,
): Record<string, string> {
  return {
    N: buttons.newGame,
    T: buttons.sameBoard,
    P: buttons.pause,
    U: buttons.undo,
    Y: buttons.redo,
    O: help.odds,
    G: buttons.nudge,
    H: buttons.hint,
    ...(solvable && { W: help.why, [`${keys.shift}+W`]: buttons.back, S: buttons.solution }),
    R: buttons.review,
    J: help.keyMoves,
  };
}
