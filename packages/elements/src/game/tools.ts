import type { Match, Table } from "@digfield/play";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { type ButtonOptions, button } from "./button.ts";
import { coachTools } from "./coach-tools.ts";
import type { GameController } from "./controller.ts";
import { isReviewable, type ReplayState } from "./playback.ts";

/** Renders the buttons and the seek bar. No button ever changes its action, since it may have the focus. */
export function tools(
  table: Table,
  replay: ReplayState | undefined,
  controller: GameController,
): TemplateResult {
  const { match, shown, mode, layer } = table;
  const last = lastOf(table, replay);
  const [atStart, atEnd] = [shown.played === 0, shown.played === last];
  const reviewing = mode === "review";
  const history: ButtonOptions[] = [
    { label: "Undo", disabled: atStart, repeats: true, run: () => controller.undo() },
    {
      label: "Redo",
      disabled: mode === "play" ? match.played === match.length : atEnd,
      repeats: true,
      run: () => controller.redo(),
    },
  ];
  const review: ButtonOptions = {
    label: "Review",
    disabled: !isReviewable(match),
    pressed: reviewing,
    run: reviewing ? () => controller.dismiss() : () => controller.ask("review"),
  };
  const odds = match.game.layers.map(({ name, label }) => ({
    label,
    pressed: name === layer,
    run: () => controller.updateTable((table) => table.showOdds(name === layer ? undefined : name)),
  }));
  const step = (label: string, sign: string, by: number, disabled: boolean): TemplateResult =>
    button({ label, sign, disabled, repeats: true, run: () => controller.step(by) });
  return html`<div class="toolbox" part="tools">
    ${coachTools(table, controller)}
    <div class="tools modes">${history.map(button)}${keyed(match.game.name, html`${markSwitch(match)}${odds.map(button)}`)}</div>
    <div class="tools">
      ${replay ? playButton(replay, controller) : nothing}
      ${match.isReplay ? nothing : button({ label: "New game", run: () => controller.newGame() })}
      ${step("Previous", "‹", -1, atStart)}${seekBar(table, replay, controller)}${step("Next", "›", 1, atEnd)}
      ${button(review)}
    </div>
  </div>`;
}

/** Returns the seek bar's maximum. For a replay that is the final position, which a review does not include. */
function lastOf({ match, last }: Table, replay: ReplayState | undefined): number {
  return replay && match.isReplay ? match.played : last;
}

function playButton({ playing }: ReplayState, controller: GameController): TemplateResult {
  const run = (): void => controller.playOrPause();
  // The variation selector U+FE0E keeps phones from drawing the triangle as an emoji.
  return button(playing ? { label: "Pause", sign: "❚❚", run } : { label: "Play", sign: "▶\uFE0E", run });
}

/** Renders the slider for the moves. In a review or a replay, it has a marker at each key move. */
function seekBar(table: Table, replay: ReplayState | undefined, controller: GameController): TemplateResult {
  const { match, shown, mode } = table;
  const { moments } = replay && match.isReplay ? replay : table;
  const last = lastOf(table, replay);
  const seek = ({ target }: Event): void => controller.seek((target as HTMLInputElement).valueAsNumber);
  const place = `${Math.min(shown.played + Number(mode === "review"), match.played)} of ${match.played}`;
  return html`<span class="seek">
    ${moments.map((moment) => html`<span class="moment" part="moment" .style=${`--along:${moment / (last || 1)}`}></span>`)}
    <input type="range" part="seek" aria-label="Move" min="0" max=${last} .value=${live(String(shown.played))}
      aria-valuetext="${place}${moments.includes(shown.played) ? ", a key move" : ""}" aria-disabled=${last === 0 || nothing} @input=${seek}>
  </span>`;
}

/** Renders the switch that makes a click mark a cell. The checkbox holds the state, and a new board resets it. */
function markSwitch(match: Match): TemplateResult | typeof nothing {
  const mark = match.game.moves.find(({ kind }) => kind === "mark");
  if (!mark || !match.playable) return nothing;
  const checked = guard([match], () => (match.length === 0 ? live(false) : noChange));
  return html`<label class="switch" part="switch"><input type="checkbox" role="switch" .checked=${checked}>${mark.label}</label>`;
}

/** Whether the Mark switch is on in the game that contains this element. */
export function isMarking(within: Element): boolean {
  return Boolean(within.closest(".frame")?.querySelector(".switch :checked"));
}
