// Turns what a terminal in raw mode sends into the names of keys.

/**
 * A key that was pressed: one of these names, `ctrl+` and a letter, or the character itself, such as `a`, `A`
 * or `?`. `resize` is no key: it says that the window has a new size, and needs drawing again. Nor is
 * `paste`, which stands for all that was pasted into a screen that asked for that.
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

const ESCAPE = "\u001b";
export const CTRL_C = "\u0003";

/** What a terminal sends around a paste, once it has been asked to. */
const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;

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
  if (isPasting(text)) return pasteLength(text) === undefined;
  return text === ESCAPE || (text[0] === ESCAPE && SEQUENCE.exec(text.slice(1, 40))?.[2] === "");
}

/** How long the paste is that a text starts with, once it is all there. Ctrl-C ends one whose end was lost. */
function pasteLength(text: string): number | undefined {
  if (text.includes(PASTE_END)) return text.indexOf(PASTE_END) + PASTE_END.length;
  return text.includes(CTRL_C) ? text.indexOf(CTRL_C) : undefined;
}

/** Whether a text is the start of a paste, whose rest is worth any wait. */
export function isPasting(text: string): boolean {
  return text.startsWith(PASTE_START);
}

/** The first key of a text, and the characters that it takes up. One with no name, such as F5, has no `key`. */
export function firstKey(text: string): { key: Key | undefined; length: number } {
  if (isPasting(text)) return { key: "paste", length: pasteLength(text) ?? text.length };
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
  const control =
    code >= 1 && code <= 28 ? `ctrl+${String.fromCharCode(code + 64).toLowerCase()}` : undefined;
  const key = CHARACTERS.get(character) ?? control ?? (/\p{Cc}/u.test(character) ? undefined : character);
  return { key, length: character.length };
}
