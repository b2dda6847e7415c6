import { checkChoice, describe, hasHiddenState, isRecord, mustBe } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Engine, View } from "../engines/engine.ts";
import { checkMessages, type Messages } from "../locales/messages.ts";
import { battleship } from "./battleship.ts";
import { bonedig } from "./bonedig.ts";
import { completed } from "./define-game.ts";
import type { Game } from "./game.ts";
import { minesweeper } from "./minesweeper.ts";
import { OWN_FORMAT } from "./own/save.ts";
import { type Rules, rulesOf } from "./rules.ts";
import { truefalse } from "./truefalse.ts";

/**
 * The description of each of Digfield's own games, in the order for a menu.
 *
 * @example
 * ```ts
 * import { GAMES } from "@digfield/play";
 *
 * for (const { title, settings } of GAMES) console.log(title, settings.map(({ name }) => name));
 * ```
 * @category Games
 */
export const GAMES: readonly Game[] = Object.freeze([
  completed(bonedig),
  completed(truefalse),
  completed(minesweeper),
  completed(battleship),
]);

/**
 * Returns {@link GAMES} in the words of a catalogue, for a menu in another language.
 * @category Games
 */
export function gamesIn(messages: Messages): Game[] {
  checkMessages(messages);
  return GAMES.map((game) => rulesOf(game).gameIn(messages));
}

/** Returns the rules of a game, which is given by its description or by the name of one of ours. The default is True/False (T12). */
export function definitionOf(game: unknown = truefalse.name): Rules {
  if (isRecord(game)) {
    if (hasHiddenState(game) && "settings" in game && "tools" in game)
      return rulesOf(game as unknown as Game);
    throw mustBe("game", "a name, or what defineGame returns", game);
  }
  const names = GAMES.map(({ name }) => name);
  return rulesOf(GAMES[names.indexOf(checkChoice("game", game, names))]);
}

/** Returns the game that a view of this engine belongs to. */
export function definitionOfView(engine: Engine, view: View): Rules {
  return GAMES.map(rulesOf).filter(
    (rules) => rules.engine?.format === engine.format && rules.owns?.(view),
  )[0];
}

/** Returns the engine whose format a save names. */
export function engineOfSave(saved: unknown): Engine {
  const { format, game } = isRecord(saved) ? saved : ({} as Record<string, unknown>);
  const engine = GAMES.map((ours) => rulesOf(ours).engine).find((known) => known?.format === format);
  if (engine) return engine;
  if (format === OWN_FORMAT.name)
    throw new DigfieldError(
      "foreign-save",
      `This is a save of the game ${describe(game)}, which opens only with that game's definition.`,
    );
  const found = format === undefined ? "it names no format" : `its format is ${describe(format)}`;
  throw new DigfieldError("foreign-save", `This is not a Digfield save: ${found}.`);
}
