import { formatLettered, type Position } from "@digfield/grid";
import type { Messages } from "../locales/messages.ts";
import type { Game } from "./game.ts";

/** Names a cell as the game does: "G2" or "row 2, column 7". */
export function nameOf({ lettered }: Pick<Game, "lettered">, at: Position, messages: Messages): string {
  return lettered ? formatLettered(at) : messages.match.cell(at);
}
