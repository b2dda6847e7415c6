// The rules by which Minesweeper programs turn presses and releases into clicks. Replays and the board both follow them.

export type MouseButton = "left" | "right" | "middle";

/** What a release completes. A `wasted-right` is a right click that began where no flag can go. */
export type ReleaseClick = "left" | "chord" | "wasted-right";

/** The state machine of a mouse's three buttons. It knows nothing of cells: a click acts where the caller's mouse is. */
export class MouseButtons {
  private readonly held = { left: false, right: false, middle: false };
  /** What releasing the left button alone will do. It does nothing if it is the second release of a chord. */
  private leftRelease: "left" | "chord" | undefined = "left";
  /** Whether the right button's release will be a wasted click. It is not, once the press has turned into a chord. */
  private rightWasted = false;

  /** The click that is under way, which decides which cells look pressed. */
  get pending(): "left" | "chord" | undefined {
    const { left, right, middle } = this.held;
    if (middle || (left && right)) return "chord";
    return left ? this.leftRelease : undefined;
  }

  isHeld(button: MouseButton): boolean {
    return this.held[button];
  }

  /** With Shift, the left button chords. */
  pressLeft(withShift = false): void {
    this.held.left = true;
    this.leftRelease = withShift ? "chord" : "left";
  }

  /** Returns whether the press sets or lifts a flag, which it does at once. */
  pressRight(onCoveredCell: boolean): boolean {
    this.held.right = true;
    if (this.held.left) return false;
    this.rightWasted ||= !onCoveredCell;
    return onCoveredCell;
  }

  pressMiddle(): void {
    this.held.middle = true;
  }

  /** Holds the left and right buttons, for a recording that does not say which went down first. */
  pressBoth(): void {
    this.held.left = true;
    this.held.right = true;
  }

  /** Returns the click that the release completes, if any. */
  release(button: MouseButton): ReleaseClick | undefined {
    const click = this.clickAtRelease(button);
    if (button === "left") this.leftRelease = "left";
    else if (button === "right" && click === "chord") this.leftRelease = undefined;
    if (button === "right" || click === "chord") this.rightWasted = false;
    this.held[button] = false;
    return click;
  }

  private clickAtRelease(button: MouseButton): ReleaseClick | undefined {
    const { left, right } = this.held;
    if (button === "middle") return "chord";
    if (button === "left") return right ? "chord" : this.leftRelease;
    if (left && right) return "chord";
    return this.rightWasted ? "wasted-right" : undefined;
  }
}
