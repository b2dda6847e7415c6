import type { Counter } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { formatTime } from "./clock.ts";
import { type FrameState, isShowingSteps } from "./frame-state.ts";

/** Renders the game's counters and its clock. Their number does not change when the game ends. */
export function counters(state: FrameState): TemplateResult {
  const { shown } = state.table;
  const measures = shown.ending()?.measures ?? [];
  // A finished game's measures come last, and are shown in the result instead.
  const own = shown.counters().slice(0, -measures.length || undefined);
  const last = isShowingSteps(state) ? [found(state)] : shown.playable ? [clock(state)] : [];
  return html`<dl class="counters" part="counters">${[...own, ...last].map(counter)}</dl>`;
}

/** Renders the result of a finished game or a replay file: its speed and clicks, and the board's measures. */
export function result(state: FrameState): TemplateResult | typeof nothing {
  const { match, mode } = state.table;
  if (isShowingSteps(state) || (mode !== "play" && !match.isReplay)) return nothing;
  const ending = match.ending();
  // The time of the player's own game is on the clock.
  const recorded = state.replay?.recording.figures.slice(match.isReplay ? 0 : 1) ?? [];
  // The first measure is the 3BV, which a recording has too if it has more than a time.
  const measures = ending?.measures.slice((state.replay?.recording.figures.length ?? 0) > 1 ? 1 : 0) ?? [];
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
  const { element, figures } = match.messages;
  return { label: replay && match.isReplay ? element.replayClock : figures.time, value: formatTime(seconds) };
}

/** Counts the unmarked cells that the steps have proved dangerous, so that the player can check a counting step. */
function found({ table, tiles }: FrameState): Counter {
  const dangers = tiles.flatMap((row) =>
    row.filter(({ finding, mark }) => finding?.holds === "danger" && !mark),
  );
  return { label: table.match.messages.element.found, value: String(dangers.length) };
}

function counter({ label, value }: Counter): TemplateResult {
  return html`<div><dt>${label}</dt><dd class=${value.length > 14 ? "long" : ""}>${value}</dd></div>`;
}
