// The mouse's state machine, which turns the presses and releases of every format into clicks.
import type { Position } from "@digfield/grid";
import type { Recording } from "./recording.ts";

type Button = "left" | "right" | "middle";

/** What a file can record. Some say only that a button changed, or that both are down. */
export type MouseEvent =
  "move" | `${Button}-${"down" | "up" | "change"}` | "shift-down" | "both-down" | "preflag";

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
  private left = false;
  private right = false;
  private middle = false;
  /** What releasing the left button alone will do. It does nothing if it is the second release of a chord. */
  private leftRelease: "click" | "chord" | "nothing" = "click";
  /** Whether the right button went down on an open cell or off the board. That is a wasted click, unless it turns into a chord. */
  private rightWasted = false;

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

  /** Off the board a left or a right click is wasted, and a chord is nothing. */
  private act(event: MouseEvent, at: Position | undefined): void {
    switch (event) {
      case "left-change":
        this.act(this.left ? "left-up" : "left-down", at);
        break;
      case "right-change":
        this.act(this.right ? "right-up" : "right-down", at);
        break;
      case "middle-change":
        this.act(this.middle ? "middle-up" : "middle-down", at);
        break;
      case "left-down":
      case "shift-down":
        this.left = true;
        this.leftRelease = event === "shift-down" ? "chord" : "click";
        break;
      case "both-down":
        this.left = true;
        this.right = true;
        break;
      case "left-up":
        this.releaseLeft(at);
        break;
      case "right-down":
        this.pressRight(at);
        break;
      case "right-up":
        this.releaseRight(at);
        break;
      case "middle-down":
        this.middle = true;
        break;
      case "middle-up":
        this.middle = false;
        this.endsAtRelease = true;
        this.chord(at);
        break;
      case "preflag":
        if (at) this.game.rightClick(at);
        break;
    }
  }

  private releaseLeft(at: Position | undefined): void {
    if (this.right || this.leftRelease === "chord") this.chord(at);
    else if (this.leftRelease === "click") {
      if (!at) this.game.countWastedClick("left");
      else if (this.leftChords && this.game.isOpen(at)) this.chord(at);
      else this.game.leftClick(at);
    }
    this.left = false;
    this.endsAtRelease = true;
    this.leftRelease = "click";
  }

  private pressRight(at: Position | undefined): void {
    this.right = true;
    if (this.left) return;
    if (!at || this.game.isOpen(at)) this.rightWasted = true;
    else this.game.rightClick(at);
  }

  private releaseRight(at: Position | undefined): void {
    if (this.left && this.right) {
      this.chord(at);
      this.leftRelease = "nothing";
    } else if (this.rightWasted) this.game.countWastedClick("right");
    this.right = false;
    this.endsAtRelease = true;
    this.rightWasted = false;
  }

  private chord(at: Position | undefined): void {
    this.rightWasted = false;
    if (at) this.game.chord(at);
  }
}
