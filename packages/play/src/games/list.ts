import { checkChoice } from "@digfield/common";
import type { Engine, View } from "../engines/engine.ts";
import { battleship } from "./battleship.ts";
import { bonedig } from "./bonedig.ts";
import type { Definition } from "./definition.ts";
import type { Game } from "./game.ts";
import { minesweeper } from "./minesweeper.ts";
import { truefalse } from "./truefalse.ts";

/** A game that is added here is in the command, the page and the elements. */
export const DEFINITIONS: readonly Definition[] = [bonedig, truefalse, minesweeper, battleship];

/**
 * Every game, in the order for a menu.
 *
 * @example
 * ```ts
 * import { GAMES } from "@digfield/play";
 *
 * for (const { title, settings } of GAMES) console.log(title, settings.map(({ name }) => name));
 * ```
 * @category Games
 */
export const GAMES: readonly Game[] = frozen(DEFINITIONS.map(({ game }) => game));

/** The game of a name. With none it is True/False, on which a program starts (T12). */
export function definitionOf(name: unknown = truefalse.game.name): Definition {
  const names = GAMES.map((game) => game.name);
  return DEFINITIONS[names.indexOf(checkChoice("game", name, names))];
}

/** The game that a view of this engine is of. */
export function definitionOfView(engine: Engine, view: View): Definition {
  return DEFINITIONS.filter((definition) => definition.engine === engine && definition.owns(view))[0];
}

/** Every match shares these, so one caller must not be able to change them for another. */
function frozen<T>(value: T): T {
  if (typeof value === "object") for (const part of Object.values(Object.freeze(value) ?? {})) frozen(part);
  return value;
}
