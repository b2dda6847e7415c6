// A user's functions are wrapped, so that a fault in one is reported by its name, and never reaches a screen or a save.
import { isRecord, mustBe, printable } from "@digfield/common";
import type { Definition } from "../definition.ts";
import { OPTIONAL } from "./check-definition.ts";
import { resultError, thrownError } from "./errors.ts";

type Check = [allowed: string, isRight: (result: unknown) => boolean];

/** A state may come from a save, so a control character in it must not reach a terminal through a tile or a sentence. */
const isText = (value: unknown): boolean => typeof value === "string" && printable(value) === value;
const isListOf = (list: unknown, isItem: (item: unknown) => boolean): list is unknown[] =>
  Array.isArray(list) && Array.from(list).every(isItem);
const isGridOf = (rows: unknown, isCell: (cell: unknown) => boolean): boolean =>
  isListOf(
    rows,
    (row) => isListOf(row, isCell) && row.length > 0 && row.length === (rows as unknown[][])[0].length,
  ) && rows.length > 0;
const isTile = (tile: unknown): boolean =>
  isRecord(tile) && typeof tile.open === "boolean" && [tile.look, tile.text, tile.spoken].every(isText);
const isAdvice = (advice: unknown): boolean =>
  isRecord(advice) &&
  isText(advice.text) &&
  isRecord(advice.position) &&
  [advice.position.row, advice.position.column].every(Number.isInteger);
const isChance = (chance: unknown): boolean =>
  chance === null || (typeof chance === "number" && chance >= 0 && chance <= 1);

const TEXT: Check = ["a string of one line, with no control character", isText];
const TILES: Check = [
  "rows of equal length, of tiles with a look, open, a text and spoken, each without control characters",
  (rows) => isGridOf(rows, isTile),
];

const CHECKS: Partial<Record<keyof Definition<unknown>, Check>> = {
  deal: ["a state", (state) => state !== undefined],
  status: ['"playing", "won" or "lost"', (status) => ["playing", "won", "lost"].includes(status as string)],
  tiles: TILES,
  finalTiles: TILES,
  counters: [
    "a list of counters, each with a label and a value as strings",
    (list) =>
      isListOf(list, (counter) => isRecord(counter) && isText(counter.label) && isText(counter.value)),
  ],
  narrate: TEXT,
  refusalText: TEXT,
  goal: TEXT,
  progress: TEXT,
  endingText: TEXT,
  describe: TEXT,
  translate: ["a description", isRecord],
  solution: [
    "a title and rows of strings",
    (map) => isRecord(map) && isText(map.title) && isGridOf(map.cells, isText),
  ],
  hint: ["a position and a text", (hint) => hint === undefined || isAdvice(hint)],
  odds: [
    "chances, with a grid of probabilities for each layer",
    (odds) => isRecord(odds) && isListOf(odds.chances, (layer) => isGridOf(layer, isChance)),
  ],
  review: [
    "a summary, and moves that each have a position and a text",
    (review) => isRecord(review) && isText(review.summary) && isListOf(review.moves, isAdvice),
  ],
};

/** Throws unless a value from elsewhere, such as a server, is what a definition's function may return. */
export function checkResult(member: "tiles" | "finalTiles" | "counters", result: unknown): void {
  const [allowed, isRight] = CHECKS[member] as Check;
  if (!isRight(result)) throw mustBe(member, allowed, result);
}

/** Returns a copy of a definition whose functions throw `invalid-game` if they throw or return the wrong thing. */
export function guarded(definition: Definition<unknown>): Definition<unknown> {
  const wrapped = (["deal", "play", "status", "tiles", ...OPTIONAL] as const).flatMap((member) => {
    const original = definition[member] as ((...args: unknown[]) => unknown) | undefined;
    const [allowed, isRight] = CHECKS[member] ?? [];
    const call = (...args: unknown[]): unknown => {
      let result: unknown;
      try {
        result = original?.apply(definition, args);
      } catch (error) {
        throw thrownError(definition.name, member, error);
      }
      if (allowed && !isRight?.(result)) throw resultError(definition.name, member, allowed, result);
      return result;
    };
    return original ? [[member, call]] : [];
  });
  return { ...definition, ...Object.fromEntries(wrapped) };
}
