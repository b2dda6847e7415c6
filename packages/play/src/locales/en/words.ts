// What the English messages share.
import { capitalize, describePosition } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { type Grammar, grammarOf } from "../grammar.ts";

/** British lists have no comma before the "and". */
export const english: Grammar = /* @__PURE__ */ grammarOf("en-GB");

/** Names a cell at the start of a sentence: "Row 2, column 7". */
export function where(at: Position): string {
  return capitalize(describePosition(at));
}
