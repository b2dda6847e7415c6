import type { SavedYard, YardView } from "@digfield/bonedig";
import type { YardAnalysis, YardHint, YardReview } from "@digfield/bonedig/solver";
import type { Move, Position } from "@digfield/grid";
import type { FieldView, MoveKind, PlayedMove, SavedField } from "@digfield/truefalse";
import type { FieldAnalysis, FieldHint, FieldReview, solve } from "@digfield/truefalse/solver";
import type { Light } from "../tile.ts";

/**
 * What the player can see, as either engine gives it.
 * @category Matches
 */
export type View = FieldView | YardView;

/**
 * A save of either engine.
 * @category Matches
 */
export type Save = SavedField | SavedYard;

/**
 * The odds, as either solver gives them.
 * @category Matches
 */
export type Analysis = FieldAnalysis | YardAnalysis;

/**
 * The best move and why, as either solver gives it.
 * @category Matches
 */
export type Hint = FieldHint | YardHint;

/**
 * A game judged move by move, as either solver gives it.
 * @category Matches
 */
export type Review = FieldReview | YardReview;

/**
 * The steps that proof alone can take from a position, with their grade.
 * @category Matches
 */
export type WorkedSolution = ReturnType<typeof solve>;

/** What a `Field` and a `Yard` have in common. */
export interface Board<Seen extends View = View> {
  readonly status: View["status"];
  undo(): Board<Seen>;
  view(): Seen;
  save(): Save;
}

/** An engine and its solver, in terms that both share. It has no words: those are each game's own. */
export interface Engine<Played extends Board = Board> {
  /** The `format` of its saves. */
  format: Save["format"];
  /** What tells its boards in text from the other engine's. */
  signs: { title: RegExp; headers: string[] };
  load(saved: unknown): Played;
  parseView(text: string): ViewOf<Played>;
  formatView(view: ViewOf<Played>): string;
  move(board: Played, kind: MoveKind, at: Position): Move<Played, string>;
  moves(board: Played): PlayedMove[];
  analyze(view: ViewOf<Played>): Analysis;
  hint(view: ViewOf<Played>): Hint | undefined;
  autoplay(board: Played): Played;
  review(board: Played): Review;
  /** The chances in an analysis, in the order of a game's layers. */
  chances(analysis: Analysis): (number | null)[][][];
  solve?(board: Played): WorkedSolution;
  /** Whether a move is worth stopping at in a review, given its index among all the moves. */
  mattered(move: Review["moves"][number], index: number, moves: Review["moves"]): boolean;
  /** The cells that the review of a move points at. The one that was played comes first. */
  reviewLights(move: Review["moves"][number]): Light[];
}

export type ViewOf<Played extends Board> = ReturnType<Played["view"]>;
