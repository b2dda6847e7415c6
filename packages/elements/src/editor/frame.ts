import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { BoardMove, BoardPoint, BoardPress } from "../board/events.ts";
import { layoutStyle } from "../board/geometry.ts";
import { button } from "../game/button.ts";
import { partsOf, withDetail } from "../game/frame.ts";
import { palette } from "./brushes.ts";
import type { Editing } from "./editing.ts";
import { fields } from "./fields.ts";
import { EditorInput } from "./input.ts";
import type { EditSession } from "./session.ts";

const MOVES = ["reveal", "mark"];
const inputs = new WeakMap<EditSession, EditorInput>();

/** Renders the editor in the game's layout, with the size and the totals in place of the counters. */
export function editorFrame(session: EditSession, editing: Editing): TemplateResult {
  const { editor, answers } = session;
  const { game, messages, settings } = editor;
  const { labels } = messages.element;
  const input = inputs.get(session) ?? new EditorInput(session);
  inputs.set(session, input);
  const tiles = session.tiles();
  const { shape } = editor;
  const title = messages.editor.title(game.title);
  const sentences = session.sentences.map(({ message, englishDetail }) =>
    keyed(message, html`<span>${withDetail(message, englishDetail)} </span>`),
  );
  return html`<div class="root editor" lang=${messages.locale} .style=${layoutStyle({ ...settings, shape })}><div class="spacer"></div><div class="container">
    <div class="frame" part="frame editor" role="group" aria-label=${title} @keydown=${(event: KeyboardEvent) => input.shortcut(event)}>
      <p class="summary" part="summary">${title}</p>
      ${keyed(game.name, fields(session))}
      <digfield-board part="board" exportparts=${guard([tiles], () => partsOf(tiles))} label=${labels.board(game.title)} .messages=${messages}
        .followsHighlight=${session.followsHighlight} .tiles=${tiles} .shape=${guard([JSON.stringify(shape)], () => shape)} .lettered=${game.lettered} .moves=${MOVES}
        @pointerdown=${input.pointerDown} @keydown=${input.boardKey}
        @digfield-press=${(event: CustomEvent<BoardPress>) => input.press(event)}
        @digfield-point=${({ detail }: CustomEvent<BoardPoint>) => input.point(detail)}
        @digfield-release=${() => input.release()}
        @digfield-move=${({ detail }: CustomEvent<BoardMove>) => input.move(detail)}></digfield-board>
      <div class="panel">
        <div class="toolbox" part="tools">
          ${palette(session)}
          <div class="tools">${editor.unsure.length > 0 ? checks(session) : session.ringed.length > 0 ? nextRinged(session) : coach(session)}</div>
          <div class="tools">${history(session, editing)}</div>
        </div>
        <div class="note" part="message" role="group" aria-label=${labels.messages} tabindex="0">
          <p role="status" aria-live="polite" aria-atomic="false">${sentences}</p>
          ${answers.caption ? html`<p class="caption">${answers.caption}</p>` : nothing}
          <slot></slot>
        </div>
      </div>
      <div class="picture" part="picture"><slot name="picture" @slotchange=${showPicture}></slot></div>
    </div>
  </div></div>`;
}

/** The layout makes room for a picture only while the page supplies one. */
function showPicture({ target }: Event): void {
  const slot = target as HTMLSlotElement;
  slot.closest(".root")?.toggleAttribute("data-picture", slot.assignedElements().length > 0);
}

function checks(session: EditSession): TemplateResult {
  const { buttons } = session.editor.messages.editor;
  return html`${button({ label: buttons.confirm, key: "K", look: "primary", run: () => session.confirm() })}
    ${button({ label: buttons.nextUnsure, key: "J", repeats: true, run: () => session.nextUnsure() })}`;
}

function nextRinged(session: EditSession): TemplateResult {
  const label = session.editor.messages.editor.buttons.nextRinged;
  return button({ label, key: "J", repeats: true, run: () => session.nextRinged() });
}

function coach(session: EditSession): TemplateResult {
  const { editor, answers, host, layer } = session;
  const { buttons, keys } = editor.messages.element;
  const { at = 0, steps = 0 } = answers.table?.walk ?? {};
  const step = (label: string, key: string, by: number, disabled: boolean): TemplateResult =>
    button({ label, key, disabled, repeats: true, run: () => disabled || session.walk(by) });
  const hint = [
    step(buttons.hint, "H", 0, !answers.table?.walk),
    step(buttons.back, `${keys.shift}+W`, -1, at === 0),
    step(buttons.why, "W", 1, at === steps),
  ];
  const odds = editor.game.layers.map(({ name, label }) => {
    const run = (): void => session.showOdds(name === layer ? undefined : name);
    return button({ label, key: "O", look: "wide", pressed: name === layer, run });
  });
  return html`<div class="coach" part="coach">${host.offers("odds") ? odds : nothing}${host.offers("hint") ? hint.slice(0, editor.game.solvable ? 3 : 1) : nothing}</div>`;
}

function history(session: EditSession, editing: Editing): TemplateResult {
  const { canUndo, canRedo, messages } = session.editor;
  const { undo, redo } = messages.element.buttons;
  const { done, backToGame } = messages.editor.buttons;
  return html`${button({ label: undo, key: "U", disabled: !canUndo, repeats: true, run: () => session.undo() })}
    ${button({ label: redo, key: "Y", disabled: !canRedo, repeats: true, run: () => session.redo() })}
    ${button({ label: editing.returnsToGame ? backToGame : done, run: () => editing.finish() })}`;
}
