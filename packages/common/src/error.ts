/**
 * The `code` of a {@link DigfieldError}.
 *
 * | code | cause |
 * | --- | --- |
 * | `invalid-option` | An option or argument is unknown, of the wrong type or out of range. |
 * | `invalid-layout` | The rows of a layout are ragged or contain a character that the game does not have. |
 * | `invalid-text` | A board in text is unreadable or ambiguous. The message names the line. |
 * | `invalid-file` | A file of another program is damaged, of an unknown format, or of a game with other rules. |
 * | `invalid-view` | A value given as a view does not have a view's shape. |
 * | `invalid-game` | A game's definition lacks a member, or one of its functions threw or returned the wrong thing. |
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
  | "invalid-game"
  | "invalid-save"
  | "foreign-save"
  | "newer-save"
  | "out-of-bounds"
  | "cannot-fit"
  | "too-crowded"
  | "impossible-board"
  | "limit-exceeded"
  | "io-failed";

/** Identifies the errors of every copy of this class. Each package bundles one, in both of its module formats. */
const BRAND = /* @__PURE__ */ Symbol.for("digfield.error");

/**
 * The error that Digfield throws for an invalid call or input. Its message is one line, and is safe to print on a
 * terminal. A move that the rules refuse does not throw: it returns a `Move` with `ok: false`.
 * @category Errors
 */
export class DigfieldError extends Error {
  /** The kind of error, for programs to branch on. */
  readonly code: ErrorCode;
  /** For an ambiguous board in text, each way in which it could be read. */
  declare readonly readings?: readonly {
    /** A short description of the reading, suitable for a button. */
    label: string;
    /** The header that selects this reading. Put it on the first line of the text, and read that again. */
    header: string;
  }[];
  /** `"mines"` if a position was refused only because it does not state its number of mines. */
  declare readonly missing?: "mines";

  /** Creates an error. Control characters in the message are escaped. */
  constructor(code: ErrorCode, message: string) {
    super(printable(message));
    if (typeof code !== "string") throw mustBe("The code", "a string", code);
    this.name = "DigfieldError";
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** @internal Makes `instanceof` accept the errors of another copy of this class. A subclass accepts only its own. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this method, and `this` tells which asks.
    if (this !== DigfieldError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/**
 * Escapes control characters, line breaks and bidirectional marks as `\u001b` and so on, so that a terminal shows them
 * and does not act on them. Use it before you print any text from a user or a file.
 * @category Text
 */
export function printable(text: string): string {
  if (typeof text !== "string") throw mustBe("The text", "a string", text);
  return text.replace(
    /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Returns a short description of any value, for an error message. It never calls the value's own methods. */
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

/** Returns the error for an invalid value: "`name` must be `allowed`, not `value`." */
export function mustBe(
  name: string,
  allowed: string,
  value: unknown,
  code: ErrorCode = "invalid-option",
): DigfieldError {
  return new DigfieldError(code, `${name} must be ${allowed}, not ${describe(value)}.`);
}
