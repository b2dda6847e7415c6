import type { SavedYard, YardView } from "@digfield/bonedig";
import type { YardAnalysis, YardHint, YardReview } from "@digfield/bonedig/solver";
import type { FieldView, PlayedMove, SavedField } from "@digfield/truefalse";
import type { FieldAnalysis, FieldHint, FieldReview, solve } from "@digfield/truefalse/solver";
import type { Chances, GameHint, GameReview } from "../games/answers.ts";
import type { OwnView, SavedOwnGame } from "../games/own/save.ts";
import type { Messages } from "../locales/messages.ts";
import type { GameName, OwnGame } from "../options.ts";

/**
 * All that the player can see: a `FieldView` in Minesweeper and True/False, and a `YardView` in BoneDig and Battleship.
 * @category Matches
 */
export type View<Name extends GameName | OwnGame = GameName> = unknown extends Name
  ? YardView | FieldView
  : Name extends OwnGame
    ? OwnView
    : Name extends "bonedig" | "battleship"
      ? YardView
      : FieldView;

/**
 * A saved game as plain JSON, in the format of the game's engine.
 * @category Matches
 */
export type Save<Name extends GameName | OwnGame = GameName> = unknown extends Name
  ? SavedYard | SavedField
  : Name extends OwnGame
    ? SavedOwnGame
    : Name extends "bonedig" | "battleship"
      ? SavedYard
      : SavedField;

/**
 * Each cell's probabilities, as the game's solver returns them.
 * @category Matches
 */
export type Analysis<Name extends GameName | OwnGame = GameName> = unknown extends Name
  ? YardAnalysis | FieldAnalysis
  : Name extends OwnGame
    ? Chances
    : Name extends "bonedig" | "battleship"
      ? YardAnalysis
      : FieldAnalysis;

/**
 * The best move with its explanation, as the game's solver returns it.
 * @category Matches
 */
export type Hint<Name extends GameName | OwnGame = GameName> = unknown extends Name
  ? YardHint | FieldHint
  : Name extends OwnGame
    ? GameHint
    : Name extends "bonedig" | "battleship"
      ? YardHint
      : FieldHint;

/**
 * The solver's judgement of each move of a game.
 * @category Matches
 */
export type Review<Name extends GameName | OwnGame = GameName> = unknown extends Name
  ? YardReview | FieldReview
  : Name extends OwnGame
    ? GameReview
    : Name extends "bonedig" | "battleship"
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

/** What Digfield's games get from their engine and its solver, beyond the members that any `Definition` can have. */
export interface Engine<Played extends EngineGame = EngineGame> {
  /** The `format` of its saves. */
  format: Save["format"];
  load(saved: unknown): Played;
  parseView(text: string): ViewOf<Played>;
  formatView(view: ViewOf<Played>): string;
  moves(board: Played): PlayedMove[];
  analyze(view: ViewOf<Played>): Analysis;
  autoplay(board: Played): Played;
  solve?(board: Played): WorkedSolution;
  /** Returns a copy of a hint with its sentences in the words of a catalogue. */
  phraseHint(hint: Hint, view: ViewOf<Played>, messages: Messages): Hint;
  /** Returns a copy of a review with its sentences in the words of a catalogue. */
  phraseReview(review: Review, view: ViewOf<Played>, messages: Messages): Review;
  /** Returns whether a review should stop at a move. By default it does if the move had a better one. */
  isKeyMove?(move: Review["moves"][number], index: number, moves: Review["moves"]): boolean;
}

type ViewOf<Played extends EngineGame> = ReturnType<Played["view"]>;
