import type { Counter, Tile } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { formatTime } from "./clock.ts";
import { type FrameState, isShowingSteps } from "./frame-state.ts";

/** Renders the game's counters and its clock. Their number does not change when the game ends. */
export function counters(state: FrameState): TemplateResult {
  const { shown } = state.table;
  const measures = shown.ending()?.measures ?? [];
  const own = shown.counters().filter((counter) => !includes(measures, counter));
  const last = isShowingSteps(state) ? [found(state.tiles)] : shown.playable ? [clock(state)] : [];
  return html`<dl class="counters" part="counters">${[...own, ...last].map(counter)}</dl>`;
}

/** Renders the result of a finished game or a replay file: its speed and clicks, and the board's measures. */
export function result(state: FrameState): TemplateResult | typeof nothing {
  const { match, mode } = state.table;
  if (isShowingSteps(state) || (mode !== "play" && !match.isReplay)) return nothing;
  const ending = match.ending();
  // The time of the player's own game is on the clock.
  const recorded = state.replay?.recording.figures.slice(match.isReplay ? 0 : 1) ?? [];
  const measures = ending?.measures.filter((measure) => !includes(recorded, measure)) ?? [];
  const figures = [...recorded, ...measures];
  const title = match.playable && !match.isReplay ? ending?.title : undefined;
  if (!title && figures.length === 0) return nothing;
  return html`<div class="result" part="result" data-status=${match.status}>
    ${title ? html`<strong>${title}</strong>` : nothing}
    ${figures.length > 0 ? html`<dl>${figures.map(counter)}</dl>` : nothing}
  </div>`;
}

/** Returns the clock, which shows milliseconds once the player's game has ended. */
function clock({ table: { match, mode }, seconds, replay }: FrameState): Counter {
  if (replay && !match.isReplay && mode === "play") return replay.recording.figures[0];
  return { label: replay && match.isReplay ? "Clock" : "Time", value: formatTime(seconds) };
}

/** Counts the unmarked cells that the steps have proved dangerous, so that the player can check a counting step. */
function found(tiles: Tile[][]): Counter {
  const dangers = tiles.flatMap((row) =>
    row.filter(({ finding, mark }) => finding?.holds === "danger" && !mark),
  );
  return { label: "Found ✕", value: String(dangers.length) };
}

function includes(counters: Counter[], { label }: Counter): boolean {
  return counters.some((other) => other.label === label);
}

function counter({ label, value }: Counter): TemplateResult {
  return html`<div><dt>${label}</dt><dd class=${value.length > 14 ? "long" : ""}>${value}</dd></div>`;
}
