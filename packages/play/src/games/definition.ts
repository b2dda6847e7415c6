import type { Position, Seed, Shape } from "@digfield/grid";
import type { Measures, PlayedMove } from "@digfield/truefalse";
import type { Engine, EngineGame, ViewOf } from "../engines/engine.ts";
import type { Tile } from "../tile.ts";
import type { Game } from "./game.ts";
import type { Settings } from "./settings.ts";

/**
 * A labelled figure to show with a board.
 * @category Drawing
 */
export interface Counter {
  /** Its label, such as `Bones left`. */
  label: string;
  /** Its value, such as `12` or `1 of 5`. */
  value: string;
}

/**
 * The hidden layout of a board, as text.
 * @category Drawing
 */
export interface Solution {
  /** A heading, such as `Map of the bones`. */
  title: string;
  /** One character for each cell, and a space for a hole. */
  cells: string[][];
}

/**
 * Many games in flat arrays, for reinforcement learning. Either engine's `Batch` fits it. Each step overwrites the
 * arrays.
 * @category Matches
 */
export interface AnyBatch {
  /** The number of games. */
  readonly games: number;
  /** The height of each board. */
  readonly rows: number;
  /** The width of each board. */
  readonly columns: number;
  /** What each cell shows, by game, row and column. A hidden cell is -1. */
  readonly observations: Int8Array;
  /** The safe cells opened, or the bones found, by each game's last step. */
  readonly rewards: Float32Array;
  /** For each game, 0 if it is being played, 1 if won and -1 if lost. */
  readonly status: Int8Array;
  /** Takes one action for each game: the cell to open, as `row * columns + column`. A finished game is reset instead. */
  step(actions: ArrayLike<number>): void;
  /** Returns each cell's probability of a mine, a false-flag, a bone or a ship, and `NaN` for an open cell. */
  odds(): Float32Array;
  /** Starts one game again, on its next board or on the first board of a `seed`. */
  reset(index: number, seed?: Seed): void;
  /** Returns all the games as plain JSON. */
  save(): object;
  /** Replaces all the games by those of a save from a batch with the same options. */
  load(saved: unknown): void;
}

/** Everything that is specific to one game: its description, how it is dealt, its tiles and its messages. */
export interface Definition<Played extends EngineGame = EngineGame> {
  game: Game;
  engine: Engine<Played>;
  /** Returns whether a view is of this game, and not of the other game on the same engine. */
  owns(view: ViewOf<Played>): boolean;
  /** Deals a board. `like` is the previous board, which supplies any rules that the settings cannot express. */
  deal(settings: Settings, seed: Seed | undefined, like?: Played): Played;
  /** Deals a batch. The settings must not ask for a no-guess board. */
  batch(settings: Settings, seed: Seed | undefined, games: number): AnyBatch;
  /** Returns the step that searches for a no-guess board under these settings, if any. */
  slowStep?(settings: Settings): "deal" | "first-reveal" | undefined;
  /** Returns the settings of a loaded board. Those that a save does not record are taken from `given`. */
  settingsOf(view: ViewOf<Played>, save: Partial<ReturnType<Played["save"]>>, given: Settings): Settings;
  /** Returns the settings that the next board starts from, if they can differ from this board's. */
  inherited?(settings: Settings, board: Played): Settings;
  /** Returns the extra settings that a link needs to deal this board, such as the first click that placed the mines. */
  linkSettings?(board: Played): Settings;
  /** Returns the settings in a few words: "6 × 8, hard". */
  describe(settings: Settings): string;

  /** Returns the board's shape, unless it is the ordinary square grid. */
  shape?(board: Played): Shape | undefined;
  tiles(view: ViewOf<Played>): Tile[][];
  /** Returns the tiles of a finished game, if they show more than its view does. */
  finalTiles?(board: Played): Tile[][];
  solution(board: Played): Solution;
  counters(view: ViewOf<Played>): Counter[];
  /** Measures the board's difficulty, in a game that has such measures. */
  measure?(board: Played): Measures | undefined;
  heading(view: ViewOf<Played>): string;
  progress(view: ViewOf<Played>): string;
  goal(view: ViewOf<Played>): string;
  /** Describes the result of a move, given the view after it. */
  narrate(view: ViewOf<Played>, move: PlayedMove, changed: Position[]): string;
  /** Explains why the engine refused a move on a cell of the board while the game was in progress. */
  refusalText(reason: string, at: Position): string;
  /** What its board and one of its moves are called: "yard" and "dig". */
  nouns: { board: string; move: string };
  /** Describes how a finished game ended. */
  endingText(board: Played): string;
}
