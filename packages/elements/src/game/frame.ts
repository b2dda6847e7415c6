import type { Clicks, Counter, Table, Tile } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { BoardMove } from "../board/events.ts";
import { formatTime } from "./clock.ts";
import { isShowingSteps } from "./coach-tools.ts";
import type { GameController } from "./controller.ts";
import { onKey } from "./keys.ts";
import type { ReplayState } from "./playback.ts";
import { isMarking, tools } from "./tools.ts";

/** The state from which a game is rendered. */
export interface FrameState {
  table: Table;
  tiles: Tile[][];
  /** A caption that explains the odds, or `""` if they are ordinary probabilities. */
  caption: string;
  seconds: number;
  /** The playback of a replay file or a finished game. */
  replay: ReplayState | undefined;
  paused: boolean;
}

/**
 * Renders the counters, the board, the buttons and the message. The message is keyed by the table, so that screen
 * readers announce it again even if its text is the same. They stay silent while a replay plays.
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
        @digfield-click=${({ detail }: CustomEvent<{ button: keyof Clicks }>) => controller.countClick(detail.button)}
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

/** Whether the Mark switch applies to a cell. It does not apply to an unmarked cell that a hint says to reveal. */
function isMarkable({ open, light, mark }: Tile): boolean {
  return !open && (light !== "target" || mark !== undefined);
}

/**
 * Returns the counters. A position has no clock. A replay shows its recorded statistics instead of the final ones, so
 * that the layout does not shift when it ends.
 */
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

/** Counts the unmarked cells that the steps have proved dangerous, so that the player can check a counting step. */
function found(tiles: Tile[][]): Counter {
  const dangers = tiles.flat().filter(({ finding, mark }) => finding?.holds === "danger" && !mark);
  return { label: "Found ✕", value: String(dangers.length) };
}

function counter({ label, value }: Counter): TemplateResult {
  return html`<div><dt>${label}</dt><dd class=${value.length > 14 ? "long" : ""}>${value}</dd></div>`;
}

/** Returns the board's `exportparts`. Each tile's `look` is a part, and a game may define its own. */
function partsOf(tiles: Tile[][]): string {
  return ["grid", "cell", "open", "covered", ...new Set(tiles.flat().map(({ look }) => look))].join();
}
