import type { Table } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "./button.ts";
import type { Commands } from "./commands.ts";

/** Whether the player is going through steps, whose words then take the room of the other tools. */
export function isWalking({ mode, walk }: Table): boolean {
  return mode === "solution" || (walk?.at ?? 0) > 0;
}

/** The coach's row. Each part has a place of its own in the template, so no button is reused for another job. */
export function coachTools(table: Table, commands: Commands): TemplateResult {
  const { mode, match, walk } = table;
  const { solvable } = match.game;
  const solving = mode === "solution";
  const reviewing = mode === "review" && !walk;
  const close = (): void => commands.look((now) => now.dismiss());
  return html`<div class="tools coach" role="group" aria-label="Coach">
    ${reviewing ? jumps(table, commands) : solving ? stepBar(table, commands) : questions(table, commands)}
    ${solvable && !reviewing ? back(table, commands) : nothing}
    ${solvable ? why(table, commands) : nothing}
    ${solvable && match.playable ? button({ label: "Solution", pressed: solving, run: solving ? close : () => commands.ask("solve") }) : nothing}
    ${reviewing ? nothing : button({ label: "Put away", sign: "×", idle: table.dismiss() === table, run: close })}
  </div>`;
}

function questions({ shown }: Table, { ask }: Commands): TemplateResult {
  const idle = shown.status !== "playing";
  return html`${button({ label: "Nudge", idle, run: () => ask("nudge") })}
    ${button({ label: "Hint", idle, run: () => ask("hint") })}`;
}

function back({ walk }: Table, { look }: Commands): TemplateResult {
  return button({ label: "Back", idle: !walk?.at, repeats: true, run: () => look((now) => now.why(-1)) });
}

function why({ walk, mode }: Table, { ask }: Commands): TemplateResult {
  const idle = walk ? walk.at === walk.steps : mode !== "review";
  return button({ label: mode === "solution" ? "Step" : "Why?", idle, repeats: true, run: () => ask("why") });
}

/** A solution may have hundreds of steps. */
function stepBar({ walk }: Table, { look }: Commands): TemplateResult {
  const { at = 0, steps = 0 } = walk ?? {};
  const seek = ({ target }: Event): void =>
    look((now) => now.why((target as HTMLInputElement).valueAsNumber - (now.walk?.at ?? 0)));
  return html`<input type="range" part="seek" aria-label="Step" min="0" max=${steps} .value=${live(String(at))}
    aria-valuetext="${at} of ${steps}" @input=${seek}>`;
}

function jumps({ moments, shown }: Table, { look }: Commands): TemplateResult {
  const jump = (label: string, by: number): TemplateResult =>
    button({
      label,
      idle: !moments.some((moment) => Math.sign(moment - shown.played) === by),
      repeats: true,
      run: () => look((now) => now.jump(by)),
    });
  return html`${jump("Previous key move", -1)}${jump("Next key move", 1)}`;
}
