/**
 * A key that was pressed: one of these names, `ctrl+` followed by a letter, or the typed character, such as `a`, `A`
 * or `?`. Two values are events rather than keys. `resize` means that the window has changed size and should be
 * redrawn, and `paste` replaces all the text of one paste.
 * @category Screen
 */
export type Key =
  | "up"
  | "down"
  | "left"
  | "right"
  | "home"
  | "end"
  | "pageup"
  | "pagedown"
  | "enter"
  | "space"
  | "tab"
  | "backspace"
  | "delete"
  | "escape"
  | "resize"
  | "paste"
  | (string & {});

/** Takes a terminal's input one character at a time, and reports each complete key to a callback. */
export type KeyDecoder = (character: string) => void;

export const ESCAPE = "\u001b";
export const CTRL_C = "\u0003";

/** How long to wait for the rest of an escape sequence before its first character counts as the Escape key. */
export const ESCAPE_TIMEOUT_MS = 50;
