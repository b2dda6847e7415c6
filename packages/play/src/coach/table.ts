import { checkChoice, checkRecord, checkType, mustBe } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { MoveKind } from "@digfield/truefalse";
import { phrasedHint, phrasedReview, phrasedSolution } from "../answers.ts";
import type { Hint, Review, WorkedSolution } from "../engines/engine.ts";
import { checkMoveKind } from "../games/move-kinds.ts";
import type { Messages } from "../locales/messages.ts";
import type { Match } from "../match.ts";
import { checkMatch, stateOf } from "../match-state.ts";
import { labelledOdds } from "../odds.ts";
import type { Odds, Tile } from "../tile.ts";
import type { MoveTiming } from "../timing.ts";
import { nudgeExplanation, withExplanation } from "./explanation.ts";
import { cachedOdds, hasCachedOdds } from "./odds-cache.ts";
import { moveLabel, NO_EXPLANATION, replayAt } from "./replay.ts";
import { fromAnswer, helped, type TableState } from "./table-state.ts";
import { explanationAt, hintWalkthrough, solutionWalkthrough } from "./walkthrough.ts";

/**
 * The state of a game's user interface: a {@link Match}, the position that is shown, the coach's hint or review, the
 * odds, and a message for the player. An app maps its keys or buttons to the methods, and draws {@link Table.tiles}.
 *
 * A table is immutable. Each action returns a new table, whose `message` describes the result. The methods that run the
 * solver also accept its `answer`, so that an app can compute that in a worker. A hint, the odds or a solution in a
 * game that is in progress is recorded in {@link Match.help}, so the first use of each replaces {@link Table.match}.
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
  /** The game being played. Stepping through its earlier moves never changes it. */
  readonly match: Match;
  /** The position to draw: the match itself, an earlier position, or one that a worked solution reaches. */
  readonly shown: Match;
  /** Whether the player is playing, or stepping through earlier moves, a review or a worked solution. */
  readonly mode: "play" | "replay" | "review" | "solution";
  /** The message to show to the player. For the text that announces a win or a loss, see {@link Match.ending}. */
  readonly message: string;
  /** The name of the layer of odds that is turned on, if any. */
  readonly layer: string | undefined;
  /** The cell that the message is about, such as the cell that a hint suggests. */
  readonly focus: Position | undefined;
  /** The player's progress through the steps of the open hint or solution, if one is open. */
  readonly walk:
    | {
        /** The step that is shown, counted from 1. It is 0 while the summary is shown. */
        at: number;
        /** The number of steps. A hint that is a guess has none. */
        steps: number;
      }
    | undefined;
  private readonly state: TableState;

  private constructor(given: TableState) {
    const state = given.layer === undefined ? given : helped(given, "odds");
    const { match, shown, layer, explanation, message = explanation.message, review, walk } = state;
    this.state = state;
    this.match = match;
    this.shown = shown;
    this.mode = walk?.boardAt ? "solution" : review ? "review" : shown === match ? "play" : "replay";
    this.message = message;
    this.layer = layer;
    this.focus = explanation.highlights[0]?.at;
    this.walk = walk && { at: walk.at, steps: walk.steps.length };
  }

  /** Creates a table for a match. The message defaults to the match's {@link Match.narration}. */
  static of(match: Match, message?: string): Table {
    checkMatch(match);
    const table = new Table({ match, shown: match, explanation: NO_EXPLANATION });
    return table.say(message === undefined ? match.narration() : message);
  }

  /**
   * The largest number that {@link Table.lookAt} takes. It is one less in a review, which shows the board before each
   * move.
   */
  get last(): number {
    return this.match.played - (this.mode === "review" ? 1 : 0);
  }

  /** In a review, the positions before the key moves: guesses, mistakes, and wrong marks that lost the game. */
  get moments(): number[] {
    const { engine } = stateOf(this.match).definition;
    const moves = this.state.review?.moves ?? [];
    return moves.flatMap((move, index) =>
      (engine?.isKeyMove?.(move, index, moves) ?? move.better) ? [index] : [],
    );
  }

  /** In a review, its summary of the whole game, in the match's language. */
  get summary(): string | undefined {
    return this.state.review?.summary;
  }

  /** Replaces the match. The odds stay on if the new match's game has the same layer. */
  with(match: Match, message?: string): Table {
    const { state } = Table.of(match, message);
    return new Table({ ...state, layer: match.game.layers.find(({ name }) => name === this.layer)?.name });
  }

  /** Returns whether {@link Table.shown} is this very position, so that a solver's answer about it still applies. */
  shows(match: Match): boolean {
    checkMatch(match);
    return stateOf(match).board === stateOf(this.shown).board;
  }

  /** Returns the same table with another message. */
  say(message: string): Table {
    checkType("The message", message, "string");
    return new Table({ ...this.state, message });
  }

  /**
   * Makes a move, or sets the message to the reason why it is refused. Moves are only accepted in the `play` mode.
   * Marking a cell leaves a hint open. The arguments are those of {@link Match.play}.
   */
  play(kind: MoveKind, at: Position, timing?: MoveTiming): Table {
    if (this.mode !== "play") return this.remark(this.whyNotPlayable());
    const move = this.match.play(kind, at, timing);
    return move.ok ? this.after(kind, move.game) : this.remark(move.message);
  }

  /**
   * Returns the table after a move, an undo or a redo that was made elsewhere, as by a {@link RefereeClient}. It is like
   * {@link Table.with}, but a mark reveals nothing, so it leaves a hint open.
   * @param kind - The kind of the move that was made or undone.
   */
  after(kind: MoveKind, match: Match): Table {
    checkMoveKind(kind);
    checkMatch(match);
    if (kind !== "mark" || this.mode !== "play" || !this.isCoaching()) return this.with(match);
    return new Table({ ...this.state, match, shown: match }).remark(match.narration());
  }

  /** Undoes the last move. Outside the `play` mode, it steps back and leaves the match as it is. */
  undo(): Table {
    if (this.mode !== "play") return this.step(-1);
    const last = this.match.moves().at(-1);
    return last ? this.after(last.kind, this.match.undo()) : this.remark(this.words.nothingToUndo);
  }

  /** Redoes the last undone move. Outside the `play` mode, it steps forward and leaves the match as it is. */
  redo(): Table {
    if (this.mode !== "play") return this.step(1);
    const match = this.match.redo();
    if (match === this.match) return this.remark(this.words.nothingToRedo);
    return this.after(match.moves()[match.played - 1].kind, match);
  }

  /**
   * Highlights where to look, without giving the move away.
   * @param answer - The result of `shown.hint()`, if it is already computed.
   */
  nudge(answer?: Hint): Table {
    return this.withHint(answer, (hint) => ({ explanation: nudgeExplanation(this.shown, hint) }));
  }

  /**
   * Highlights the best move in the shown position and explains it briefly. {@link Table.why} steps through its proof.
   * @param answer - The result of `shown.hint()`, if it is already computed.
   */
  hint(answer?: Hint): Table {
    return this.withHint(answer, (hint) => {
      const walk = { ...hintWalkthrough(hint), at: 0 };
      return { walk, explanation: walk.opening };
    });
  }

  /**
   * Opens the worked solution of the shown position. {@link Table.why} steps through it.
   * @param answer - The result of `shown.solve()`, if it is already computed.
   */
  solve(answer?: WorkedSolution): Table {
    const { match, shown, layer } = this.state;
    if (!match.game.solvable) return this.remark(this.words.noSolution(match.game.title));
    if (!match.playable) return this.remark(this.words.solutionOfPosition);
    if (shown.status !== "playing") return this.say(this.words.solutionAfterEnd);
    const build = (): TableState => {
      const solution =
        answer === undefined ? (shown.solve() as WorkedSolution) : phrasedSolution(stateOf(shown), answer);
      const walk = { ...solutionWalkthrough(shown, solution), at: 0 };
      return { match, shown, layer, walk, explanation: walk.opening, origin: this.origin() };
    };
    return new Table(
      helped(
        fromAnswer(
          "solve",
          answer,
          ({ grade }) => [grade === "guess" ? grade : shown.messages.techniques[grade]],
          build,
        ),
        "solution",
      ),
    );
  }

  /**
   * Moves `by` steps forward in the open hint or solution, or back if it is negative. In a review, it opens the proof
   * of the cell that was safe.
   * @param answer - In a review, the result of `shown.hint()`, if it is already computed.
   */
  why(by = 1, answer?: Hint): Table {
    const { walk, shown, review } = this.state;
    checkCount(by);
    if (answer !== undefined) checkRecord("The answer", answer);
    if (!walk && review && by > 0) {
      const hinted = this.hint(answer);
      // The review has named a better cell, so the hint's summary is skipped.
      return review.moves[shown.played].better && hinted.walk?.steps ? hinted.why(by) : hinted;
    }
    if (!walk) return this.remark(review ? this.words.noStep(true) : this.words.hintFirst);
    const at = Math.max(Math.min(walk.at + by, walk.steps.length), 0);
    const explanation = explanationAt(walk, at, shown.messages);
    const table = new Table({
      ...this.state,
      shown: walk.boardAt?.(at) ?? shown,
      walk: { ...walk, at },
      explanation,
      message: undefined,
    });
    if (at === walk.at + by) return table;
    return table.say(
      `${explanation.message} ${walk.steps.length === 0 ? this.words.noProof : this.words.noStep(by < 0)}`,
    );
  }

  /** Turns on the odds of one of the game's {@link Game.layers}, by name. Without a name, it turns the odds off. */
  showOdds(layer?: string): Table {
    if (layer === undefined) return new Table({ ...this.state, layer }).remark(this.words.oddsHidden);
    const { layers } = this.match.game;
    const names = layers.map(({ name }) => name);
    const { label } = layers[names.indexOf(checkChoice("The layer", layer, names))];
    return new Table({ ...this.state, layer }).remark(
      this.words.oddsShown(label, this.shown.status === "playing"),
    );
  }

  /** Switches to the next layer of odds. After the last layer, it turns the odds off. */
  nextOdds(): Table {
    const { layers, title } = this.match.game;
    if (layers.length === 0) return this.remark(this.words.noOdds(title));
    return this.showOdds(layers[layers.findIndex(({ name }) => name === this.layer) + 1]?.name);
  }

  /**
   * Opens the review of a finished game or a replay, at the shown position. If that is the final position, a lost game
   * opens at the losing move, and any other game at its first move.
   * @param answer - The result of `match.review()`, if it is already computed.
   */
  review(answer?: Review): Table {
    const { match } = this;
    if (!match.game.tools.includes("review")) return this.remark(this.words.noReview(match.game.title));
    if (match.status === "playing" && !match.isReplay) return this.remark(this.words.reviewBeforeEnd);
    if (match.played === 0) return this.say(this.words.nothingToReview);
    const isLost = match.status === "lost";
    const build = (): TableState => {
      const review =
        answer === undefined ? (this.state.review ?? match.review()) : phrasedReview(stateOf(match), answer);
      const opened = new Table({ ...this.with(match, "").state, review });
      return opened.lookAt(this.origin()?.shown.played ?? (isLost ? opened.last : 0)).state;
    };
    const textsOf = ({ summary, moves }: Review): unknown[] => [
      moves.length === match.played && summary,
      ...moves.map(({ text }) => text),
    ];
    const table = new Table(fromAnswer("review", answer, textsOf, build));
    const { summary } = table.state.review as Review;
    if (isLost && table.shown.played === table.last)
      return table.say(`${moveLabel(match.played, match)} ${summary}`);
    return table.say(`${table.message} ${this.words.overall(summary)}`);
  }

  /** Shows the position after `played` moves, from 0 to {@link Table.last}. Outside a review, the last resumes play. */
  lookAt(played: number): Table {
    checkCount(played);
    const { match, shown, layer, review } = this.state;
    const index = Math.max(Math.min(played, this.last), 0);
    const table = new Table({
      match,
      layer,
      review,
      ...replayAt(match, this.mode === "solution" ? match : shown, index, review),
    });
    return index === played ? table : table.say(`${table.message} ${this.words.noMove(played < 0)}`);
  }

  /** Shows the position `by` moves later, or earlier if it is negative. In a worked solution, it counts steps. */
  step(by: number): Table {
    checkCount(by);
    return this.mode === "solution" ? this.why(by) : this.lookAt(this.shown.played + by);
  }

  /** In a review, goes to the next of the key {@link Table.moments}, or to the previous one if `by` is negative. */
  jump(by: number): Table {
    checkCount(by);
    if (this.mode !== "review") return this.remark(this.words.reviewFirst);
    const { played } = this.shown;
    const moment =
      by < 0 ? this.moments.findLast((one) => one < played) : this.moments.find((one) => one > played);
    return moment === undefined ? this.remark(this.words.noKeyMove(by < 0)) : this.lookAt(moment);
  }

  /**
   * Closes the open hint, solution or review, or returns to the game from an earlier position. A hint or a solution
   * returns to where it was opened, and a replay file keeps its position. Returns this table if nothing is open.
   */
  dismiss(): Table {
    const { match, shown, layer, review, origin } = this.state;
    if (origin) return new Table({ ...origin, layer }).lookAt(origin.shown.played);
    const keepsPlace = match.isReplay && this.mode !== "solution";
    if (review) {
      const closed = keepsPlace
        ? new Table({ match, layer, ...replayAt(match, shown, shown.played) })
        : this.with(match);
      return closed.say(`${this.words.reviewClosed} ${review.summary}`);
    }
    if (this.mode !== "play") return keepsPlace ? this : this.with(match, this.words.backInGame);
    return this.isCoaching() ? this.with(match, this.words.hintClosed) : this;
  }

  /**
   * Returns whether {@link Table.tiles} would have to run the solver, because odds are turned on and those of the shown
   * position are not cached. An app can then compute `shown.odds()` in a worker, and pass them to {@link Table.odds}.
   */
  needsOdds(): boolean {
    return this.layer !== undefined && this.shown.status === "playing" && !hasCachedOdds(this.shown);
  }

  /**
   * Returns the layer of odds that is turned on, if any. The odds of each position are cached.
   * @param answer - The result of `shown.odds()`, if it is already computed.
   */
  odds(answer?: Odds[]): Odds | undefined {
    const { shown, layer } = this;
    if (layer === undefined || shown.status !== "playing") return undefined;
    const isShown = ({ name }: { name: string }): boolean => name === layer;
    const [odds, words] = [cachedOdds(shown, answer).find(isShown), shown.game.layers.find(isShown)];
    // The cache or a worker may hold them in another language.
    const labelled = odds && words && labelledOdds(odds, words, shown.messages);
    return labelled?.title === odds?.title && labelled?.label === odds?.label ? odds : labelled;
  }

  /**
   * Returns the cells to draw, as `tiles[row][column]`, with the odds and the coach's highlights.
   * @param answer - The result of `shown.odds()`, if it is already computed.
   */
  tiles(answer?: Odds[]): Tile[][] {
    return withExplanation(this.shown.tiles(this.odds(answer)), this.shown, this.state.explanation);
  }

  private get words(): Messages["table"] {
    return this.match.messages.table;
  }

  private withHint(
    answer: Hint | undefined,
    explain: (hint: Hint) => Pick<TableState, "explanation" | "walk">,
  ): Table {
    if (this.mode === "solution") return this.remark(this.whyNotPlayable());
    const { game } = this.match;
    if (!game.tools.includes("hint")) return this.remark(this.words.noHints(game.title));
    const hint = answer ?? this.shown.hint();
    if (hint === undefined) return this.say(this.words.hintAfterEnd);
    const cleared = { ...this.state, walk: undefined, message: undefined, origin: this.origin() };
    const build = (): TableState => ({
      ...cleared,
      ...explain(answer ? phrasedHint(stateOf(this.shown), answer) : hint),
    });
    return new Table(
      helped(
        fromAnswer("hint", answer, ({ text }) => [text], build),
        "hint",
      ),
    );
  }

  /** Returns the earlier position that the player was viewing before any hint or solution was opened. */
  private origin(): TableState | undefined {
    return this.state.origin ?? (this.mode === "replay" || this.mode === "review" ? this.state : undefined);
  }

  /** Sets the message, and repeats the text of any open hint, step or reviewed move after it. */
  private remark(message: string): Table {
    return this.say(this.isCoaching() ? `${message} ${this.state.explanation.message}` : message);
  }

  private isCoaching(): boolean {
    return this.state.explanation !== NO_EXPLANATION;
  }

  private whyNotPlayable(): string {
    if (this.mode === "solution") return this.words.moveInSolution;
    if (this.mode === "review") return this.words.moveInReview;
    return this.match.isReplay ? this.words.moveInReplay : this.words.moveInPast;
  }
}

function checkCount(count: number): void {
  if (!Number.isInteger(count)) throw mustBe("The number of moves or steps", "a whole number", count);
}
