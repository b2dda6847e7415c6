import { checkChoice, checkType, mustBe } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { MoveKind } from "@digfield/truefalse";
import type { Hint, Review, WorkedSolution } from "../engines/engine.ts";
import type { Match } from "../match.ts";
import { stateOf } from "../match-state.ts";
import type { Odds, Tile } from "../tile.ts";
import { checkHint, checkLayers, checkReview, checkSolution } from "./answers.ts";
import { type Lesson, nudgeLesson, withLesson } from "./lesson.ts";
import { lookBack, NO_LESSON, numbered } from "./looking-back.ts";
import { hintWalk, lessonAt, solutionWalk, type Walk } from "./walk.ts";

interface State {
  match: Match;
  shown: Match;
  layer?: string;
  lesson: Lesson;
  /** What is said in place of the lesson's own message. */
  said?: string;
  review?: Review;
  walk?: Walk & { at: number };
  /** The place in a replay or a review at which a hint or a solution was opened. */
  origin?: State;
}

/** The odds of each match that has been drawn with them, so that drawing it again costs nothing. */
const ODDS = new WeakMap<Match, Odds[]>();

/**
 * A match as it lies before a player: the board that is shown, what the coach has laid over it, and what was last
 * said. It is a value, with one method for each thing that a player can ask for. Each gives a new table whose
 * `message` tells what came of it, so an app only maps its keys or buttons to these, and draws the result.
 *
 * The methods that need the solver also take its answer, for an app that has worked that out elsewhere.
 *
 * @example
 * ```ts
 * import { Match, Table } from "@digfield/play";
 *
 * const table = Table.of(Match.create({ start: "no-guess", difficulty: "hard", seed: 3 })).hint();
 * console.log(table.message, table.focus);
 * ```
 * @category Matches
 */
export class Table {
  /** The game in hand. Looking back through it never changes it. */
  readonly match: Match;
  /** The position on the board: the match itself, an earlier one, or one that a solution reaches. */
  readonly shown: Match;
  /** Whether the player is playing, or stepping through the moves, their review or a worked solution. */
  readonly mode: "play" | "replay" | "review" | "solution";
  /** What to tell the player. */
  readonly message: string;
  /** The name of the layer of odds that is on, if any. */
  readonly layer: string | undefined;
  /** The cell that the coach is speaking of, if any. */
  readonly focus: Position | undefined;
  /** The place in the hint or the solution that is on the table, if there is one. */
  readonly walk:
    | {
        /** The step that is shown, counted from 1. At 0 it is the short answer. */
        at: number;
        /** How many steps there are. A guess has none. */
        steps: number;
      }
    | undefined;
  private readonly state: State;

  private constructor(state: State) {
    const { match, shown, layer, lesson, said = lesson.message, review, walk } = state;
    this.state = state;
    this.match = match;
    this.shown = shown;
    this.mode = walk?.boards ? "solution" : review ? "review" : shown === match ? "play" : "replay";
    this.message = said;
    this.layer = layer;
    this.focus = lesson.lights[0]?.at;
    this.walk = walk && { at: walk.at, steps: walk.steps.length };
  }

  /** Lays out a match. The message is its narration, unless one is given. */
  static of(match: Match, message?: string): Table {
    if (typeof match?.narration !== "function") throw mustBe("The match", "a Match", match);
    const table = new Table({ match, shown: match, lesson: NO_LESSON });
    return table.say(message === undefined ? match.narration() : message);
  }

  /** The furthest position that {@link Table.lookAt} shows. A review shows the board before each move. */
  get last(): number {
    return this.match.played - (this.mode === "review" ? 1 : 0);
  }

  /** In a review, the positions before the moves that mattered: guesses, moves with a better one, and wrong marks that lost. */
  get moments(): number[] {
    const { engine } = stateOf(this.match).definition;
    const moves = this.state.review?.moves ?? [];
    return moves.flatMap((move, index) => (engine.mattered(move, index, moves) ? [index] : []));
  }

  /** Puts another match on the table. The odds stay on, if it has that layer. */
  with(match: Match, message?: string): Table {
    const { state } = Table.of(match, message);
    return new Table({ ...state, layer: match.game.layers.find(({ name }) => name === this.layer)?.name });
  }

  /** The same table, with another message. */
  say(message: string): Table {
    checkType("The message", message, "string");
    return new Table({ ...this.state, said: message });
  }

  /** Makes a move, or says why not. A mark leaves a hint up. Nothing is played while the player looks back. */
  play(kind: MoveKind, at: Position): Table {
    if (this.mode !== "play") return this.remark(this.lookingBack());
    const move = this.match.play(kind, at);
    return move.ok ? this.after(kind, move.game) : this.remark(move.message);
  }

  /** Takes back a move. While the player looks back, it only steps back. */
  undo(): Table {
    if (this.mode !== "play") return this.step(-1);
    const last = this.match.moves().at(-1);
    return last ? this.after(last.kind, this.match.undo()) : this.remark("There is nothing to undo.");
  }

  /** Makes an undone move again. While the player looks back, it only steps on. */
  redo(): Table {
    if (this.mode !== "play") return this.step(1);
    const match = this.match.redo();
    if (match === this.match) return this.remark("There is nothing to redo.");
    return this.after(match.moves()[match.played - 1].kind, match);
  }

  /** Points at where to look, and keeps the answer back. */
  nudge(answer?: Hint): Table {
    return this.withHint(answer, (hint) => ({ lesson: nudgeLesson(this.shown, hint) }));
  }

  /** Lights the best move in the position that is shown, with the short answer. {@link Table.why} goes through its proof. */
  hint(answer?: Hint): Table {
    return this.withHint(answer, (hint) => {
      const walk = { ...hintWalk(hint), at: 0 };
      return { walk, lesson: walk.opening };
    });
  }

  /** Lays out the worked solution of the position that is shown. {@link Table.why} goes through it. */
  solve(answer?: WorkedSolution): Table {
    const { match, shown, layer } = this.state;
    if (!match.game.solvable)
      return this.remark(`${match.game.title} is not won by proof, so it has no worked solution.`);
    if (!match.playable)
      return this.remark("A solution reveals cells, and this position does not say what they hold.");
    if (shown.status !== "playing") return this.say("The game is over. Step back to a position to solve it.");
    if (answer !== undefined) checkSolution(answer, shown);
    const walk = { ...solutionWalk(shown, answer ?? (shown.solve() as WorkedSolution)), at: 0 };
    return new Table({ match, shown, layer, walk, lesson: walk.opening, origin: this.origin() });
  }

  /**
   * Goes so many steps on in the hint or the solution, or with a negative number back. In a review it opens the proof
   * of the cell that was safe, and `answer` is the `hint()` of the position that is shown.
   */
  why(by = 1, answer?: Hint): Table {
    const { walk, shown, review } = this.state;
    checkCount(by);
    if (!walk && review && by > 0) {
      const hinted = this.hint(answer);
      // The review has named a better cell, so its short answer would be nothing new.
      return review.moves[shown.played].better && hinted.walk?.steps ? hinted.why(by) : hinted;
    }
    if (!walk) return this.remark(review ? "There is no earlier step." : "Ask for a hint first.");
    const at = Math.max(Math.min(walk.at + by, walk.steps.length), 0);
    const lesson = lessonAt(walk, at);
    const table = new Table({
      ...this.state,
      shown: walk.boards?.[Math.max(at - 1, 0)] ?? shown,
      walk: { ...walk, at },
      lesson,
      said: undefined,
    });
    if (at === walk.at + by) return table;
    return table.say(
      `${lesson.message} There is no ${walk.steps.length === 0 ? "proof to go through" : by < 0 ? "earlier step" : "later step"}.`,
    );
  }

  /** Lays the odds of one layer over the board, or with no name takes them off. */
  showOdds(layer?: string): Table {
    if (layer === undefined) return new Table({ ...this.state, layer }).remark("The odds are hidden.");
    const { layers } = this.match.game;
    const names = layers.map(({ name }) => name);
    const { label } = layers[names.indexOf(checkChoice("The layer", layer, names))];
    const when =
      this.shown.status === "playing" ? "on each hidden cell" : "on earlier moves, and in the next game";
    return new Table({ ...this.state, layer }).remark(`${label} are shown ${when}.`);
  }

  /** Shows the next layer of odds, and after the last none. */
  nextOdds(): Table {
    const { layers } = this.match.game;
    return this.showOdds(layers[layers.findIndex(({ name }) => name === this.layer) + 1]?.name);
  }

  /**
   * Opens the review of a finished game or a replay, at the earlier position that is shown. From the end, a lost game
   * opens at the move that lost it, and any other at its first.
   */
  review(answer?: Review): Table {
    const { match } = this;
    if (match.status === "playing" && !match.recording)
      return this.remark("A review comes once the game is over.");
    if (match.played === 0) return this.say("No move was made, so there is nothing to review.");
    if (answer !== undefined) checkReview(answer, match);
    const review = answer ?? this.state.review ?? match.review();
    const opened = new Table({ ...this.with(match, "").state, review });
    const isLost = match.status === "lost";
    const place = opened.lookAt(this.origin()?.shown.played ?? (isLost ? opened.last : 0));
    if (isLost && place.shown.played === opened.last)
      return place.say(`${numbered(match.played, match)} ${review.summary}`);
    return place.say(`${place.message} In all: ${review.summary}`);
  }

  /** Shows the position after so many moves, from 0 to `last`. Outside a review, the last is the game itself. */
  lookAt(played: number): Table {
    checkCount(played);
    const { match, shown, layer, review } = this.state;
    const index = Math.max(Math.min(played, this.last), 0);
    const table = new Table({
      match,
      layer,
      review,
      ...lookBack(match, this.mode === "solution" ? match : shown, index, review),
    });
    return index === played
      ? table
      : table.say(`${table.message} There is no ${played < 0 ? "earlier" : "later"} move.`);
  }

  /** Looks so many moves on, or with a negative number back. In a solution, it counts steps. */
  step(by: number): Table {
    checkCount(by);
    return this.mode === "solution" ? this.why(by) : this.lookAt(this.shown.played + by);
  }

  /** In a review, goes to the next of the moves that mattered, or with a negative number to the one before. */
  jump(by: number): Table {
    checkCount(by);
    if (this.mode !== "review") return this.remark("Open the review first.");
    const { played } = this.shown;
    const moment =
      by < 0 ? this.moments.findLast((one) => one < played) : this.moments.find((one) => one > played);
    return moment === undefined
      ? this.remark(`No ${by < 0 ? "earlier" : "later"} move mattered.`)
      : this.lookAt(moment);
  }

  /**
   * Closes a hint, a solution or a review, or goes back to the game. What was opened at an earlier position returns
   * there, and a recorded game keeps its place. With nothing to leave, it returns this same table.
   */
  dismiss(): Table {
    const { match, shown, layer, review, origin } = this.state;
    if (origin) return new Table({ ...origin, layer }).lookAt(origin.shown.played);
    const keepsPlace = match.recording !== undefined && this.mode !== "solution";
    if (review) {
      const closed = keepsPlace
        ? new Table({ match, layer, ...lookBack(match, shown, shown.played) })
        : this.with(match);
      return closed.say(`The review is closed. ${review.summary}`);
    }
    if (this.mode !== "play") return keepsPlace ? this : this.with(match, "Back in the game.");
    return this.isCoaching() ? this.with(match, "The hint is put away.") : this;
  }

  /** The odds that are on the board, if any. `answer` is the `odds()` of the position that is shown. */
  odds(answer?: Odds[]): Odds | undefined {
    const { shown, layer } = this;
    if (layer === undefined || shown.status !== "playing") return undefined;
    if (answer !== undefined && answer !== ODDS.get(shown)) checkLayers(answer, shown);
    const all = answer ?? ODDS.get(shown) ?? shown.odds();
    ODDS.set(shown, all);
    return all.find(({ name }) => name === layer);
  }

  /** The cells to draw, with the odds and the coach's lights. `answer` is as for {@link Table.odds}. */
  tiles(answer?: Odds[]): Tile[][] {
    return withLesson(this.shown.tiles(this.odds(answer)), this.shown, this.state.lesson);
  }

  private withHint(answer: Hint | undefined, teach: (hint: Hint) => Pick<State, "lesson" | "walk">): Table {
    if (this.mode === "solution") return this.remark(this.lookingBack());
    if (answer !== undefined) checkHint(answer, this.shown);
    const hint = answer ?? this.shown.hint();
    if (!hint) return this.say("The game is over, so there is no move to make.");
    return new Table({
      ...this.state,
      walk: undefined,
      said: undefined,
      origin: this.origin(),
      ...teach(hint),
    });
  }

  /** The earlier position that the player was looking at, before any hint or solution. */
  private origin(): State | undefined {
    return this.state.origin ?? (this.mode === "replay" || this.mode === "review" ? this.state : undefined);
  }

  /** The table after a move, an undo or a redo. A mark proves nothing, so it leaves a hint true. */
  private after(kind: MoveKind, match: Match): Table {
    if (kind !== "mark" || !this.isCoaching()) return this.with(match);
    return new Table({ ...this.state, match, shown: match }).remark(match.narration());
  }

  /** Says something, and keeps the words of a hint, a step or a review's move after it. */
  private remark(message: string): Table {
    return this.say(this.isCoaching() ? `${message} ${this.state.lesson.message}` : message);
  }

  private isCoaching(): boolean {
    return this.state.lesson !== NO_LESSON;
  }

  private lookingBack(): string {
    if (this.mode === "solution") return "This is the solution. Close it first.";
    const back = this.match.recording ? "Go to the end of the replay" : "Go back to the game";
    return `This is an earlier position. ${this.mode === "review" ? "End the review" : back} first.`;
  }
}

function checkCount(count: number): void {
  if (!Number.isInteger(count)) throw mustBe("The number of moves or steps", "a whole number", count);
}
