import type { Match, Table } from "@digfield/play";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { button } from "./button.ts";
import type { GameController } from "./controller.ts";
import type { FrameState } from "./frame-state.ts";
import { isReviewable, type ReplayState } from "./playback.ts";

/**
 * Renders the two rows of buttons for play. Each button has its own place in the row and in the template, so it never
 * moves, and Lit never reuses it for another action.
 */
export function tools({ table, replay, paused }: FrameState, controller: GameController): TemplateResult {
  const { match, mode } = table;
  const { buttons, labels } = match.messages.element;
  const isOver = match.playable && !match.isRemote && isReviewable(match);
  const canStart = controller.has("new");
  // A position and a server's game cannot be paused, so their first row may have nothing to wait for.
  const isEmpty = !canStart && (!match.playable || (match.isRemote && !replay && !controller.has("undo")));
  const asking = match.status === "playing" && !isReviewable(match) ? questions(table, controller) : nothing;
  const layers = controller.has("odds") ? keyed(match.game.name, odds(table, controller)) : nothing;
  return html`<div class="toolbox play" part="tools">
    <div class="tools game" ?data-no-new=${!canStart} ?hidden=${isEmpty}>
      ${controller.editing.isOffered ? edit(controller) : nothing}
      ${canStart && !controller.editing.isOffered ? button({ label: buttons.sameBoard, key: "T", absent: !isOver, run: () => isOver && controller.retry() }) : nothing}
      ${replay ? keyed("watch", watch(replay, controller)) : keyed("pause", pause(paused, controller))}
      ${canStart ? button({ label: buttons.newGame, key: "N", look: "primary", run: () => controller.newGame() }) : nothing}
      ${mode === "review" ? jumps(table, controller) : controller.has("undo") ? history(table, paused, controller) : nothing}
    </div>
    <div class="tools aids" ?hidden=${paused}>
      ${keyed(match.game.name, markSwitch(match))}
      ${isReviewable(match) && controller.has("review") ? review(table, controller) : nothing}
      <div class="coach" part="coach" role="group" aria-label=${labels.coach} ?hidden=${asking === nothing && layers === nothing}>
        ${asking}${layers}
      </div>
    </div>
  </div>`;
}

function edit({ editing, messages }: GameController): TemplateResult {
  return button({ label: messages.editor.buttons.edit, key: "E", run: () => editing.start() });
}

function pause(paused: boolean, controller: GameController): TemplateResult {
  const run = (): void => controller.playOrPause();
  return button({
    label: controller.messages.element.buttons.pause,
    key: "P",
    absent: !controller.state.timer.canPause,
    pressed: paused,
    run,
  });
}

function watch({ playing }: ReplayState, controller: GameController): TemplateResult {
  const { buttons } = controller.messages.element;
  return button({
    label: playing ? buttons.pause : buttons.watch,
    key: "P",
    run: () => controller.playOrPause(),
  });
}

function history({ match, mode }: Table, paused: boolean, controller: GameController): TemplateResult {
  const [canUndo, canRedo] = [match.played > 0, match.played < match.length];
  const { buttons } = match.messages.element;
  const isAway = paused || mode !== "play";
  return html`${button({ label: buttons.undo, key: "U", absent: isAway || !canUndo, repeats: true, run: () => controller.undo() })}
    ${button({ label: buttons.redo, key: "Y", absent: isAway || !canRedo, repeats: true, run: () => controller.redo() })}`;
}

function jumps({ moments, shown }: Table, controller: GameController): TemplateResult {
  const { buttons, keys } = controller.messages.element;
  const jump = (label: string, sign: string, key: string, by: number): TemplateResult =>
    button({
      label,
      sign,
      key,
      absent: !moments.some((moment) => Math.sign(moment - shown.played) === by),
      repeats: true,
      run: () => controller.jump(by),
    });
  return html`${jump(buttons.previousKeyMove, `‹ ${buttons.keyMove}`, `${keys.shift}+J`, -1)}${jump(buttons.nextKeyMove, `${buttons.keyMove}\u00A0›`, "J", 1)}`;
}

function review({ mode }: Table, controller: GameController): TemplateResult {
  const pressed = mode === "review";
  const run = (): void => (pressed ? controller.dismiss() : controller.ask("review"));
  return button({ label: controller.messages.element.buttons.review, key: "R", look: "wide", pressed, run });
}

/** Renders Nudge and Hint. Solution is in a hint's row of steps, so it comes here only if there are no hints. */
function questions({ match, mode }: Table, controller: GameController): TemplateResult | typeof nothing {
  const { buttons } = controller.messages.element;
  if (!controller.has("hint")) {
    const run = (): void => (mode === "solution" ? controller.dismiss() : controller.ask("solve"));
    const solution = button({ label: buttons.solution, key: "S", pressed: mode === "solution", run });
    return controller.has("solution") && match.playable ? solution : nothing;
  }
  return html`${button({ label: buttons.nudge, key: "G", run: () => controller.ask("nudge") })}
    ${button({ label: buttons.hint, key: "H", run: () => controller.ask("hint") })}`;
}

function odds({ match, layer }: Table, controller: GameController): TemplateResult[] {
  return match.game.layers.map(({ name, label }) =>
    button({
      label,
      key: "O",
      look: "wide",
      pressed: name === layer,
      run: () => controller.showOdds(name === layer ? undefined : name),
    }),
  );
}

/**
 * Renders the switch that makes a click mark a cell. The checkbox holds the state, so it is only hidden at the end of a
 * game, which may be undone. A new board resets it.
 */
function markSwitch(match: Match): TemplateResult | typeof nothing {
  const mark = match.game.moves.find(({ kind }) => kind === "mark");
  if (!mark || !match.playable) return nothing;
  const checked = guard([match], () => (match.length === 0 ? live(false) : noChange));
  return html`<label class="switch" part="switch" ?hidden=${match.status !== "playing" || isReviewable(match)}>
    <input type="checkbox" role="switch" .checked=${checked}>${mark.label}</label>`;
}

/** Whether the Mark switch is on in the game that contains this element. */
export function isMarking(within: Element): boolean {
  return Boolean(within.closest(".frame")?.querySelector(".switch :checked"));
}
