import type { Tile } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { BoardClick, BoardMove } from "../board/events.ts";
import { layoutStyle } from "../board/geometry.ts";
import type { GameController } from "./controller.ts";
import { counters, result } from "./counters.ts";
import { cover, shieldKeys } from "./cover.ts";
import { type FrameState, isShowingSteps } from "./frame-state.ts";
import { onKey } from "./keys.ts";
import { formatFigures } from "./messages.ts";
import { stepTools } from "./step-tools.ts";
import { isMarking, tools } from "./tools.ts";

/**
 * Renders the counters, the board, the buttons and the message. The message is keyed by the table, so that screen
 * readers announce it again even if its text is the same. They stay silent while a replay plays.
 */
export function frame(state: FrameState, controller: GameController): TemplateResult {
  const { table, tiles, caption, replay, paused } = state;
  const { game, shape, status, messages } = table.match;
  const { labels } = messages.element;
  const isOver = status !== "playing";
  const onMove = ({ detail: { kind, position }, target }: CustomEvent<BoardMove>): void => {
    const marks =
      kind === "reveal" && isMarking(target as Element) && isMarkable(tiles[position.row][position.column]);
    controller.play({ kind: marks ? "mark" : kind, position });
  };
  return html`<div class="root" lang=${messages.locale} .style=${layoutStyle({ rows: tiles.length, columns: tiles[0].length, shape })}><div class="spacer"></div><div class="container">
    <div class="frame" ?data-stepping=${isShowingSteps(state)} part="frame" role="group" aria-label=${game.title} @keydown=${(event: KeyboardEvent) => onKey(event, table, controller)}>
      <p class="summary" part="summary">${table.match.summary()}</p>
      ${counters(state)}
      <digfield-board part="board" ?inert=${paused} exportparts=${guard([tiles], () => partsOf(tiles))} label=${labels.board(game.title)} .messages=${messages} .tiles=${tiles}
        .shape=${shape} .lettered=${game.lettered} .clickChords=${game.clickChords}
        .moves=${guard([game, isOver], () => (isOver ? [] : game.moves.map(({ kind }) => kind)))}
        @digfield-click=${({ detail }: CustomEvent<BoardClick>) => controller.countClick(detail.button)}
        @keydown=${shieldKeys} @digfield-move=${onMove}></digfield-board>
      ${cover(paused, controller)}
      <div class="panel">
        ${tools(state, controller)}
        ${stepTools(state, controller)}
        <div class="note" part="message" role="group" aria-label=${labels.messages} tabindex="0">
          ${result(state)}
          <p role="status" aria-live="polite">${keyed(paused || replay?.playing || table, html`<span>${message(state, controller.englishDetail)}</span>`)}</p>
          ${caption && !paused ? html`<p class="caption">${caption}</p>` : nothing}
          <slot></slot>
        </div>
      </div>
    </div>
  </div></div>`;
}

/** Renders an error in place of the game, or nothing if the message is empty. */
export function problem(message: string, englishDetail: string, locale: string): TemplateResult {
  return html`<div class="root" lang=${locale}>${message && html`<p class="problem" part="problem" role="alert">${withDetail(message, englishDetail)}</p>`}</div>`;
}

/** Marks the end of a message as English, so that a screen reader pronounces it so. */
export function withDetail(message: string, detail: string): unknown {
  return detail ? html`${message.slice(0, -detail.length)}<span lang="en">${detail}</span>` : message;
}

/** Whether the Mark switch applies to a cell. It does not apply to an unmarked cell that a hint says to reveal. */
function isMarkable({ open, light, mark }: Tile): boolean {
  return !open && (light !== "target" || mark !== undefined);
}

/** Renders the message. The sentences that repeat the result are only for screen readers. */
function message({ table, replay, paused }: FrameState, englishDetail: string): unknown {
  const { match, mode } = table;
  if (paused) return match.messages.element.gamePaused;
  if (englishDetail) return withDetail(table.message, englishDetail);
  const title = mode === "play" && match.playable && !match.isReplay ? match.ending()?.title : undefined;
  return spokenOnly(table.message, [title && `${title}.`, replay && formatFigures(replay.recording)]);
}

/** Hides these sentences of a text from view. They must be in the order in which they appear. */
function spokenOnly(text: string, [sentence, ...later]: (string | undefined)[]): unknown {
  const at = sentence ? text.indexOf(sentence) : -1;
  if (!sentence || at < 0) return later.length > 0 ? spokenOnly(text, later) : text;
  const rest = spokenOnly(text.slice(at + sentence.length), later);
  return html`${text.slice(0, at)}<span class="spoken">${sentence}</span>${rest}`;
}

/** Returns the board's `exportparts`. Each tile's `look` is a part, and a game may define its own. */
export function partsOf(tiles: Tile[][]): string {
  const looks = new Set<string>();
  for (const row of tiles) for (const { look } of row) looks.add(look);
  // They are sorted, because a change to the attribute restyles every cell.
  return ["grid", "cell", "open", "covered", ...[...looks].sort()].join();
}
