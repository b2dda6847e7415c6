// Builds the escape sequences that draw on a terminal.

/**
 * The size of a terminal's window, in characters.
 * @category Screen
 */
export interface ScreenSize {
  /** The height. */
  rows: number;
  /** The width. */
  columns: number;
}

/** The contents of the screen. */
export interface Frame extends ScreenSize {
  lines: readonly string[];
}

const CSI = "\u001b[";

/** Switches to the alternate screen, hides the cursor, turns line wrapping off and turns bracketed paste on. */
export const ENTER_SCREEN = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
export const LEAVE_SCREEN = `${CSI}?2004l${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

/** Returns the output that replaces the line that the cursor is on. */
export function overwriteLine(line: string): string {
  return `\r${line}${CSI}K`;
}

/** Returns the output that turns one frame into the next. Only changed lines are written, to avoid flicker. */
export function redraw(before: Frame | undefined, { rows, columns, lines }: Frame): string {
  // A terminal may reflow its text when it is resized, so every line is then redrawn.
  const shown = before?.rows === rows && before.columns === columns ? before.lines : undefined;
  let changes = "";
  for (let row = 0; row < rows; row++) {
    const line = lines[row] ?? "";
    if (!shown || line !== (shown[row] ?? "")) changes += `${CSI}${row + 1};1H${CSI}2K${line}`;
  }
  // Terminals that support synchronized output show all the changes at once.
  return changes && `${CSI}?2026h${changes}${CSI}?2026l`;
}
