import { checkChoice, describe, isRecord } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Engine, View } from "../engines/engine.ts";
import { battleship } from "./battleship.ts";
import { bonedig } from "./bonedig.ts";
import type { Definition } from "./definition.ts";
import type { Game } from "./game.ts";
import { minesweeper } from "./minesweeper.ts";
import { truefalse } from "./truefalse.ts";

/** Adding a game here adds it to the command, the page and the elements. Its options' type goes in `options.ts`. */
const DEFINITIONS: readonly Definition[] = [bonedig, truefalse, minesweeper, battleship];

/**
 * The description of every game, in the order for a menu.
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

/** Returns the game with this name. The default is True/False (T12). */
export function definitionOf(name: unknown = truefalse.game.name): Definition {
  const names = GAMES.map((game) => game.name);
  return DEFINITIONS[names.indexOf(checkChoice("game", name, names))];
}

/** Returns the game that a view of this engine belongs to. */
export function definitionOfView(engine: Engine, view: View): Definition {
  return DEFINITIONS.filter((definition) => definition.engine === engine && definition.owns(view))[0];
}

/** Returns the engine whose format a save names. */
export function engineOfSave(saved: unknown): Engine {
  const format = isRecord(saved) ? saved.format : undefined;
  const definition = DEFINITIONS.find(({ engine }) => engine.format === format);
  if (definition) return definition.engine;
  const found = format === undefined ? "it names no format" : `its format is ${describe(format)}`;
  throw new DigfieldError("foreign-save", `This is not a Digfield save: ${found}.`);
}

/** Freezes a value deeply. Every match shares the descriptions, so no caller may change them. */
function frozen<T>(value: T): T {
  if (typeof value === "object") for (const part of Object.values(Object.freeze(value) ?? {})) frozen(part);
  return value;
}
