import type { Table } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "./button.ts";
import type { GameController } from "./controller.ts";

/** Whether a step of a proof or a solution is shown. A small screen then hides the other rows of buttons. */
export function isShowingSteps({ mode, walk }: Table): boolean {
  return mode === "solution" || (walk?.at ?? 0) > 0;
}

/** Renders the coach's buttons. Each has its own slot in the template, so Lit never reuses one for another action. */
export function coachTools(table: Table, controller: GameController): TemplateResult {
  const { mode, match, walk } = table;
  const { solvable } = match.game;
  const solving = mode === "solution";
  const reviewing = mode === "review" && !walk;
  const close = (): void => controller.dismiss();
  return html`<div class="tools coach" role="group" aria-label="Coach">
    ${reviewing ? jumps(table, controller) : solving ? stepBar(table, controller) : questions(table, controller)}
    ${solvable && !reviewing ? back(table, controller) : nothing}
    ${solvable ? why(table, controller) : nothing}
    ${solvable && match.playable ? button({ label: "Solution", pressed: solving, run: solving ? close : () => controller.ask("solve") }) : nothing}
    ${reviewing ? nothing : button({ label: "Put away", sign: "×", disabled: table.dismiss() === table, run: close })}
  </div>`;
}

function questions({ shown }: Table, controller: GameController): TemplateResult {
  const disabled = shown.status !== "playing";
  return html`${button({ label: "Nudge", disabled, run: () => controller.ask("nudge") })}
    ${button({ label: "Hint", disabled, run: () => controller.ask("hint") })}`;
}

function back({ walk }: Table, controller: GameController): TemplateResult {
  return button({
    label: "Back",
    disabled: !walk?.at,
    repeats: true,
    run: () => controller.updateTable((table) => table.why(-1)),
  });
}

function why({ walk, mode }: Table, controller: GameController): TemplateResult {
  const disabled = walk ? walk.at === walk.steps : mode !== "review";
  return button({
    label: mode === "solution" ? "Step" : "Why?",
    disabled,
    repeats: true,
    run: () => controller.ask("why"),
  });
}

/** Renders a slider for the steps, because a solution may have hundreds. */
function stepBar({ walk }: Table, controller: GameController): TemplateResult {
  const { at = 0, steps = 0 } = walk ?? {};
  const seek = ({ target }: Event): void =>
    controller.updateTable((table) =>
      table.why((target as HTMLInputElement).valueAsNumber - (table.walk?.at ?? 0)),
    );
  return html`<input type="range" part="seek" aria-label="Step" min="0" max=${steps} .value=${live(String(at))}
    aria-valuetext="${at} of ${steps}" @input=${seek}>`;
}

function jumps({ moments, shown }: Table, controller: GameController): TemplateResult {
  const jump = (label: string, by: number): TemplateResult =>
    button({
      label,
      disabled: !moments.some((moment) => Math.sign(moment - shown.played) === by),
      repeats: true,
      run: () => controller.updateTable((table) => table.jump(by)),
    });
  return html`${jump("Previous key move", -1)}${jump("Next key move", 1)}`;
}
