import type { Counter, Match, Table, Tile } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { BoardMove } from "../board/game-display.ts";
import { formatTime } from "./clock.ts";
import { isShowingSteps } from "./coach-tools.ts";
import type { GameController } from "./controller.ts";
import { onKey } from "./keys.ts";
import type { ReplayState } from "./playback.ts";
import { isMarking, tools } from "./tools.ts";

/** All that is drawn of a game. */
export interface FrameState {
  table: Table;
  tiles: Tile[][];
  /** What the odds on the tiles are, or `""` where they are plain chances. */
  caption: string;
  seconds: number;
  replay: ReplayState | undefined;
}

/**
 * The counters, the board, the tools and the message. Each new table is announced, even in the same words, unless a
 * replay is playing.
 */
export function frame(state: FrameState, controller: GameController): TemplateResult {
  const { table, tiles, caption, replay } = state;
  const { game } = table.match;
  const onMove = ({ detail: { kind, position }, target }: CustomEvent<BoardMove>): void => {
    const marks =
      kind === "reveal" && isMarking(target as Element) && isMarkable(tiles[position.row][position.column]);
    controller.play({ kind: marks ? "mark" : kind, position });
  };
  return html`<div class="root" .style=${`--rows:${tiles.length};--columns:${tiles[0].length}`}><div class="spacer"></div><div class="container">
    <div class="frame" ?data-stepping=${isShowingSteps(table)} part="frame" role="group" aria-label=${game.title} @keydown=${(event: KeyboardEvent) => onKey(event, table, controller)}>
      <p class="summary" part="summary">${table.match.summary()}</p>
      <dl class="counters" part="counters">${countersOf(state).map(counter)}</dl>
      <digfield-board part="board" exportparts=${guard([tiles], () => partsOf(tiles))} label="${game.title} board" .tiles=${tiles}
        .lettered=${game.lettered} .clickChords=${game.clickChords}
        .moves=${guard([game], () => game.moves.map(({ kind }) => kind))}
        @digfield-move=${onMove}></digfield-board>
      ${tools(table, replay, controller)}
      <div class="note" part="message" role="group" aria-label="Messages" tabindex="0">
        <p role="status" aria-live="polite">${keyed(replay?.playing || table, html`<span>${table.message}</span>`)}</p>
        ${caption && html`<p class="caption">${caption}</p>`}
        <slot></slot>
      </div>
    </div>
  </div></div>`;
}

/** Whether the Mark switch applies to a cell. The one that a hint says to reveal is revealed, once it has no mark. */
function isMarkable({ open, light, mark }: Tile): boolean {
  return !open && (light !== "target" || mark !== undefined);
}

/** A position has no clock. A replay's figures take the place of its measures, so that nothing moves at its end. */
function countersOf({ table, tiles, seconds, replay }: FrameState): Counter[] {
  const { shown } = table;
  const clock = { label: replay ? "Clock" : "Time", value: formatTime(seconds) };
  const last = isShowingSteps(table) ? [found(tiles)] : shown.playable ? [clock] : [];
  if (!replay) return [...shown.counters(), ...last];
  const measures = shown.ending()?.measures.map(({ label }) => label) ?? [];
  return [
    ...shown.counters().filter(({ label }) => !measures.includes(label)),
    ...last,
    ...replay.recording.figures,
  ];
}

/** What the steps have found beyond the player's marks, for checking a step that counts what is left. */
function found(tiles: Tile[][]): Counter {
  const dangers = tiles.flat().filter(({ finding, mark }) => finding?.holds === "danger" && !mark);
  return { label: "Found ✕", value: String(dangers.length) };
}

function counter({ label, value }: Counter): TemplateResult {
  return html`<div><dt>${label}</dt><dd class=${value.length > 14 ? "long" : ""}>${value}</dd></div>`;
}

/** The board's parts, to pass on to the page. Each look is one, and any game may bring its own. */
function partsOf(tiles: Tile[][]): string {
  return ["grid", "cell", "open", "covered", ...new Set(tiles.flat().map(({ look }) => look))].join();
}

/** What to say of a match that has just come to the board. A fresh one is told with how to begin. */
export function openingMessage(match: Match): string {
  if (!match.playable || match.length > 0 || match.status !== "playing") return match.narration();
  const mark = match.game.moves.find(({ kind }) => kind === "mark");
  const marking = mark ? ` Right-click or long-press to ${mark.label.toLowerCase()}.` : "";
  return `${match.narration()} ${match.goal()}${marking}`;
}
