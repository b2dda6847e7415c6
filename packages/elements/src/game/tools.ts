import type { Match, Table } from "@digfield/play";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { Clicks } from "../clicks.ts";
import type { Commands } from "./commands.ts";

interface Tool {
  label: string;
  run(): void;
  /** Whether it has nothing to do. It keeps the focus, which a `disabled` button would drop, and says why. */
  idle?: boolean;
  /** Set for a button that turns something on and off. */
  pressed?: boolean;
  /** Whether a double click or a held key counts as many presses. */
  repeats?: boolean;
}

const clicks = new Clicks();

/** The buttons and the seek bar. Each is always there and keeps its job, so none changes under the focus. */
export function tools(table: Table, commands: Commands): TemplateResult {
  const { match, shown, mode, layer, last } = table;
  const { look } = commands;
  const [atStart, atEnd] = [shown.played === 0, shown.played === last];
  const reviewing = mode === "review";
  const main: Tool[] = [
    { label: "New game", run: commands.newGame },
    { label: "Undo", idle: atStart, repeats: true, run: commands.undo },
    {
      label: "Redo",
      idle: mode === "play" ? match.played === match.length : atEnd,
      repeats: true,
      run: commands.redo,
    },
    { label: "Hint", idle: mode !== "play" || match.status !== "playing", run: commands.hint },
  ];
  const review: Tool = {
    label: "Review",
    idle: match.status === "playing" || match.played === 0,
    pressed: reviewing,
    run: reviewing ? () => look((now) => now.dismiss()) : commands.review,
  };
  const odds = match.game.layers.map(({ name, label }) => ({
    label,
    pressed: name === layer,
    run: () => look((now) => now.showOdds(name === layer ? undefined : name)),
  }));
  const step = (label: string, by: number, idle: boolean): TemplateResult =>
    button({ label, idle, repeats: true, run: () => look((now) => now.step(by)) });
  const seek = ({ target }: Event): void =>
    look((now) => now.lookAt((target as HTMLInputElement).valueAsNumber));
  return html`<div class="toolbox" part="tools">
    <div class="tools">${main.map(button)}</div>
    ${keyed(match.game.name, html`<div class="tools modes">${markSwitch(match)}${odds.map(button)}</div>`)}
    <div class="tools" role="group" aria-label="Step through the moves">
      ${step("Previous", -1, atStart)}
      <input type="range" part="seek" aria-label="Move" min="0" max=${last} .value=${live(String(shown.played))}
        aria-valuetext="${shown.played + Number(reviewing)} of ${match.played}" aria-disabled=${last === 0 || nothing} @input=${seek}>
      ${step("Next", 1, atEnd)}
      ${button(review)}
    </div>
  </div>`;
}

/** While it is on, what would reveal a covered cell marks it. It holds its own state, and is off on a new board. */
function markSwitch(match: Match): TemplateResult | typeof nothing {
  const mark = match.game.moves.find(({ kind }) => kind === "mark");
  if (!mark) return nothing;
  const checked = guard([match], () => (match.length === 0 ? live(false) : noChange));
  return html`<label class="switch" part="switch"><input type="checkbox" role="switch" .checked=${checked}>${mark.label}</label>`;
}

/** Whether the switch is on, in the game that holds this element. */
export function isMarking(within: Element): boolean {
  return Boolean(within.closest(".frame")?.querySelector(".switch :checked"));
}

function button({ label, run, idle, pressed, repeats }: Tool): TemplateResult {
  return html`<button type="button" part="button" aria-disabled=${idle || nothing} aria-pressed=${pressed ?? nothing}
    @pointerdown=${(event: PointerEvent) => clicks.down(event)}
    @click=${(event: MouseEvent) => (clicks.count(event) < 2 || repeats) && run()}
    @keydown=${(event: KeyboardEvent) => !repeats && event.repeat && event.key === "Enter" && event.preventDefault()}
  >${label}</button>`;
}
