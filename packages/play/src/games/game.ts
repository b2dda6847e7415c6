import type { MoveKind } from "@digfield/truefalse";
import type { Layer, Tile } from "../tile.ts";
import type { Tool } from "../tools.ts";
import type { Setting } from "./settings.ts";

/**
 * One kind of move in a game.
 * @category Games
 */
export interface GameMove {
  /** The value to pass to {@link Match.play}. */
  readonly kind: MoveKind;
  /** Its name in this game and in JSON requests. BoneDig and Battleship call `reveal` `dig`. */
  readonly name: string;
  /** Its label for a button, such as `Flag`. */
  readonly label: string;
  /** What it does, in a few words. */
  readonly summary: string;
}

/**
 * The description of a game, as plain JSON. An app can generate its flags, menus, links and help from it. One
 * from {@link GAMES}, {@link defineGame} or {@link Match.game} also stands for its game, as the `game` option.
 * @category Games
 */
export interface Game {
  /** Its name in code, commands and links, such as `truefalse`. */
  readonly name: string;
  /** Its display name, such as `True/False`. */
  readonly title: string;
  /** What it is, in a few words. */
  readonly summary: string;
  /** Its rules in brief: the goal, and then how to read a board in text. */
  readonly rules: readonly string[];
  /** Its kinds of tile, each with its meaning. */
  readonly legend: readonly {
    /** A sample tile. */
    readonly tile: Tile;
    /** What the tile means. */
    readonly text: string;
  }[];
  /** The settings that {@link Match.create} takes for it. */
  readonly settings: readonly Setting[];
  /** An example of its settings, as text. */
  readonly example: Readonly<Record<string, string>>;
  /** Its kinds of move. A hint always suggests the first kind. */
  readonly moves: readonly GameMove[];
  /** The things whose probabilities it can show, such as mines or treasure. */
  readonly layers: readonly Layer[];
  /** The tools that it has. `undo` and `new` are always among them. */
  readonly tools: readonly Tool[];
  /** The greatest length of a tile's text. */
  readonly tileWidth: number;
  /** Whether its columns are labelled with letters, so that cells have names such as `B7`. */
  readonly lettered: boolean;
  /** Whether a plain click on an open cell is a chord. */
  readonly clickChords: boolean;
  /** Whether it is played for speed, so that an app should put no popup between one game and the next. */
  readonly playedForSpeed: boolean;
  /** Whether {@link Match.solution} has a hidden layout to show. */
  readonly hasMap: boolean;
  /** Whether a console that plays it by prompts should print the solution after every guess, as BoneDig's rules ask. */
  readonly printsMap: boolean;
  /** Whether it can be won by logic alone, so that {@link Match.solve} returns worked solutions. */
  readonly solvable: boolean;
  /** Whether it can be lost. If not, the number of moves is the score. */
  readonly losable: boolean;
}
