import type { Position } from "@digfield/grid";
import { checkChoice, checkType, mustBe } from "@digfield/grid/internal";
import type { MoveKind } from "@digfield/truefalse";
import { checkHint, checkLayers, checkReview } from "./answers.ts";
import type { Hint, Review } from "./engines/engine.ts";
import type { Match } from "./match.ts";
import { definitionIn } from "./snapshot.ts";
import { type Light, type Odds, type Tile, withLights } from "./tile.ts";

interface State {
  match: Match;
  shown: Match;
  message: string;
  layer?: string;
  lights?: Light[];
  review?: Review;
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
  /** The position on the board: the match itself, or an earlier one. Its `played` says which. */
  readonly shown: Match;
  /** Whether the player is playing, stepping through the moves, or stepping through their review. */
  readonly mode: "play" | "replay" | "review";
  /** What to tell the player. */
  readonly message: string;
  /** The name of the layer of odds that is on, if any. */
  readonly layer: string | undefined;
  /** The cell that the coach is speaking of, if any. */
  readonly focus: Position | undefined;
  private readonly state: State;

  private constructor(state: State) {
    checkType("The message", state.message, "string");
    this.state = state;
    this.match = state.match;
    this.shown = state.shown;
    this.mode = state.review ? "review" : state.shown === state.match ? "play" : "replay";
    this.message = state.message;
    this.layer = state.layer;
    this.focus = state.lights?.[0].at;
  }

  /** Lays out a match. The message is its narration, unless one is given. */
  static of(match: Match, message?: string): Table {
    if (typeof match?.narration !== "function") throw mustBe("The match", "a Match", match);
    return new Table({ match, shown: match, message: message === undefined ? match.narration() : message });
  }

  /** The furthest position that {@link Table.lookAt} shows. A review shows the board before each move. */
  get last(): number {
    return this.match.played - (this.mode === "review" ? 1 : 0);
  }

  /** Puts another match on the table. The odds stay on, if it has that layer. */
  with(match: Match, message?: string): Table {
    const { state } = Table.of(match, message);
    return new Table({ ...state, layer: match.game.layers.find(({ name }) => name === this.layer)?.name });
  }

  /** The same table, with another message. */
  say(message: string): Table {
    return new Table({ ...this.state, message });
  }

  /** Makes a move, or says why not. Nothing is played while the player looks back. */
  play(kind: MoveKind, at: Position): Table {
    if (this.mode !== "play") return this.say(this.lookingBack());
    const move = this.match.play(kind, at);
    return move.ok ? this.with(move.game) : this.say(move.message);
  }

  /** Takes back a move. While the player looks back, it only steps back. */
  undo(): Table {
    if (this.mode !== "play") return this.step(-1);
    return this.match.played > 0 ? this.with(this.match.undo()) : this.say("There is nothing to undo.");
  }

  /** Makes an undone move again. While the player looks back, it only steps on. */
  redo(): Table {
    if (this.mode !== "play") return this.step(1);
    const { match } = this;
    return match.played < match.length ? this.with(match.redo()) : this.say("There is nothing to redo.");
  }

  /** Lights the best move and its proof, and says why. */
  hint(answer?: Hint): Table {
    if (this.mode !== "play") return this.say(this.lookingBack());
    if (answer !== undefined) checkHint(answer, this.match);
    const hint = answer ?? this.match.hint();
    if (!hint) return this.say("The game is over, so there is no move to make.");
    return new Table({
      ...this.state,
      message: hint.text,
      lights: definitionIn(this.match).engine.hintLights(hint),
    });
  }

  /** Lays the odds of one layer over the board, or with no name takes them off. */
  showOdds(layer?: string): Table {
    if (layer === undefined) return new Table({ ...this.state, layer, message: "The odds are hidden." });
    const { layers } = this.match.game;
    const names = layers.map(({ name }) => name);
    const { label } = layers[names.indexOf(checkChoice("The layer", layer, names))];
    const when =
      this.shown.status === "playing" ? "on each hidden cell" : "on earlier moves, and in the next game";
    return new Table({ ...this.state, layer, message: `${label} are shown ${when}.` });
  }

  /** Shows the next layer of odds, and after the last none. */
  nextOdds(): Table {
    const { layers } = this.match.game;
    return this.showOdds(layers[layers.findIndex(({ name }) => name === this.layer) + 1]?.name);
  }

  /** Opens the review of a finished game: a lost one at the move that lost it, and a won one at its first. */
  review(answer?: Review): Table {
    const { match } = this;
    if (match.status === "playing") return this.say("A review comes once the game is over.");
    if (match.played === 0) return this.say("No move was made, so there is nothing to review.");
    if (answer !== undefined) checkReview(answer, match);
    const review = answer ?? this.state.review ?? match.review();
    const table = new Table({ ...this.state, review }).lookAt(match.status === "lost" ? match.played - 1 : 0);
    if (match.status === "lost") return table.say(`${this.numbered(match.played)} ${review.summary}`);
    return table.say(`${table.message} In all: ${review.summary}`);
  }

  /** Shows the position after so many moves, from 0 to `last`. Outside a review, the last is the game itself. */
  lookAt(played: number): Table {
    if (!Number.isInteger(played)) throw mustBe("The number of moves", "a whole number", played);
    const { match, layer, review } = this.state;
    const index = Math.max(Math.min(played, this.last), 0);
    const edge = played < 0 ? " There is no earlier move." : played > index ? " There is no later move." : "";
    // A seek to where a match stands gives that match, whose narration may be of an undo.
    const sought = (index === this.shown.played ? this.shown.undo() : this.shown).seek(index);
    const shown = index === match.played ? match : sought;
    if (!review) {
      const message =
        index === 0 ? "This is the start of the game." : `${this.numbered(index)} ${sought.narration()}`;
      return new Table({ match, shown, layer, message: message + edge });
    }
    const move = review.moves[index];
    const lights = definitionIn(match).engine.reviewLights(move);
    return new Table({
      match,
      shown,
      layer,
      review,
      lights,
      message: `${this.numbered(index + 1)} ${move.text}${edge}`,
    });
  }

  /** Looks so many moves on, or with a negative number back. */
  step(by: number): Table {
    if (!Number.isInteger(by)) throw mustBe("The number of moves", "a whole number", by);
    return this.lookAt(this.shown.played + by);
  }

  /** Leaves a review or a replay, or puts a hint away. With none of those, it gives this same table. */
  dismiss(): Table {
    const { match, review, lights } = this.state;
    if (review) return this.with(match, `The review is closed. ${review.summary}`);
    if (this.mode === "replay") return this.with(match, "Back in the game.");
    return lights ? this.with(match, "The hint is put away.") : this;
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
    return withLights(this.shown.tiles(this.odds(answer)), this.state.lights ?? []);
  }

  private numbered(move: number): string {
    return `Move ${move} of ${this.match.played}.`;
  }

  private lookingBack(): string {
    return `This is an earlier position. ${this.mode === "review" ? "End the review" : "Go back to the game"} first.`;
  }
}
