// Plays the presses and releases of every format on a recording.
import { type MouseButton, MouseButtons } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { Recording } from "./recording.ts";

/** What a file can record. Some say only that a button changed, or that both are down. */
export type MouseEvent =
  "move" | `${MouseButton}-${"down" | "up" | "change"}` | "shift-down" | "both-down" | "preflag";

/** The events that RMV and EVF number from 1. */
export const NUMBERED_EVENTS: readonly MouseEvent[] = [
  "move",
  "left-down",
  "left-up",
  "right-down",
  "right-up",
  "middle-down",
  "middle-up",
];

/** A mouse over a board. */
export class Mouse {
  /** Whether a left click on an open cell is a chord. */
  leftChords = false;
  /** Whether the last event released a button. A recording that stops there was stopped by the end of the game. */
  endsAtRelease = false;
  private readonly buttons = new MouseButtons();

  constructor(
    private readonly game: Recording,
    private readonly cellPixels: number,
  ) {}

  /** Handles an event. `time` is in milliseconds, and `x` and `y` are pixels from the board's top left corner. */
  send(event: MouseEvent, time: number, x: number, y: number): void {
    this.game.setTime(time);
    this.endsAtRelease = false;
    if (event === "move") return;
    const at = { row: Math.floor(y / this.cellPixels), column: Math.floor(x / this.cellPixels) };
    this.act(event, this.game.acceptsClickAt(at) ? at : undefined);
  }

  private act(event: MouseEvent, at: Position | undefined): void {
    const { buttons, game } = this;
    switch (event) {
      case "left-change":
        this.act(buttons.isHeld("left") ? "left-up" : "left-down", at);
        break;
      case "right-change":
        this.act(buttons.isHeld("right") ? "right-up" : "right-down", at);
        break;
      case "middle-change":
        this.act(buttons.isHeld("middle") ? "middle-up" : "middle-down", at);
        break;
      case "left-down":
      case "shift-down":
        buttons.pressLeft(event === "shift-down");
        break;
      case "right-down":
        if (buttons.pressRight(at !== undefined && !game.isOpen(at)) && at) game.rightClick(at);
        break;
      case "middle-down":
        buttons.pressMiddle();
        break;
      case "both-down":
        buttons.pressBoth();
        break;
      case "left-up":
        this.release("left", at);
        break;
      case "right-up":
        this.release("right", at);
        break;
      case "middle-up":
        this.release("middle", at);
        break;
      case "preflag":
        if (at) game.rightClick(at);
        break;
    }
  }

  /** Off the board a left or a right click is wasted, and a chord is nothing. */
  private release(button: MouseButton, at: Position | undefined): void {
    const { game } = this;
    const click = this.buttons.release(button);
    this.endsAtRelease = true;
    if (click === "wasted-right") game.countWastedClick("right");
    else if (click === "left" && !at) game.countWastedClick("left");
    else if (!click || !at) return;
    else if (click === "chord" || (this.leftChords && game.isOpen(at))) game.chord(at);
    else game.leftClick(at);
  }
}
