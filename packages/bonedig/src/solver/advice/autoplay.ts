import { isRecord, mustBe } from "@digfield/grid/internal";
import { checkArguments } from "../../arguments.ts";
import type { Yard } from "../../yard.ts";
import { hint } from "./hint.ts";

/**
 * Digs until every bone is found, from views alone, and always where {@link hint} would. A game that is over comes
 * back as it is.
 *
 * @example
 * ```ts
 * import { autoplay, Yard } from "@digfield/bonedig/solver";
 *
 * console.log(autoplay(Yard.create({ seed: "bot" })).status); // won
 * ```
 * @category Solver
 */
export function autoplay(game: Yard): Yard {
  checkArguments("autoplay", arguments, 1);
  if (!isRecord(game) || typeof game.view !== "function" || typeof game.dig !== "function") {
    throw mustBe("A game", "a Yard", game);
  }
  let yard: Yard = game;
  while (yard.status === "playing") {
    const advice = hint(yard.view());
    if (!advice) break;
    yard = yard.dig(advice.position).game;
  }
  return yard;
}
