import { checkRecord, checkWhole, seedText, setHiddenState } from "@digfield/common";
import type { Position, Shape } from "@digfield/grid";
import type { Measures, MoveKind, PlayedMove } from "@digfield/truefalse";
import { hintOf, lacking, phrasedSolution, reviewOf } from "./answers.ts";
import type { Analysis, Hint, Review, Save, View, WorkedSolution } from "./engines/engine.ts";
import type { Counter, Solution } from "./games/counter.ts";
import type { Game } from "./games/game.ts";
import { definitionOf } from "./games/list.ts";
import { checkMoveKind } from "./games/move-kinds.ts";
import { nonDefaultSettings, resolveSettings } from "./games/presets.ts";
import { seenOf } from "./games/rules.ts";
import type { Settings } from "./games/settings.ts";
import { type Help, withHelp } from "./help.ts";
import { boardAt } from "./history.ts";
import { checkMessages, type Messages } from "./locales/messages.ts";
import { formatPlay, type SavedPlay } from "./match-save.ts";
import {
  advanced,
  initialState,
  loadedState,
  type MatchState,
  playableStateOf,
  recordingIn,
  stateOf,
  timingSoFar,
} from "./match-state.ts";
import { type Ending, ending, type MatchEvent, narration, refusal, summary } from "./narration.ts";
import { oddsOf } from "./odds.ts";
import type {
  AnyGame,
  CheckedOptions,
  GameName,
  GameNameIn,
  MatchOptions,
  OptionsOf,
  OwnGame,
  TrueFalseOptions,
} from "./options.ts";
import type { Recording } from "./recording.ts";
import { type Odds, type Tile, withOdds } from "./tile.ts";
import { type MoveTiming, NO_MOVES, timingOf, withMove } from "./timing.ts";
import { viewOnlyState } from "./view-only.ts";

/**
 * The result of {@link Match.play}. Either way, `game` is the match to continue with.
 * @category Matches
 */
export type MatchMove<Name extends GameName | OwnGame = AnyGame> =
  | {
      /** The move was made. */
      ok: true;
      /** The match after the move. */
      game: Match<Name>;
      /** The cells that the move changed. */
      changed: Position[];
    }
  | {
      /** The move was refused. */
      ok: false;
      /** The unchanged match. */
      game: Match<Name>;
      /**
       * A code for programs: the engine's reason, such as `out-of-bounds` or `game-over`, `no-such-move` for a kind of
       * move that the game does not have, or `not-playable`.
       */
      reason: string;
      /** The reason as a sentence for the player. */
      message: string;
    };

/**
 * One game of Minesweeper, True/False, BoneDig, Battleship or {@link defineGame | your own}, with tiles to draw,
 * messages, undo and hints. Start one with {@link Match.create}.
 *
 * A match is immutable: a move returns a new match. While the game is in progress, only {@link Match.solution},
 * {@link Match.solve}, {@link Match.measures} and {@link Match.save} expose hidden information.
 *
 * @example
 * ```ts
 * import { Match } from "@digfield/play";
 *
 * let match = Match.create({ game: "minesweeper", level: "beginner", seed: "demo" });
 * match = match.play("reveal", { row: 4, column: 4 }).game;
 * for (const row of match.tiles()) console.log(row.map((tile) => tile.text || ".").join(" "));
 * console.log(match.hint()?.text);
 * ```
 * @typeParam Name - The game, which decides the types of the view, the hints and so on. A plain `Match` is of any game.
 * @category Matches
 */
export class Match<Name extends GameName | OwnGame = AnyGame> {
  /** The description of the game: its name, rules, settings and moves, in the words of {@link Match.messages}. */
  readonly game: Game;
  /** Whether the game is in progress, won or lost. */
  readonly status: "playing" | "won" | "lost";
  /** The value of each of the game's settings. A board that another program dealt may lack some. */
  readonly settings: Settings;
  /** Which cells are neighbours, and any holes. It is `undefined` on the ordinary square grid. */
  readonly shape: Shape | undefined;
  /** The number of moves made, not counting those that are undone. */
  readonly played: number;
  /** The number of moves made, including the undone moves that {@link Match.redo} can make again. */
  readonly length: number;
  /** The number of losing moves made on this board. Undoing a loss does not lower it. */
  readonly losses: number;
  /** Whether it accepts moves. A match made from a view or from text does not, and has no save, review or solution. */
  readonly playable: boolean;
  /** The format that {@link readFile} detected, if the match was read from a file or a paste. */
  readonly format: string | undefined;
  /** The kinds of help that the player has used on this board. {@link Table} and {@link Match.undo} record them. */
  readonly help: readonly Help[];
  /** Whether it was read from a replay file, and so is for watching. A new move makes it an ordinary game with no times. */
  readonly isReplay: boolean;
  /**
   * Whether it comes from a {@link RefereeClient}, and so holds only what the referee has told. It can be drawn and can
   * seek, but new moves, a solution and a review come from the client, and it has no save.
   */
  readonly isRemote: boolean;

  private constructor(state: MatchState) {
    setHiddenState(this, state);
    const { definition, board, messages } = state;
    const position = definition.boards.stateOf(board);
    this.game = definition.gameIn(messages);
    this.status = definition.status(position);
    this.settings = state.settings;
    this.shape = definition.shape?.(position);
    this.played = state.played;
    this.length = state.history.length;
    this.losses = state.losses;
    this.playable = !state.viewOnly;
    this.format = state.format;
    this.help = state.help;
    this.isReplay = state.history.replay !== undefined;
    this.isRemote = state.remote === true;
  }

  /** The catalogue that all its words come from. The default is English. */
  get messages(): Messages {
    return stateOf(this).messages;
  }

  /**
   * The times and the clicks, if the match was read from a replay file or every move was played with its time. It
   * includes the moves that are undone. A move with no time discards it.
   */
  get recording(): Recording | undefined {
    return recordingIn(stateOf(this));
  }

  /**
   * Starts a game. The `game` option selects it, and decides which other options there are. Every game takes a `seed`.
   *
   * | `game` | options | values and defaults |
   * | --- | --- | --- |
   * | `"minesweeper"` | `level`, `rows`, `columns`, `mines`, `first-click`, `grade`, `first-cell`, `neighbours`, `wrap` | {@link MinesweeperOptions} |
   * | `"truefalse"`, the default | `rows`, `columns`, `difficulty`, `start`, `grade`, `neighbours`, `wrap` | {@link TrueFalseOptions} |
   * | `"bonedig"` | `size`, `lines` | {@link BoneDigOptions} |
   * | `"battleship"` | `fleet`, `size`, `lines`, `no-touch` | {@link BattleshipOptions} |
   * | A game from {@link defineGame} | Its settings | |
   *
   * A misspelt option or value does not compile. Text from a link or a flag is accepted too, as a `string` value or as
   * {@link MatchOptions}, and is checked at run time.
   *
   * @example
   * ```ts
   * import { Match } from "@digfield/play";
   *
   * const match = Match.create({ game: "minesweeper", level: "expert", "first-click": "no-guess" });
   * console.log(match.view().columns); // 30
   * ```
   * @param options - The game and its options.
   * @param dealt - The save of this board, if a worker has already dealt it. See {@link slowStep}.
   * @throws A `DigfieldError` with the code `invalid-option` if a game, an option or a value is not valid.
   */
  static create<const Given extends object = TrueFalseOptions>(
    options?: CheckedOptions<Given>,
    dealt?: Save,
  ): Match<GameNameIn<Given>>;
  static create(options: MatchOptions = {}, dealt?: Save): Match {
    if (dealt !== undefined) return new Match({ ...loadedState(dealt, options), event: "dealt" });
    checkRecord("The options", options);
    const definition = definitionOf(options.game);
    const settings = resolveSettings(definition.game, options);
    return new Match(
      initialState(definition, settings, definition.boards.deal(settings, seedText(options.seed))),
    );
  }

  /**
   * Restores a match from the result of {@link Match.save}, or from either engine's save.
   *
   * @param saved - The save, as an object. For its JSON text, use {@link readSave}.
   * @param options - With a `game`, the match has that game's type, and a save of another game is rejected. A game
   * from {@link defineGame} must be given here. The other options supply the settings that a save does not record.
   * @throws A `DigfieldError` if the save is damaged, is of another game or is from a newer version.
   */
  static load<Name extends string | Game = string>(
    saved: unknown,
    options?: MatchOptions & { game?: Name },
  ): Match<GameNameIn<{ game: Name }>>;
  static load(saved: unknown, options: MatchOptions = {}): Match {
    return new Match(loadedState(saved, options));
  }

  /** Wraps either engine's view, for its tiles, odds and hints. It is not `playable`, since its layout is not known. */
  static showing(view: View): Match {
    return new Match(viewOnlyState(view));
  }

  /** @internal */
  static from(state: MatchState): Match {
    return new Match(state);
  }

  /** @internal */
  readAs(
    format: string,
    replay?: Pick<Recording, "times" | "clicks" | "milliseconds"> & { measures: Measures },
  ): Match<Name> {
    const state = stateOf(this);
    const timing = replay && timingOf(replay.times, replay.clicks, state.played);
    return new Match({
      ...state,
      format,
      event: "read",
      history: timing ? { ...state.history, timing, replay } : state.history,
    });
  }

  /**
   * Returns the same match with all its words from another catalogue, such as `de` from `@digfield/play/locales`. The
   * matches that follow from it keep the catalogue. A save does not record it.
   */
  withMessages(messages: Messages): Match<Name> {
    const state = stateOf(this);
    return checkMessages(messages) === state.messages ? this : new Match({ ...state, messages });
  }

  /**
   * Starts a new board of the same game, with the same settings. The seed and `first-cell` are not kept.
   * @param change - The options to change, as for {@link Match.create}.
   */
  another<const Given extends object = object>(
    change?: CheckedOptions<Given, Partial<OptionsOf<Name>>>,
  ): Match<Name>;
  another(change: MatchOptions = {}): Match<Name> {
    const { definition, board, messages } = stateOf(this);
    const inherited = (this.playable && definition.inherited?.(this.settings, board)) || this.settings;
    const settings = resolveSettings(this.game, change, inherited);
    return new Match(
      initialState(
        definition,
        settings,
        definition.boards.deal(settings, seedText(change.seed), board),
        messages,
      ),
    );
  }

  /**
   * Makes a move, and discards any moves that were undone. An illegal move does not throw: the result has `ok: false`.
   * @param kind - `reveal` opens a cell, digs or fires. `mark` toggles a flag. `chord` reveals the unflagged neighbours
   * of a number. BoneDig and Battleship have only `reveal`.
   * @param at - The cell, with its row and column counted from 0.
   * @param timing - When the move was made. If every move has this, the match has a {@link Match.recording}.
   */
  play(kind: MoveKind, at: Position, timing?: MoveTiming): MatchMove<Name> {
    const state = stateOf(this);
    checkMoveKind(kind);
    const earlier = timing === undefined || this.isReplay ? undefined : timingSoFar(state);
    const timed = timing === undefined ? undefined : withMove(earlier ?? NO_MOVES, kind, timing);
    const move =
      this.playable && this.game.moves.some((known) => known.kind === kind)
        ? state.definition.boards.move(state.board, kind, at)
        : ({ ok: false, reason: this.playable ? "no-such-move" : "not-playable" } as const);
    if (!move.ok) {
      const message = refusal(state, move.reason, { kind, position: at });
      return { ok: false, game: this, reason: move.reason, message };
    }
    const { game: board, changed } = move;
    const event = { move: { kind, position: { row: at.row, column: at.column } }, changed: changed.slice() };
    const game = new Match(advanced(state, board, this.played + 1, event, earlier && timed));
    return { ok: true, game, changed };
  }

  /** Returns the match with a kind of help recorded in {@link Match.help}, or this match if it is already there. */
  withHelp(kind: Help): Match<Name> {
    const state = stateOf(this);
    const help = withHelp(state.help, kind);
    return help === state.help ? this : new Match({ ...state, help });
  }

  /**
   * Starts the same board again, with `retry` as its only {@link Match.help}. If a protected first click placed the
   * mines, that click is made again, since any other would deal another board.
   */
  retry(): Match<Name> {
    if (this.length === 0) return this;
    const end = this.seek(this.length);
    const { given = 0 } = end.save() as { given?: number };
    const { definition, settings, board, messages } = stateOf(end.seek(given));
    let start = new Match(
      advanced(initialState(definition, settings, board, messages), board, given, "dealt"),
    );
    const first = end.moves().find(({ kind }) => kind === "reveal");
    if (first && "firstClick" in board.view())
      start = start.play("reveal", first.position, { milliseconds: 0 }).game;
    return new Match<Name>({ ...stateOf(start), event: "retry" }).withHelp("retry");
  }

  /** Lets the solver play to the end, guessing where it must, and returns the finished match. */
  autoplay(): Match<Name> {
    const state = playableStateOf(this);
    const { engine } = state.definition;
    if (!engine) throw lacking(state, "solver");
    const board = engine.autoplay(state.board);
    return board === state.board
      ? this
      : new Match<Name>(advanced(state, board, engine.moves(board).length, "seek")).withHelp("solution");
  }

  /** Returns the match before the last move, or this match if there is nothing to undo. */
  undo(): Match<Name> {
    return this.played === 0 ? this : this.moveTo(this.played - 1, "undo").withHelp("undo");
  }

  /** Returns the match with the last undone move made again, or this match if there is nothing to redo. */
  redo(): Match<Name> {
    return this.moveTo(Math.min(this.played + 1, this.length), "redo");
  }

  /** Undoes or redoes moves until `played` of them are made, from 0 to {@link Match.length}. */
  seek(played: number): Match<Name> {
    return this.moveTo(checkWhole("The number of moves", played, 0, this.length), "seek");
  }

  /** Returns the moves made so far, oldest first. */
  moves(): PlayedMove[] {
    const { definition, board } = stateOf(this);
    return this.playable ? definition.boards.moves(board) : [];
  }

  /** Returns all that the player can see, as the engine's plain JSON view. It is safe to send to a client. */
  view(): View<Name> {
    return stateOf(this).board.view() as View<Name>;
  }

  /** Returns the view, so that `JSON.stringify(match)` never exposes hidden information. */
  toJSON(): View<Name> {
    return this.view();
  }

  /**
   * Returns the cells to draw, as `tiles[row][column]`. Once the game is over they also show what stayed hidden.
   * @param odds - One layer of {@link Match.odds}, to show on the hidden cells. A finished game ignores it.
   */
  tiles(odds?: Odds): Tile[][] {
    const { definition, board, messages } = stateOf(this);
    const isOver = this.status !== "playing" && this.playable;
    const tiles =
      (isOver && definition.finalTiles?.(definition.boards.stateOf(board), messages)) ||
      definition.tiles(seenOf(definition, board), messages);
    return odds === undefined || isOver ? tiles : withOdds(tiles, odds, messages);
  }

  /** Returns the figures to show with the board, such as the mines left. A finished game adds its measures. */
  counters(): Counter[] {
    const { definition, board, messages } = stateOf(this);
    const own = definition.counters?.(seenOf(definition, board), messages);
    return [
      ...(own ?? [{ label: messages.ownGame.moves, value: String(this.played) }]),
      ...(this.ending()?.measures ?? []),
    ];
  }

  /**
   * Returns a title to print above the board. In Digfield's games it is in English and includes the totals, so
   * {@link readFile} can read a paste of both.
   */
  heading(): string {
    const { definition, board } = stateOf(this);
    return definition.heading?.(seenOf(definition, board)) ?? this.game.title;
  }

  /** Returns a sentence on what is left to find. It is empty in BoneDig, whose heading says that. */
  progress(): string {
    const { definition, board, messages } = stateOf(this);
    return definition.progress?.(seenOf(definition, board), messages) ?? "";
  }

  /** Returns a sentence that says how to win. */
  goal(): string {
    const { definition, board, messages } = stateOf(this);
    return definition.goal?.(seenOf(definition, board), messages) ?? this.game.rules[0] ?? "";
  }

  /** Returns a sentence on what just happened: the deal, the last move, an undo and so on. */
  narration(): string {
    return narration(stateOf(this));
  }

  /** Returns the title and the text to show at the end, or `undefined` while the game is in progress. */
  ending(): Ending | undefined {
    return this.status === "playing" ? undefined : ending(stateOf(this), this.measures());
  }

  /** Returns the settings in a few words, such as `6 × 8, hard, no-guess start`. */
  summary(): string {
    return summary(stateOf(this));
  }

  /** Returns the settings that differ from the defaults, without those that a level or a fleet implies. */
  options(): Settings {
    return nonDefaultSettings(this.game.settings, this.settings);
  }

  /**
   * Returns the settings that, with the seed, deal this same board for anyone. They are {@link Match.options}, plus
   * Minesweeper's `first-cell` once a protected first click has placed the mines.
   */
  linkOptions(): Settings {
    const { definition, board } = stateOf(this);
    return { ...this.options(), ...(this.playable && definition.linkSettings?.(board)) };
  }

  /** Returns the best move with its explanation, or `undefined` if the game is over or has no hints. It uses only the view. */
  hint(): Hint<Name> | undefined {
    return hintOf(stateOf(this)) as Hint<Name> | undefined;
  }

  /** Returns each cell's probability for each of the game's {@link Game.layers | layers}, ready to show. */
  odds(): Odds[] {
    return oddsOf(stateOf(this));
  }

  /** Returns the probabilities in the form that the game's solver reports them. */
  analysis(): Analysis<Name> {
    const { definition, board } = stateOf(this);
    const analysis = definition.engine?.analyze(board.view()) ?? definition.odds?.(seenOf(definition, board));
    if (!analysis) throw lacking({ definition }, "odds");
    return analysis as Analysis<Name>;
  }

  /** Compares each move made so far with the best move in that position. */
  review(): Review<Name> {
    return reviewOf(playableStateOf(this)) as Review<Name>;
  }

  /**
   * Returns the steps that solve the board from here without guessing, as far as logic goes. They expose what the
   * cells hold. Returns `undefined` in a game that is not {@link Game.solvable | solvable}, such as Battleship.
   */
  solve(): WorkedSolution | undefined {
    const state = playableStateOf(this);
    const solution = state.definition.engine?.solve?.(state.board);
    return solution && phrasedSolution(state, solution);
  }

  /**
   * Returns a Minesweeper board's 3BV, openings, islands and ZiNi, which depend on the hidden layout. Returns
   * `undefined` in other games, and until a cell is revealed.
   */
  measures(): Measures | undefined {
    const { definition, board } = stateOf(this);
    return this.playable ? definition.measure?.(board) : undefined;
  }

  /** Returns the hidden layout, with one character for each cell. */
  solution(): Solution {
    const { definition, board, messages } = playableStateOf(this);
    if (!definition.solution) throw lacking({ definition }, "solution to show");
    return definition.solution(definition.boards.stateOf(board), messages);
  }

  /**
   * Returns the game as plain JSON for {@link Match.load}. It includes the seed, the layout, the times and the help,
   * but no undone moves.
   */
  save(): Save<Name> & SavedPlay {
    const state = playableStateOf(this);
    const play = formatPlay({ ...state, timing: timingSoFar(state) }, this.status === "lost");
    return { ...(state.board.save() as Save<Name>), ...play };
  }

  private moveTo(played: number, event: MatchEvent): Match<Name> {
    if (played === this.played) return this;
    const state = stateOf(this);
    const board = boardAt(state.history, played, state, state.definition.boards);
    return new Match({ ...state, board, played, event });
  }
}
