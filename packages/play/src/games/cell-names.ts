import { capitalize, describePosition } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";
import type { Game } from "./game.ts";

/** Names a cell at the start of a sentence: "Row 2, column 7". */
export function where(at: Position): string {
  return capitalize(describePosition(at));
}

/** Names a cell as the game does: "G2" or "row 2, column 7". */
export function nameOf({ lettered }: Game, at: Position): string {
  return lettered ? formatLettered(at) : describePosition(at);
}
