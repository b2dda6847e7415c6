import type { Move, Position, Random, Seed, Shape } from "@digfield/grid";
import type { Measures, MoveKind, PlayedMove } from "@digfield/truefalse";
import type { Engine } from "../engines/engine.ts";
import type { Messages } from "../locales/messages.ts";
import type { Tile } from "../tile.ts";
import type { Chances, GameHint, GameReview, Turn } from "./answers.ts";
import type { AnyBatch } from "./any-batch.ts";
import type { Counter, Solution } from "./counter.ts";
import type { Game } from "./game.ts";
import type { Setting, Settings } from "./settings.ts";

/**
 * The parts of a {@link Game} that a definition may give. A setting needs only its name, its default, and its `range` or
 * `choices`.
 * @category Your own game
 */
export interface Description
  extends Partial<Omit<Game, "name" | "settings" | "tools" | "solvable" | "hasMap">> {
  /** Its settings, which become options, flags, attributes and menus. */
  readonly settings?: readonly (Pick<Setting, "name" | "default"> & Partial<Setting>)[];
}

/**
 * The rules and the words of a game, for {@link defineGame}. It needs a name, a title and four functions. Undo, redo,
 * saves and the clock follow from those, and each further member adds a feature.
 *
 * The functions must be pure. Those that return words get the match's catalogue, whose `locale` names its language.
 *
 * @typeParam State - A position, as plain JSON. It is frozen, so `play` must return a new one.
 * @typeParam Seen - What the player can see of a state. It is the state itself, unless there is a `view`.
 * @category Your own game
 */
export interface Definition<State, Seen = State> extends Description {
  /** Its name in code, commands and saves: lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Its display name. */
  readonly title: string;
  /**
   * Returns the first state. Take all randomness from `random`, so that a seed always deals the same board.
   * @param dealing - The text of the seed, and in {@link Match.another} the state of the previous board.
   */
  deal(settings: Settings, random: Random, dealing: { seed: string; like: State | undefined }): State;
  /**
   * Returns the state after a move, or `undefined` to refuse it. To give a reason or name the changed cells, return
   * `refuse` or `accept` from `@digfield/grid` instead. A move off the board or after the end is refused for you.
   */
  play(state: State, kind: MoveKind, position: Position): State | Move<State, string> | undefined;
  /** Returns whether the game is in progress, won or lost. */
  status(state: State): "playing" | "won" | "lost";
  /** Returns the cells to draw, as `tiles[row][column]`. They are all that a client or a bot is sent of the board. */
  tiles(seen: Seen, messages: Messages): Tile[][];

  /** Returns what the player can see of a state. The functions that take it then cannot give a secret away. */
  view?(state: State): Seen;
  /** Returns the board's shape, so that it is drawn as hexagons, for example. */
  shape?(state: State): Shape | undefined;
  /** Returns the tiles of a finished game, if they show more than its view does. */
  finalTiles?(state: State, messages: Messages): Tile[][];
  /** Returns the figures to show with the board. The default is the number of moves. */
  counters?(seen: Seen, messages: Messages): Counter[];
  /** Returns a sentence on the result of a move, given what is seen after it. */
  narrate?(seen: Seen, move: PlayedMove, changed: Position[], messages: Messages): string;
  /** Returns a sentence on why `play` refused a move. `reason` is `not-allowed`, unless `play` gave one. */
  refusalText?(reason: string, position: Position, messages: Messages): string;
  /** Returns a sentence that says how to win. The default is the first of the `rules`. */
  goal?(seen: Seen, messages: Messages): string;
  /** Returns a sentence on what is left to do, for a console. */
  progress?(seen: Seen, messages: Messages): string;
  /** Returns a sentence on how a finished game ended. */
  endingText?(state: State, messages: Messages): string;
  /** Returns the settings in a few words, such as "6 × 8, hard". */
  describe?(settings: Settings, messages: Messages): string;
  /** Returns the title, the labels and the rest of the description in the language of a catalogue. */
  translate?(messages: Messages): Description;
  /** Returns the hidden layout, with one character for each cell. */
  solution?(state: State, messages: Messages): Solution;

  /** Returns the best move of the first kind. It adds the `hint` tool. It is called only while the game is in progress. */
  hint?(seen: Seen, messages: Messages): GameHint | undefined;
  /** Returns each cell's probability for each of the `layers`, which it needs. It adds the `odds` tool. */
  odds?(seen: Seen): Chances;
  /** Judges each move that led to a state. It adds the `review` tool. */
  review?(state: State, turns: Turn<State>[], messages: Messages): GameReview;

  /**
   * The engine, for a game whose states keep their own history and saves. Its `view` is then the public view too.
   * @internal
   */
  engine?: Engine;
  /**
   * Returns whether a view is of this game, and not of the other game on the same engine.
   * @internal
   */
  owns?(seen: Seen): boolean;
  /**
   * Deals a batch. The settings must not ask for a no-guess board.
   * @internal
   */
  batch?(settings: Settings, seed: Seed | undefined, games: number): AnyBatch;
  /**
   * Returns the step that searches for a no-guess board under these settings, if any.
   * @internal
   */
  slowStep?(settings: Settings): "deal" | "first-reveal" | undefined;
  /**
   * Returns the settings of a loaded board. Those that a save does not record are taken from `given`.
   * @internal
   */
  settingsOf?(seen: Seen, save: object, given: Settings): Settings;
  /**
   * Returns the settings that the next board starts from, if they can differ from this board's.
   * @internal
   */
  inherited?(settings: Settings, state: State): Settings;
  /**
   * Returns the extra settings that a link needs to deal this board, such as the first click that placed the mines.
   * @internal
   */
  linkSettings?(state: State): Settings;
  /**
   * Measures the board's difficulty, in a game that has such measures.
   * @internal
   */
  measure?(state: State): Measures | undefined;
  /**
   * Returns the English line above a printed board, which the readers of text know.
   * @internal
   */
  heading?(seen: Seen): string;
  /**
   * Returns the game's word for its board, such as "yard".
   * @internal
   */
  boardName?(messages: Messages): string;
  /**
   * What the command's reports call a move, such as "dig".
   * @internal
   */
  moveName?: string;
}
