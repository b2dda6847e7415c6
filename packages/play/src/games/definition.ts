import type { Position, Seed } from "@digfield/grid";
import type { Measures, PlayedMove } from "@digfield/truefalse";
import type { Engine, EngineGame, ViewOf } from "../engines/engine.ts";
import type { Tile } from "../tile.ts";
import type { Game } from "./game.ts";
import type { Settings } from "./settings.ts";

/**
 * A figure to show beside a board.
 * @category Drawing
 */
export interface Counter {
  /** What it counts: `Bones left`. */
  label: string;
  /** The count: `12`, or `1 of 5`. */
  value: string;
}

/**
 * Where everything is hidden, as text.
 * @category Drawing
 */
export interface Solution {
  /** A heading: `Map of the bones`. */
  title: string;
  /** One character for each cell. */
  cells: string[][];
}

/**
 * What the `Batch` of either engine has: many games in flat arrays, which each step writes over.
 * @category Matches
 */
export interface AnyBatch {
  /** How many games there are. */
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
  /** Opens the cell `row * columns + column` in each game. A finished game is dealt anew instead. */
  step(actions: ArrayLike<number>): void;
  /** Each cell's chance of a mine, a false-flag, a bone or a ship, and `NaN` where it is open. */
  odds(): Float32Array;
}

/** All that makes one game: what is told of it, how it is dealt, and how it looks and sounds. */
export interface Definition<Played extends EngineGame = EngineGame> {
  game: Game;
  engine: Engine<Played>;
  /** Whether a view of its engine is of this game, and not of another on the same engine. */
  owns(view: ViewOf<Played>): boolean;
  /** Deals a board. `like` is the board that it follows, which has whatever the settings cannot say. */
  deal(settings: Settings, seed: Seed | undefined, like?: Played): Played;
  /** Deals many boards, under settings that take no search. */
  batch(settings: Settings, seed: Seed | undefined, games: number): AnyBatch;
  /** Which step searches for the board under these settings, if any does. */
  slowStep?(settings: Settings): "deal" | "first-reveal" | undefined;
  /** The settings of a board that was loaded. Those that a save cannot tell are taken from `given`. */
  settingsOf(view: ViewOf<Played>, save: Partial<ReturnType<Played["save"]>>, given: Settings): Settings;
  /** The settings that the next board starts from, where they differ from this one's. */
  inherited?(settings: Settings, board: Played): Settings;
  /** The settings that stand for what play has decided about the deal, as a first click decides where the mines lie. */
  linkSettings?(board: Played): Settings;
  /** The settings in a few words: "6 × 8, hard". */
  describe(settings: Settings): string;

  tiles(view: ViewOf<Played>): Tile[][];
  /** The tiles of a finished game, which show what stayed hidden. */
  finalTiles(board: Played): Tile[][];
  solution(board: Played): Solution;
  counters(view: ViewOf<Played>): Counter[];
  /** How hard the board is, in a game that has measures for that. */
  measure?(board: Played): Measures | undefined;
  heading(view: ViewOf<Played>): string;
  progress(view: ViewOf<Played>): string;
  goal(view: ViewOf<Played>): string;
  /** What came of a move, from the view after it. */
  narrate(view: ViewOf<Played>, move: PlayedMove, changed: Position[]): string;
  /** Why the engine refused a move on a cell of the board, while the game was on. */
  objection(reason: string, at: Position): string;
  /** What its board and one of its moves are called: "yard" and "dig". */
  nouns: { board: string; move: string };
  /** How a finished game went. */
  verdict(board: Played): string;
}
