import fc from "fast-check";
import { expect } from "vitest";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1500);

const TOKENS = [
  ...[
    "",
    " ",
    "\n",
    "\r\n",
    "\t",
    ",",
    ";",
    '"',
    "\0",
    "\u00a0",
    "\ufeff",
    "\ud800",
    "🦴",
    "%",
    "&",
    "=",
    "#",
  ],
  ...["\x1b[2J", "\x1b]0;title\x07", "\x9b31m", "\u202e", "<img src=x onerror=alert(1)>"],
  ...[
    "__proto__",
    "constructor",
    "toString",
    "NaN",
    "-1",
    "0",
    "1",
    "9",
    "1.5",
    "1e999",
    "99999999999999999999",
  ],
  ...[".", "!", "X", "o", "T", "F", "1/1", "8/8", "/", "{", "}", "[", "]", ":", "(", ")", "```"],
];
const VALUES = [
  null,
  true,
  -1,
  0,
  1,
  1.5,
  1e9,
  2 ** 53,
  [],
  {},
  [[]],
  JSON.parse('{"__proto__":{"polluted":1}}'),
  ...TOKENS,
];

/** The samples with a few edits each: a stretch is replaced by a troublesome token, or by another stretch. */
export function damagedText(...samples) {
  const edit = fc.tuple(fc.nat(), fc.nat(6), fc.oneof(fc.constantFrom(...TOKENS), fc.nat()));
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 })).map(([sample, edits]) =>
    edits.reduce((text, [where, length, put]) => {
      const at = where % (text.length + 1);
      const piece = typeof put === "string" ? put : text.slice(put % (text.length + 1)).slice(0, put % 40);
      return text.slice(0, at) + piece + text.slice(at + length);
    }, sample),
  );
}

/** Copies of the samples with a few values, at any depth, replaced or taken out. */
export function damagedJson(...samples) {
  const change = (value, [step, ...path], put) => {
    const keys = typeof value === "object" && value ? Object.keys(value) : [];
    if (step === undefined || keys.length === 0) return put;
    const key = keys[step % keys.length];
    return Array.isArray(value)
      ? value.with(Number(key), change(value[key], path, put))
      : { ...value, [key]: change(value[key], path, put) };
  };
  const edit = fc.tuple(
    fc.array(fc.nat(99), { minLength: 1, maxLength: 4 }),
    fc.constantFrom(undefined, ...VALUES),
  );
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 2 }))
    .map(([sample, edits]) => edits.reduce((value, [path, put]) => change(value, path, put), sample));
}

/** Expects nothing in a text that a terminal would obey, but for line breaks. */
export function expectPlain(text) {
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202a-\u202e]/u);
}

/**
 * Gives many inputs to `read`, which checks its own result. All that it may throw is a DigfieldError of one plain
 * line. It returns false for a refusal that it did not throw. Both outcomes must turn up.
 */
export async function fuzz(inputs, read) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      outcomes.add((await read(input)) !== false);
    } catch (error) {
      if (error.name !== "DigfieldError") throw error;
      expect(error.message).toMatch(/^.{10,600}$/);
      expectPlain(error.message);
      outcomes.add(false);
    }
  });
  await fc.assert(property, { numRuns: RUNS });
  expect([outcomes.size, Object.keys(Object.prototype), Object.keys(Array.prototype)]).toEqual([2, [], []]);
}
