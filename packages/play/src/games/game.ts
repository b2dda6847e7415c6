import type { MoveKind } from "@digfield/truefalse";
import type { Layer, Tile } from "../tile.ts";
import type { Setting } from "./settings.ts";

/**
 * A move that a game has.
 * @category Games
 */
export interface GameMove {
  /** What to pass to {@link Match.play}. */
  readonly kind: MoveKind;
  /** What the game calls it, in JSON lines too: a yard's `reveal` is `dig`. */
  readonly name: string;
  /** The same for people: `Flag`. */
  readonly label: string;
  /** What it does, in a few words. */
  readonly summary: string;
}

/**
 * All that there is to tell of a game before a board is dealt, as plain JSON. An app makes its flags, menus,
 * links and help from this.
 * @category Games
 */
export interface Game {
  /** Its name in code, commands and links: `truefalse`. */
  readonly name: string;
  /** Its name for people: `True/False`. */
  readonly title: string;
  /** What it is, in a few words. */
  readonly summary: string;
  /** Its rules in short: the aim, and then how to read a board in text. */
  readonly rules: readonly string[];
  /** Its tiles, each with what it means. */
  readonly legend: readonly {
    /** A sample. */
    readonly tile: Tile;
    /** A sentence or two. */
    readonly text: string;
  }[];
  /** What shapes its boards. */
  readonly settings: readonly Setting[];
  /** Some settings worth trying, as text. */
  readonly example: Readonly<Record<string, string>>;
  /** Its moves. The first is the one that a hint asks for. */
  readonly moves: readonly GameMove[];
  /** What it can show the odds of. */
  readonly layers: readonly Layer[];
  /** The most characters in a tile's text. */
  readonly tileWidth: number;
  /** Whether its columns have letters, and its cells names such as `B7` (S4). */
  readonly lettered: boolean;
  /** Whether a plain click on an open cell is a chord. */
  readonly clickChords: boolean;
  /** Whether its rules are for a console's prompts, and print the solution after every guess (B10). */
  readonly printsMap: boolean;
  /** Whether proof can win it, so that it has worked solutions. */
  readonly solvable: boolean;
  /** Whether it can be lost. If not, the number of moves is the score. */
  readonly losable: boolean;
}
