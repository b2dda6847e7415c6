// Turns what a terminal in raw mode sends into the names of keys.

/**
 * A key that was pressed: one of these names, `ctrl+` and a letter, or the character itself, such as `a`, `A`
 * or `?`. `resize` is no key: it says that the window has a new size, and needs drawing again.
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
  | (string & {});

const ESCAPE = "\u001b";

const CHARACTERS = new Map<string, Key>([
  ["\r", "enter"],
  ["\n", "enter"],
  ["\r\n", "enter"],
  [" ", "space"],
  ["\t", "tab"],
  ["\b", "backspace"],
  ["\u007f", "backspace"],
  [ESCAPE, "escape"],
]);

/** An escape sequence is known by its last letter, or by its first number where it ends in `~`. */
const SEQUENCES = new Map<string, Key>(
  Object.entries({
    A: "up",
    B: "down",
    C: "right",
    D: "left",
    H: "home",
    F: "end",
    1: "home",
    3: "delete",
    4: "end",
    5: "pageup",
    6: "pagedown",
    7: "home",
    8: "end",
  }),
);

/** What follows the escape character. The Linux console starts its function keys with two brackets. */
const SEQUENCE = /^(?:\[\[?|O)([0-?]{0,30})([@-~]|$)/;

/** Whether more may be on its way to finish the escape sequence that a text consists of. */
export function isUnfinished(text: string): boolean {
  return text === ESCAPE || (text[0] === ESCAPE && SEQUENCE.exec(text.slice(1, 40))?.[2] === "");
}

/** The first key of a text, and the characters that it takes up. One with no name, such as F5, has no `key`. */
export function firstKey(text: string): { key: Key | undefined; length: number } {
  const sequence = text[0] === ESCAPE && SEQUENCE.exec(text.slice(1, 40));
  if (sequence) {
    const [whole, numbers, last] = sequence;
    const key = whole.startsWith("[[")
      ? undefined
      : SEQUENCES.get(last === "~" ? numbers.split(";")[0] : last);
    return { key, length: 1 + whole.length };
  }
  const [character] = text.startsWith("\r\n") ? ["\r\n"] : text;
  const code = character.charCodeAt(0);
  const control = code >= 1 && code <= 26 ? `ctrl+${String.fromCharCode(code + 96)}` : undefined;
  const key = CHARACTERS.get(character) ?? control ?? (/\p{Cc}/u.test(character) ? undefined : character);
  return { key, length: character.length };
}
