import { DigfieldError, describe, type ErrorCode, mustBe } from "../error.ts";
import { nearestOf } from "./nearest.ts";

/** Whether a value is an object with named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Throws unless `typeof value` is `type`. */
export function checkType(name: string, value: unknown, type: "string" | "boolean" | "function"): void {
  if (typeof value !== type) throw mustBe(name, `a ${type}`, value);
}

/** Throws unless the value is an object with named fields. */
export function checkRecord(name: string, value: unknown): void {
  if (!isRecord(value)) throw mustBe(name, "an object", value);
}

/** Throws unless `list` is an array whose items all pass `isItem`. `allowed` describes a valid item. */
export function checkList(
  name: string,
  list: unknown,
  allowed: string,
  isItem: (item: unknown) => boolean,
): void {
  if (!Array.isArray(list)) throw mustBe(name, "an array", list);
  const index = list.findIndex((item) => !isItem(item));
  if (index >= 0) throw mustBe(`${name}[${index}]`, allowed, list[index]);
}

/** Throws unless `options` is an object whose names are all in `known`. The error suggests the nearest known name. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  checkRecord("The options", options);
  for (const name in options as object) {
    if (known.includes(name)) continue;
    const nearest = nearestOf(name, known);
    const suggestion = nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
    throw new DigfieldError(
      "invalid-option",
      `There is no option ${describe(name)}.${suggestion} Use ${known.join(", ")}.`,
    );
  }
}

/**
 * Returns the value if it is an integer in range. Otherwise throws, with the code `tooBig` for an integer above the
 * range, and `wrong` for anything else.
 */
export function checkWhole(
  name: string,
  value: unknown,
  least: number,
  most = Number.POSITIVE_INFINITY,
  wrong: ErrorCode = "invalid-option",
  tooBig: ErrorCode = wrong,
): number {
  const whole = typeof value === "number" && Number.isInteger(value);
  if (whole && value >= least && value <= most) return value + 0;
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of ${least} or more`;
  throw mustBe(name, `a whole number ${range}`, value, whole && value > most ? tooBig : wrong);
}

/** Returns a board's number of rows or columns. Throws `limit-exceeded` if it is over the documented limit. */
export function checkSide(
  name: string,
  value: unknown,
  limit: number,
  wrong: ErrorCode = "invalid-option",
): number {
  return checkWhole(name, value, 1, limit, wrong, "limit-exceeded");
}

/** Returns the value if it is one of the choices, and throws otherwise. */
export function checkChoice<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
  code?: ErrorCode,
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw mustBe(name, `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`, value, code);
}

/** Returns the rows of a layout. Throws unless they are strings of equal length, within the size limit. */
export function checkLayout(layout: unknown, limit: number): string[] {
  const code = "invalid-layout";
  if (!Array.isArray(layout)) throw mustBe("A layout", "an array of strings", layout, code);
  checkSide("The number of rows in a layout", layout.length, limit, code);
  for (const [index, row] of layout.entries()) {
    const name = `Row ${index + 1} of the layout`;
    if (typeof row !== "string") throw mustBe(name, "a string", row, code);
    checkSide("The number of columns in a layout", row.length, limit, code);
    if (row.length !== layout[0].length) {
      throw new DigfieldError(code, `${name} has ${row.length} cells, but row 1 has ${layout[0].length}.`);
    }
  }
  return layout;
}

/**
 * Throws unless a value has these methods of a game's class. `instanceof` would not do, since a program may hold games
 * from both the ES module and the CommonJS build.
 */
export function checkGame<Game>(game: Game, className: string, methods: (keyof Game)[]): void {
  if (methods.some((method) => typeof game?.[method] !== "function"))
    throw mustBe("The game", `a ${className}`, game);
}
