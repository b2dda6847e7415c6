// The escape sequences that draw on a terminal, as plain strings.

/**
 * The size of a terminal's window, in characters.
 * @category Screen
 */
export interface ScreenSize {
  /** Its height. */
  rows: number;
  /** Its width. */
  columns: number;
}

/** What is on the screen. */
export interface Frame extends ScreenSize {
  lines: readonly string[];
}

const CSI = "\u001b[";

/** Switches to the second screen, hides the cursor, and cuts long lines short in place of wrapping them. */
export const ENTER_SCREEN = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
export const LEAVE_SCREEN = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

/** Asks the terminal to mark the start and the end of a paste, and to stop that. */
export const MARK_PASTES = `${CSI}?2004h`;
export const UNMARK_PASTES = `${CSI}?2004l`;

/** Replaces the line that the cursor is on. */
export function overwrite(line: string): string {
  return `\r${line}${CSI}K`;
}

/** What turns one frame into the next. Only lines that differ are written, so nothing flickers. */
export function redraw(before: Frame | undefined, { rows, columns, lines }: Frame): string {
  // A terminal may move its text about when it is resized, so after that no line can be trusted.
  const shown = before?.rows === rows && before.columns === columns ? before.lines : undefined;
  let changes = "";
  for (let row = 0; row < rows; row++) {
    const line = lines[row] ?? "";
    if (!shown || line !== (shown[row] ?? "")) changes += `${CSI}${row + 1};1H${CSI}2K${line}`;
  }
  // Terminals that know this pair show all that lies between at once.
  return changes && `${CSI}?2026h${changes}${CSI}?2026l`;
}
