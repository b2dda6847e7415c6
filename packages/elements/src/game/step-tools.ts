import type { Table } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "./button.ts";
import type { GameController } from "./controller.ts";
import type { FrameState } from "./frame-state.ts";
import type { ReplayState } from "./playback.ts";

/**
 * Renders the row that steps through a hint, a solution or the moves of a game. Why? and Close keep their places from
 * one of those to the next. While nothing is open the row is idle, and the styles hide it unless it is still in use.
 */
export function stepTools(
  { table, replay, paused }: FrameState,
  controller: GameController,
): TemplateResult | typeof nothing {
  const { match, mode, walk } = table;
  const { buttons, keys, labels } = match.messages.element;
  const isOpen = table.dismiss() !== table;
  const isCoaching = walk !== undefined || (mode === "play" && isOpen);
  if (paused || (!isCoaching && (match.played === 0 || !controller.canStepThrough(match)))) return nothing;
  const isIdle = !isOpen && !(replay && match.isReplay);
  return html`<div class="toolbox steps" part="tools" ?data-idle=${isIdle}>
    <div class="tools" role="group" aria-label=${labels.steps}>
      ${isCoaching ? proofTools(table, controller) : moveTools(table, replay, controller)}
      ${match.game.solvable && (isCoaching || (mode === "review" && controller.has("hint"))) ? why(table, controller) : nothing}
      ${button({ label: buttons.close, sign: "×", key: keys.escape, look: "square", absent: !isOpen, run: () => controller.dismiss() })}
    </div>
  </div>`;
}

function proofTools(table: Table, controller: GameController): TemplateResult {
  const { match, mode, walk } = table;
  const { buttons, keys } = match.messages.element;
  const solving = mode === "solution";
  const solution = button({
    label: buttons.solution,
    key: "S",
    look: "wide",
    pressed: solving,
    run: () => (solving ? controller.dismiss() : controller.ask("solve")),
  });
  const back = button({
    label: buttons.back,
    key: `${keys.shift}+W`,
    absent: !walk?.at,
    repeats: true,
    run: () => controller.walk(-1),
  });
  const offersSolution = solving || (mode === "play" && controller.has("solution") && match.playable);
  return html`${offersSolution ? html`<div class="coach" part="coach">${solution}</div>` : nothing}
    <span class="seek">${solving ? stepBar(table, controller) : nothing}</span>${back}`;
}

function why({ walk, mode }: Table, controller: GameController): TemplateResult {
  const { buttons } = controller.messages.element;
  return button({
    label: mode === "solution" ? buttons.step : buttons.why,
    key: "W",
    absent: walk ? walk.steps === 0 : mode !== "review",
    disabled: walk && walk.at === walk.steps,
    repeats: true,
    run: () => controller.ask("why"),
  });
}

/** Renders a slider for the steps, because a solution may have hundreds. */
function stepBar({ walk }: Table, controller: GameController): TemplateResult {
  const { at = 0, steps = 0 } = walk ?? {};
  const { element, figures } = controller.messages;
  const seek = ({ target }: Event): void =>
    controller.walk((target as HTMLInputElement).valueAsNumber - (controller.state.table?.walk?.at ?? 0));
  return html`<input type="range" part="seek" aria-label=${element.labels.stepSlider} min="0" max=${steps} .value=${live(String(at))}
    aria-valuetext=${figures.partOf(at, steps)} @input=${seek}>`;
}

/** Renders the slider for the moves, between its two buttons. A review or a replay has a marker at each key move. */
function moveTools(
  table: Table,
  replay: ReplayState | undefined,
  controller: GameController,
): TemplateResult {
  const { match, shown, mode } = table;
  const { buttons, keys, labels } = match.messages.element;
  // The slider of a replay file reaches the final position, which a review does not include.
  const { moments, last } =
    replay && match.isReplay ? { moments: replay.moments, last: match.played } : table;
  const step = (label: string, sign: string, key: string, by: number, end: number): TemplateResult => {
    const run = (): void => controller.step(by);
    return button({ label, sign, key, look: "square", disabled: shown.played === end, repeats: true, run });
  };
  const seek = ({ target }: Event): void => controller.seek((target as HTMLInputElement).valueAsNumber);
  const place = match.messages.figures.partOf(
    Math.min(shown.played + Number(mode === "review"), match.played),
    match.played,
  );
  return html`<div class="moves">
    ${step(buttons.previous, "‹", keys.pageUp, -1, 0)}
    <span class="seek">
      ${moments.map((moment) => html`<span class="moment" part="moment" .style=${`--along:${moment / (last || 1)}`}></span>`)}
      <input type="range" part="seek" aria-label=${labels.moveSlider} min="0" max=${last} .value=${live(String(shown.played))}
        aria-valuetext=${moments.includes(shown.played) ? labels.keyMove(place) : place} aria-disabled=${last === 0 || nothing} @input=${seek}>
    </span>
    ${step(buttons.next, "›", keys.pageDown, 1, last)}
  </div>`;
}
