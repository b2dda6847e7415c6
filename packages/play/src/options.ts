// Each game's options as the compiler sees them. At run time they are checked against the game's `settings`, and
// `test/options.test.ts` checks that the two agree.
import type { Seed } from "@digfield/grid";
import type { Technique } from "@digfield/truefalse";
import type { Game } from "./games/game.ts";
import type { SettingValue } from "./games/settings.ts";

/**
 * The options of {@link Match.create} that set the shape of a board of Minesweeper or True/False. For holes or your own
 * offsets, deal a `Field` with a `shape`, and pass its save to {@link Match.load}.
 * @category Options
 */
export interface ShapeOptions {
  /**
   * Which cells are neighbours: the 8 around, the 6 around a hexagon, the 4 that share an edge, or the 8 a knight's move
   * away.
   * @defaultValue `"square"`
   */
  neighbours?: "square" | "hex" | "orthogonal" | "knight";
  /**
   * Whether opposite edges meet. A wrapped hex board must have an even number of rows. As text, `"true"`, `"1"` and `""`
   * (a bare flag or attribute) turn it on.
   * @defaultValue `false`
   */
  wrap?: boolean | "true" | "false" | "1" | "0" | "";
}

/**
 * The options of {@link Match.create} for classic Minesweeper.
 * @category Options
 */
export interface MinesweeperOptions extends ShapeOptions {
  /** Selects Minesweeper. */
  game: "minesweeper";
  /**
   * Sets `rows`, `columns` and `mines` together. Beginner is 9 × 9 with 10 mines, intermediate is 16 × 16 with 40, and
   * expert is 16 × 30 with 99. For a custom board, leave it out and give those three options.
   * @defaultValue `"beginner"`
   */
  level?: "beginner" | "intermediate" | "expert";
  /**
   * The number of rows, from 1 to 100.
   * @defaultValue `9`
   */
  rows?: number | `${number}`;
  /**
   * The number of columns, from 1 to 100.
   * @defaultValue `9`
   */
  columns?: number | `${number}`;
  /**
   * The number of mines, from 0 to 10000. They must fit on the board.
   * @defaultValue `10`
   */
  mines?: number | `${number}`;
  /**
   * How the first click is protected. With `safe` it is never a mine, and with `opening` its neighbours have no mines
   * either. With `no-guess`, the whole board can then be solved without guessing. With `any` it may hit a mine.
   * @defaultValue `"safe"`
   */
  "first-click"?: "safe" | "any" | "opening" | "no-guess";
  /**
   * Deals a no-guess board whose hardest step needs this technique. It implies `"first-click": "no-guess"`.
   * @defaultValue `"any"`
   */
  grade?: "any" | Technique;
  /**
   * Makes the first click as part of the deal, so that a seed deals the same board for every player. It is a row and a
   * column counted from 1, such as `[8, 15]` or `"8,15"`. With an empty list, the player makes the first click.
   * @defaultValue `[]`
   */
  "first-cell"?: readonly number[] | string;
  /** The same seed, options and first click always deal the same board. The default is a new random seed. */
  seed?: Seed;
}

/**
 * The options of {@link Match.create} for True/False, which is Minesweeper with treasure.
 * @category Options
 */
export interface TrueFalseOptions extends ShapeOptions {
  /** Selects True/False, which is the default game. */
  game?: "truefalse";
  /**
   * The number of rows, from 4 to 10.
   * @defaultValue `10`
   */
  rows?: number | `${number}`;
  /**
   * The number of columns, from 4 to 10.
   * @defaultValue `10`
   */
  columns?: number | `${number}`;
  /**
   * Sets how many false-flags (mines) and true-flags (treasure) the board has for its size.
   * @defaultValue `"easy"`
   */
  difficulty?: "easy" | "medium" | "hard";
  /**
   * How the game starts. With `random` every cell is hidden, and with `safe` the centre is already revealed. With
   * `no-guess`, the rest of the board can also be solved without guessing.
   * @defaultValue `"random"`
   */
  start?: "random" | "safe" | "no-guess";
  /**
   * Deals a no-guess board whose hardest step needs this technique. It implies `start: "no-guess"`.
   * @defaultValue `"any"`
   */
  grade?: "any" | Technique;
  /** The same seed and options always deal the same board. The default is a new random seed. */
  seed?: Seed;
}

/**
 * The options of {@link Match.create} for BoneDig.
 * @category Options
 */
export interface BoneDigOptions {
  /** Selects BoneDig. */
  game: "bonedig";
  /**
   * The number of rows and of columns, from 1 to 100.
   * @defaultValue `10`
   */
  size?: number | `${number}`;
  /**
   * The number of bones in each buried line, such as `[3, 2]` or `"3,2"`.
   * @defaultValue `[4, 3, 3, 2]`
   */
  lines?: readonly number[] | string;
  /** The same seed and options always deal the same board. The default is a new random seed. */
  seed?: Seed;
}

/**
 * The options of {@link Match.create} for Battleship.
 * @category Options
 */
export interface BattleshipOptions {
  /** Selects Battleship. */
  game: "battleship";
  /**
   * Sets `lines` to a well-known fleet. The standard fleet has five ships. The Russian fleet has ten, and also sets
   * `no-touch`. For a custom fleet, leave it out and give `lines`.
   * @defaultValue `"standard"`
   */
  fleet?: "standard" | "russian";
  /**
   * The number of rows and of columns, from 1 to 100.
   * @defaultValue `10`
   */
  size?: number | `${number}`;
  /**
   * The length of each ship, such as `[4, 3, 2]` or `"4,3,2"`.
   * @defaultValue `[5, 4, 3, 3, 2]`
   */
  lines?: readonly number[] | string;
  /**
   * Whether ships are kept apart, even at their corners. As text, `"true"`, `"1"` and `""` (a bare flag or attribute)
   * turn it on.
   * @defaultValue `false`
   */
  "no-touch"?: boolean | "true" | "false" | "1" | "0" | "";
  /** The same seed and options always deal the same board. The default is a new random seed. */
  seed?: Seed;
}

/**
 * Options for a game that is only known at run time, such as those read from a link, a flag or an attribute. It takes
 * the game's {@link Game.settings | settings} by name, each of which may be text. The compiler accepts any name, and
 * the function that receives the options checks them.
 *
 * The names are listed in {@link MinesweeperOptions}, {@link TrueFalseOptions}, {@link BoneDigOptions} and
 * {@link BattleshipOptions}.
 * @category Options
 */
export interface MatchOptions {
  /** The name of one of {@link GAMES}, or a game from {@link defineGame}. The default is `truefalse`. */
  game?: string | Game;
  /** The same seed and options always deal the same board. The default is a new random seed. */
  seed?: Seed;
  [setting: string]: SettingValue | boolean | Game | undefined;
}

/**
 * The name of a game, as the `game` option and the type parameter of {@link Match} take it.
 * @category Options
 */
export type GameName = "minesweeper" | "truefalse" | "bonedig" | "battleship";

/**
 * Stands for any game from {@link defineGame}, as the type parameter of {@link Match}.
 * @category Type helpers
 */
export type OwnGame = "own";

/**
 * Stands for a game that is only known at run time. It is `any` so that a plain `Match` and a match of a known game can
 * be assigned to each other.
 * @category Type helpers
 */
// biome-ignore lint/suspicious/noExplicitAny: no other type is assignable in both directions.
export type AnyGame = any;

/**
 * The options of the game with this name: `OptionsOf<"minesweeper">` is {@link MinesweeperOptions}.
 * @category Type helpers
 */
export type OptionsOf<Name extends GameName | OwnGame> = unknown extends Name
  ? MatchOptions
  : Name extends OwnGame
    ? MatchOptions
    : Name extends "minesweeper"
      ? MinesweeperOptions
      : Name extends "bonedig"
        ? BoneDigOptions
        : Name extends "battleship"
          ? BattleshipOptions
          : TrueFalseOptions;

/**
 * The name of the game that some options select. It is `truefalse` if they have no `game`, and {@link AnyGame} if
 * their `game` is any `string`.
 * @category Type helpers
 */
export type GameNameIn<Given> = Given extends unknown
  ? "game" extends keyof Given
    ? string extends Given["game"]
      ? AnyGame
      : Given["game"] extends Game
        ? OwnGame
        : Given["game"] extends GameName | undefined
          ? NonNullable<Given["game"]> | (undefined extends Given["game"] ? "truefalse" : never)
          : GameName
    : "truefalse"
  : never;

/**
 * The type of an options argument: the options of the game that it selects, such as {@link MinesweeperOptions}. A
 * value of type `string` is accepted for any of them too, since text from a link or a form is checked at run time. A
 * misspelt name or literal value does not compile.
 *
 * @typeParam Given - The type of the argument, which the compiler infers.
 * @typeParam Known - The options that it is checked against.
 * @category Type helpers
 */
export type CheckedOptions<Given, Known = OptionsOf<GameNameIn<Given>>> =
  | Known
  | ([Given] extends [
      {
        [Key in keyof Given]: string extends Key
          ? MatchOptions[string]
          : Key extends keyof Known
            ? string extends Given[Key]
              ? MatchOptions[string]
              : Known[Key]
            : never;
      },
    ]
      ? Given
      : never);
