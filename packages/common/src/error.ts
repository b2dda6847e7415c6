/**
 * Why a call was wrong.
 *
 * | code | cause |
 * | --- | --- |
 * | `invalid-option` | An option or argument is unknown, of the wrong type or out of range. |
 * | `invalid-layout` | The rows of a layout are ragged or hold something that is no part of the game. |
 * | `invalid-text` | A board in text is unreadable or ambiguous. The message names the line. |
 * | `invalid-file` | A file of another program is damaged, of an unknown format, or of a game with other rules. |
 * | `invalid-view` | A value given as a view does not have a view's shape. |
 * | `invalid-save` | A save is damaged. |
 * | `foreign-save` | A value is not a save of this game. |
 * | `newer-save` | A save comes from a later format version. |
 * | `out-of-bounds` | A grid was asked about a position that is not on it. |
 * | `cannot-fit` | It is proven that the lines or flags do not fit on the board. |
 * | `too-crowded` | The search for a board gave up, with no proof that none exists. |
 * | `impossible-board` | No layout fits what a board shows. |
 * | `limit-exceeded` | A board, a file or a line of input is past a documented limit. |
 * | `io-failed` | A file or a stream could not be read or written. |
 * @category Errors
 */
export type ErrorCode =
  | "invalid-option"
  | "invalid-layout"
  | "invalid-text"
  | "invalid-file"
  | "invalid-view"
  | "invalid-save"
  | "foreign-save"
  | "newer-save"
  | "out-of-bounds"
  | "cannot-fit"
  | "too-crowded"
  | "impossible-board"
  | "limit-exceeded"
  | "io-failed";

/** Marks the errors of every copy of this module. A program may load both the ES module and the CommonJS one. */
const BRAND = /* @__PURE__ */ Symbol.for("digfield.error");

/**
 * What a wrong call throws. Its message is one line, and safe to print on a terminal.
 * A refused move is no error: see {@link Move}.
 * @category Errors
 */
export class DigfieldError extends Error {
  /** The kind of mistake, for programs to branch on. */
  readonly code: ErrorCode;
  /** Where a text can be read in several ways, each of them. */
  declare readonly readings?: readonly {
    /** The reading in a few words, as for a button. */
    label: string;
    /** The line that chooses it, when put first in the text. */
    header: string;
  }[];
  /** Where a position is refused only because it does not give its total of mines, `"mines"`. */
  declare readonly missing?: "mines";

  /** Makes an error. Control characters in the message are spelled out. */
  constructor(code: ErrorCode, message: string) {
    super(printable(message));
    if (typeof code !== "string") throw mustBe("The code", "a string", code);
    this.name = "DigfieldError";
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** @internal Lets `instanceof` know the errors of another copy. A subclass knows only its own. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this method, and `this` tells which asks.
    if (this !== DigfieldError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/**
 * Spells out the characters that a terminal would obey rather than show, line breaks included.
 * Pass anything from a user or a file through it before printing.
 * @category Text
 */
export function printable(text: string): string {
  if (typeof text !== "string") throw mustBe("The text", "a string", text);
  return text.replace(
    /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A short account of any value for a message. It never calls the value's own methods. */
export function describe(value: unknown): string {
  if (typeof value === "string")
    return printable(`"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return "a bigint";
  if (typeof value !== "object" || value === null) return String(value);
  const { row, column } = value as Record<string, unknown>;
  return typeof row === "number" && typeof column === "number"
    ? `{ row: ${row}, column: ${column} }`
    : "an object";
}

/** The error for a value that is not what it must be. */
export function mustBe(
  name: string,
  allowed: string,
  value: unknown,
  code: ErrorCode = "invalid-option",
): DigfieldError {
  return new DigfieldError(code, `${name} must be ${allowed}, not ${describe(value)}.`);
}
