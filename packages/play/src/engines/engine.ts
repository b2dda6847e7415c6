import type { SavedYard, YardView } from "@digfield/bonedig";
import type { YardAnalysis, YardHint, YardReview } from "@digfield/bonedig/solver";
import type { Move, Position } from "@digfield/grid";
import type { FieldView, MoveKind, PlayedMove, SavedField } from "@digfield/truefalse";
import type { FieldAnalysis, FieldHint, FieldReview, solve } from "@digfield/truefalse/solver";
import type { GameName } from "../options.ts";
import type { Highlight } from "../tile.ts";

/**
 * All that the player can see: a `FieldView` in Minesweeper and True/False, and a `YardView` in BoneDig and Battleship.
 * @category Matches
 */
export type View<Name extends GameName = GameName> = Name extends "bonedig" | "battleship"
  ? YardView
  : FieldView;

/**
 * A saved game as plain JSON, in the format of the game's engine.
 * @category Matches
 */
export type Save<Name extends GameName = GameName> = Name extends "bonedig" | "battleship"
  ? SavedYard
  : SavedField;

/**
 * Each cell's probabilities, as the game's solver returns them.
 * @category Matches
 */
export type Analysis<Name extends GameName = GameName> = Name extends "bonedig" | "battleship"
  ? YardAnalysis
  : FieldAnalysis;

/**
 * The best move with its explanation, as the game's solver returns it.
 * @category Matches
 */
export type Hint<Name extends GameName = GameName> = Name extends "bonedig" | "battleship"
  ? YardHint
  : FieldHint;

/**
 * The solver's judgement of each move of a game.
 * @category Matches
 */
export type Review<Name extends GameName = GameName> = Name extends "bonedig" | "battleship"
  ? YardReview
  : FieldReview;

/**
 * The steps that logic alone can take from a position, with the hardest technique that they need.
 * @category Matches
 */
export type WorkedSolution = ReturnType<typeof solve>;

/** What a `Field` and a `Yard` have in common. */
export interface EngineGame<Seen extends View = View> {
  readonly status: View["status"];
  undo(): EngineGame<Seen>;
  view(): Seen;
  save(): Save;
}

/** One interface to either engine and its solver. All text for players belongs to each game's `Definition`. */
export interface Engine<Played extends EngineGame = EngineGame> {
  /** The `format` of its saves. */
  format: Save["format"];
  load(saved: unknown): Played;
  parseView(text: string): ViewOf<Played>;
  formatView(view: ViewOf<Played>): string;
  move(board: Played, kind: MoveKind, at: Position): Move<Played, string>;
  moves(board: Played): PlayedMove[];
  analyze(view: ViewOf<Played>): Analysis;
  hint(view: ViewOf<Played>): Hint | undefined;
  autoplay(board: Played): Played;
  review(board: Played): Review;
  /** Returns the probabilities in an analysis, in the order of the game's layers. */
  chances(analysis: Analysis): (number | null)[][][];
  solve?(board: Played): WorkedSolution;
  /** Returns whether a review should stop at a move, given its index among all the moves. */
  isKeyMove(move: Review["moves"][number], index: number, moves: Review["moves"]): boolean;
  /** Returns the cells to highlight for a reviewed move. The cell that was played comes first. */
  reviewHighlights(move: Review["moves"][number]): Highlight[];
}

export type ViewOf<Played extends EngineGame> = ReturnType<Played["view"]>;
