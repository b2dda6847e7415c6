// What the German messages share.
import { formatChance, type Position } from "@digfield/grid";
import { type Grammar, grammarOf } from "../grammar.ts";

export const german: Grammar = /* @__PURE__ */ grammarOf("de");

/** Names a cell: "Zeile 2, Spalte 7". */
export function where({ row, column }: Position): string {
  return `Zeile ${row + 1}, Spalte ${column + 1}`;
}

/** Formats a probability for a sentence: "12 %", "unter 1 %". */
export function percent(chance: number): string {
  return formatChance(chance).replace("<", "unter ").replace(">", "über ").replace("%", "\u00a0%");
}
