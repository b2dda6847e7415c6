import { setHiddenState } from "@digfield/common";
import { type Move, Random } from "@digfield/grid";
import type { Engine, EngineGame } from "../engines/engine.ts";
import { en } from "../locales/en/index.ts";
import type { Messages } from "../locales/messages.ts";
import type { Definition } from "./definition.ts";
import { gameOf } from "./description.ts";
import type { Game } from "./game.ts";
import { checkDefinition } from "./own/check-definition.ts";
import { guarded } from "./own/guarded.ts";
import { stateBoards } from "./own/state-boards.ts";
import type { Boards, Rules } from "./rules.ts";

/**
 * Defines a game of your own, for {@link Match.create}, `<digfield-game>` and the command. It gets undo, redo, saves,
 * the clock and JSON lines. Throws `invalid-game` for a definition that lacks a member. If one of its functions throws
 * later, or returns something else than it should, that is an `invalid-game` error too, which names the function.
 *
 * @example
 * ```ts
 * import { defineGame, Match } from "@digfield/play";
 *
 * const find = defineGame({
 *   name: "find",
 *   title: "Find the Coin",
 *   deal: (_, random) => ({ coin: random.below(5), lifted: [] as number[] }),
 *   play: ({ coin, lifted }, _, { column }) => (lifted.includes(column) ? undefined : { coin, lifted: [...lifted, column] }),
 *   status: ({ coin, lifted }) => (lifted.includes(coin) ? "won" : "playing"),
 *   tiles: ({ coin, lifted }) => [
 *     [0, 1, 2, 3, 4].map((cup) =>
 *       lifted.includes(cup)
 *         ? { look: "lifted", open: true, text: cup === coin ? "$" : "o", spoken: cup === coin ? "coin" : "empty" }
 *         : { look: "cup", open: false, text: "", spoken: "cup" },
 *     ),
 *   ],
 * });
 * console.log(Match.create({ game: find, seed: 1 }).play("reveal", { row: 0, column: 2 }).game.played); // 1
 * ```
 * @returns The game's description, which stands for the game wherever a `game` is asked for.
 * @category Your own game
 */
export function defineGame<State, Seen = State>(definition: Definition<State, Seen>): Game {
  const given = definition as Definition<unknown>;
  checkDefinition(given);
  return completed(guarded(given));
}

/** Returns the game of a definition that needs no checking, as Digfield's own do not. */
export function completed<State, Seen>(definition: Definition<State, Seen>): Game {
  const members = definition as Definition<unknown>;
  const translated = new WeakMap<Messages, Game>();
  const gameIn = (messages: Messages): Game => {
    const known = translated.get(messages);
    if (known) return known;
    const game = gameOf(members, messages);
    setHiddenState(game, rules);
    translated.set(messages, frozen(game));
    return game;
  };
  const boards = members.engine ? engineBoards(members, members.engine) : stateBoards(members);
  const rules = { ...members, boards, gameIn } as Rules;
  rules.game = gameIn(en);
  return rules.game;
}

/** An engine's games keep their own history, so each state is its own board. */
function engineBoards({ deal, play }: Definition<unknown>, { moves }: Engine): Boards {
  return {
    deal: (settings, seed, like) => deal(settings, new Random(seed), { seed, like }) as EngineGame,
    move: (board, kind, at) => play(board, kind, at) as Move<EngineGame, string>,
    moves,
    turns: () => [],
    stateOf: (board) => board,
  };
}

/** Freezes a value deeply. Every match shares the descriptions, so no caller may change them. */
function frozen<T>(value: T): T {
  if (typeof value === "object") for (const part of Object.values(Object.freeze(value) ?? {})) frozen(part);
  return value;
}
