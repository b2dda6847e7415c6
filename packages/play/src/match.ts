import { checkChoice, checkRecord, checkWhole, secretOf } from "@digfield/common";
import { DigfieldError, type Position, type Seed } from "@digfield/grid";
import type { Measures, MoveKind, PlayedMove } from "@digfield/truefalse";
import type { Board, Review, Save, View, WorkedSolution } from "./engines/engine.ts";
import { positionOf } from "./files/position.ts";
import { engineOfSave } from "./files/recognise.ts";
import type { Recording } from "./files/recording.ts";
import type { Counter, Solution } from "./games/definition.ts";
import { definitionOf, ownerOf } from "./games/list.ts";
import { changedBy, fewestOf, withPresets } from "./games/presets.ts";
import { readSettings, type Settings } from "./games/settings.ts";
import { boardOn, type Line } from "./line.ts";
import { type Ending, ending, type Happening, narration, refusal } from "./narration.ts";
import type { MatchOptions } from "./options.ts";
import { type Sight, Snapshot } from "./snapshot.ts";
import type { Odds, Tile } from "./tile.ts";

/**
 * The result of a move. It is an engine's result, and a refusal has a sentence as well.
 * @category Matches
 */
export type MatchMove =
  | {
      /** The move was made. */
      ok: true;
      /** The match after the move. */
      game: Match;
      /** Each cell that looks different now. */
      changed: Position[];
    }
  | {
      /** The move was refused. */
      ok: false;
      /** The match, as it was. */
      game: Match;
      /** The engine's reason, `no-such-move` for a kind of move that the game lacks, or `not-playable`. */
      reason: string;
      /** The same, for the player. */
      message: string;
    };

interface State extends Sight {
  board: Board;
  settings: Settings;
  line: Line;
  played: number;
  losses: number;
  happening: Happening | "read";
  format?: string;
  /** Set if the board is only what a player sees, with nothing under it. */
  bare?: true;
}

const KINDS: readonly MoveKind[] = ["reveal", "mark", "chord"];

/**
 * A game of any kind, as an app needs it. It is a value: a move gives a new match, and leaves this one as it
 * was. While the game is on, only {@link Match.solution}, {@link Match.measures} and {@link Match.save} tell of what
 * is hidden.
 *
 * @example
 * ```ts
 * import { Match } from "@digfield/play";
 *
 * const match = Match.create({ game: "bonedig", seed: "rex" }).play("reveal", { row: 4, column: 4 }).game;
 * console.log(match.narration()); // Row 5, column 5: a bone!
 * console.log(match.undo().played, match.undo().redo().played); // 0 1
 * ```
 * @category Matches
 */
export class Match extends Snapshot {
  /** The values of the game's settings. A board that another program dealt may lack some. */
  readonly settings: Settings;
  /** How many moves have been made, up to here. */
  readonly played: number;
  /** The same, with the undone moves that {@link Match.redo} can make again. */
  readonly length: number;
  /** How many moves have lost on this board. Undo takes back the move, and leaves it counted. */
  readonly losses: number;
  /** Whether it takes moves. A position that is only a view does not, and has no save, review or solution. */
  readonly playable: boolean;
  /** What {@link readFile} read it as, if it came from there. */
  readonly format: string | undefined;
  /** The times and the clicks of a replay. A new move drops them. */
  readonly recording: Recording | undefined;

  private constructor(state: State) {
    super(state);
    this.settings = state.settings;
    this.played = state.played;
    this.length = state.line.length;
    this.losses = state.losses;
    this.playable = !state.bare;
    this.format = state.format;
    this.recording = state.line.recording;
  }

  /**
   * Deals a board. Throws `invalid-option` for a game or a setting that is unknown or out of range.
   * @param dealt - The save of that board, for an app that has dealt it elsewhere: see {@link slowStep}.
   */
  static create(options: MatchOptions = {}, dealt?: Save): Match {
    if (dealt !== undefined) return new Match({ ...stateOf(Match.load(dealt, options)), happening: "dealt" });
    checkRecord("The options", options);
    const definition = definitionOf(options.game);
    const { settings: known } = definition.game;
    const settings = changedBy(known, readSettings(known, options));
    return Match.start({ definition, settings, board: definition.deal(settings, options.seed) }, 0, "dealt");
  }

  /**
   * Opens any game's save, and throws as the engines' `load` does. With a `game`, a save of another is refused.
   * What a save does not tell, such as the match's `losses`, is taken from the options.
   */
  static load(saved: unknown, options: MatchOptions = {}): Match {
    checkRecord("The options", options);
    const { losses = 0, ...given } = options;
    const asked = given.game === undefined ? undefined : definitionOf(given.game);
    const engine = asked?.engine ?? engineOfSave(saved);
    const board = engine.load(saved);
    const definition = ownerOf(engine, board.view());
    if (asked && asked !== definition)
      throw new DigfieldError(
        "foreign-save",
        `This is a save of ${definition.game.title}, not of ${asked.game.title}.`,
      );
    const { settings: known } = definition.game;
    const settings = withPresets(
      known,
      definition.settingsOf(board.view(), board.save(), readSettings(known, given)),
    );
    const lost = Math.max(checkWhole("losses", losses, 0, Number.MAX_SAFE_INTEGER), lossIn(board));
    return Match.start({ definition, settings, board }, (saved as Save).moves.length, "loaded", lost);
  }

  /** Shows either engine's view, with odds and hints. It is not `playable`, as what it hides is not known. */
  static showing(view: View): Match {
    const { definition, board } = positionOf(view);
    const settings = withPresets(definition.game.settings, definition.settingsOf(board.view(), {}, {}));
    return new Match({ ...stateOf(Match.start({ definition, settings, board }, 0, "read")), bare: true });
  }

  /** @internal */
  readAs(format: string, recording?: Recording): Match {
    const state = stateOf(this);
    return new Match({ ...state, format, happening: "read", line: { ...state.line, recording } });
  }

  /** Deals a new board of this game. It keeps every setting but those in `change` (T11), and takes a new seed and first cell. */
  another(change: Omit<MatchOptions, "game"> = {}): Match {
    const { definition, board } = stateOf(this);
    const inherited = (this.playable && definition.inherited?.(this.settings, board)) || this.settings;
    const settings = changedBy(this.game.settings, readSettings(this.game.settings, change), inherited);
    const seed = change.seed as Seed | undefined;
    return Match.start({ definition, settings, board: definition.deal(settings, seed, board) }, 0, "dealt");
  }

  /** Makes a move. It drops any moves that were undone. */
  play(kind: MoveKind, at: Position): MatchMove {
    const state = stateOf(this);
    const { definition } = state;
    checkChoice("The kind of move", kind, KINDS);
    const move =
      this.playable && this.game.moves.some((known) => known.kind === kind)
        ? definition.engine.move(state.board, kind, at)
        : ({ ok: false, reason: this.playable ? "no-such-move" : "not-playable" } as const);
    if (!move.ok) {
      const { reason } = move;
      return {
        ok: false,
        game: this,
        reason,
        message: refusal(definition, state.board, reason, { kind, position: at }),
      };
    }
    const { game: board, changed } = move;
    const played = state.played + 1;
    const happening = {
      move: { kind, position: { row: at.row, column: at.column } },
      changed: changed.slice(),
    };
    const line = { end: board, length: played };
    const losses = state.losses + lossIn(board);
    return { ok: true, game: new Match({ ...state, board, played, losses, line, happening }), changed };
  }

  /** The match after the solver has played it to the end, guessing as its hints would. */
  autoplay(): Match {
    const state = wholeOf(this);
    const { engine } = state.definition;
    const board = engine.autoplay(state.board);
    if (board === state.board) return this;
    const played = engine.moves(board).length;
    const losses = state.losses + lossIn(board);
    return new Match({
      ...state,
      board,
      played,
      losses,
      line: { end: board, length: played },
      happening: "sought",
    });
  }

  /** The match before the last move, or this same one where there is nothing to undo. */
  undo(): Match {
    return this.moveTo(Math.max(this.played - 1, 0), "undid");
  }

  /** The match after the move that was last undone, or this same one where there is none. */
  redo(): Match {
    return this.moveTo(Math.min(this.played + 1, this.length), "redid");
  }

  /** The match after so many moves, from 0 to its `length`. It is undo or redo, many times over. */
  seek(played: number): Match {
    return this.moveTo(checkWhole("The number of moves", played, 0, this.length), "sought");
  }

  /** Each move up to here, oldest first. */
  moves(): PlayedMove[] {
    const { definition, board } = stateOf(this);
    return this.playable ? definition.engine.moves(board) : [];
  }

  /** What just happened, in a sentence: the deal, the last move, an undo and so on. */
  narration(): string {
    const { definition, board, settings, happening } = stateOf(this);
    if (happening === "read")
      return `Read as ${(this.format ?? "a position").replace(/^[\w-]+$/, "a file in the $& format")}: ${definition.game.title}, ${this.summary()}.`;
    return narration(definition, board, settings, happening);
  }

  /** The fewest settings that say all of them, as for a link: none that has its default, or that a level fixes. */
  options(): Settings {
    return fewestOf(this.game.settings, this.settings);
  }

  /**
   * The settings that, with the seed, deal this same board for anyone: {@link Match.options}, and in Minesweeper
   * `first-cell` once a protected first click has laid the mines.
   */
  linkOptions(): Settings {
    const { definition, board } = stateOf(this);
    return { ...this.options(), ...(this.playable && definition.decided?.(board)) };
  }

  /** The settings in a few words: `6 × 8, hard, no-guess start`. */
  summary(): string {
    return stateOf(this).definition.describe(this.settings);
  }

  /** How the game ended, or `undefined` while it is on. A win tells of any loss that was undone. */
  ending(): Ending | undefined {
    const { definition, board } = stateOf(this);
    return this.status === "playing" ? undefined : ending(definition, board, this.losses, this.measures());
  }

  /** The cells to draw. Once the game is over they show what stayed hidden, and take no odds. */
  override tiles(odds?: Odds): Tile[][] {
    const { definition, board } = stateOf(this);
    return this.status === "playing" || !this.playable ? super.tiles(odds) : definition.finalTiles(board);
  }

  /** The figures to show beside the board. Once the game is over, its measures are among them. */
  override counters(): Counter[] {
    return [...super.counters(), ...(this.ending()?.measures ?? [])];
  }

  /** A Minesweeper board's 3BV and the rest, once a cell is open. They tell something of what is hidden. */
  measures(): Measures | undefined {
    const { definition, board } = stateOf(this);
    return this.playable ? definition.measure?.(board) : undefined;
  }

  /** Plays on from here by proof alone, in a game that is `solvable`. Its steps tell what the cells hold. */
  solve(): WorkedSolution | undefined {
    const { definition, board } = wholeOf(this);
    return definition.engine.solve?.(board);
  }

  /** Judges each move up to here. */
  review(): Review {
    const { definition, board } = wholeOf(this);
    return definition.engine.review(board);
  }

  /** Where everything is hidden. */
  solution(): Solution {
    const { definition, board } = wholeOf(this);
    return definition.solution(board);
  }

  /** The engine's save of the game up to here, with its seed, for {@link Match.load}. */
  save(): Save {
    return wholeOf(this).board.save();
  }

  private static start(
    { definition, settings, board }: Pick<State, "definition" | "settings" | "board">,
    played: number,
    happening: State["happening"],
    losses = 0,
  ): Match {
    const line = { end: board, length: played };
    Object.freeze(settings);
    return new Match({ definition, settings, board, played, losses, line, happening });
  }

  private moveTo(played: number, happening: Happening): Match {
    if (played === this.played) return this;
    const state = stateOf(this);
    const board = boardOn(state.line, played, state, state.definition.engine);
    return new Match({ ...state, board, played, happening });
  }
}

function lossIn(board: Board): number {
  return board.status === "lost" ? 1 : 0;
}

function stateOf(match: Match): State {
  return secretOf<State>(match);
}

/** The state of a match whose layout is known. */
function wholeOf(match: Match): State {
  if (match.playable) return stateOf(match);
  throw new DigfieldError(
    "invalid-option",
    "This is only a position: it has no moves, and what it hides is not known.",
  );
}
