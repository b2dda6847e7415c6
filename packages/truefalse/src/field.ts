import {
  checkOptions,
  checkType,
  copyPosition,
  getHiddenState,
  type History,
  historyToArray,
  loadSave,
  refusedMoveError,
  setHiddenState,
} from "@digfield/common";
import { accept, Grid, type Move, type Position, refuse, type Shape } from "@digfield/grid";
import { type Cell, copyCovers } from "./cell.ts";
import { type Changes, positionsOf } from "./changes.ts";
import { awaitsDeal, dealerOf, dealFor, initialDeal, needsDeal } from "./first-reveal.ts";
import { hiddenCells, parseLayout, withScratchLayout } from "./layout.ts";
import type { MoveKind, PlayedMove } from "./move.ts";
import { type FieldOptions, setupFrom } from "./options.ts";
import { type Board, MutableBoard, startingBoard, statusOf } from "./rules.ts";
import { FORMAT, readSave, type SavedField, saveOf } from "./save.ts";
import type { Deal, Dealer, Layout, Setup } from "./setup.ts";
import { copyShape, type FieldView, viewOfRow } from "./view.ts";

/**
 * The result of a reveal, a mark or a chord.
 * @category Game
 */
export type FieldMove = Move<
  Field,
  "out-of-bounds" | "already-open" | "marked" | "cannot-chord" | "game-over"
>;

/**
 * A move in the history. A game can have any number of marks, so each is stored compactly, as its one packed change.
 */
type HistoryEntry = (PlayedMove & { changes: Changes }) | number;

/** The cells are a two-dimensional array of `Cell` (T15), which shares its unchanged rows with earlier games. */
interface State extends Board {
  setup: Setup;
  history: History<HistoryEntry>;
}

/** For a move that changes this many cells, an array of positions is larger than the field, so it is built lazily. */
const HUGE_SPREAD = 10_000;

/**
 * A game of True/False or Minesweeper. Fields are immutable: a move returns a new field, and leaves this one unchanged.
 * Only {@link Field.solution} and {@link Field.save} expose what the hidden cells hold.
 *
 * In Minesweeper, a mine is called a false-flag, and the player's flag is called a mark.
 *
 * @example
 * ```ts
 * import { Field } from "@digfield/truefalse";
 *
 * let field = Field.create({ level: "beginner", seed: 42 }); // Minesweeper
 * field = field.reveal({ row: 4, column: 4 }).game;
 * field = field.mark({ row: 0, column: 0 }).game;
 * for (const row of field.view().cells) {
 *   console.log(row.map((cell) => (cell.kind === "empty" ? cell.falseNearby : ".")).join(" "));
 * }
 * ```
 * @example
 * ```ts
 * import { Field, formatView } from "@digfield/truefalse";
 *
 * const field = Field.create({ rows: 6, columns: 8, difficulty: "medium", seed: 42 }); // True/False
 * const { game } = field.reveal({ row: 0, column: 0 });
 * console.log(game.status, formatView(game.view()));
 * ```
 * @category Game
 */
export class Field {
  /** Whether the game is in progress, won or lost. It is won when every cell without a false-flag is revealed. */
  readonly status: "playing" | "won" | "lost";

  private constructor(setup: Setup, board: Board, history: History<HistoryEntry>) {
    const { cells, safeLeft, lost } = board;
    this.status = statusOf(board);
    setHiddenState(this, { cells, safeLeft, lost, setup, history } satisfies State);
  }

  /** The board's shape, frozen and without its defaults. It is `undefined` on the ordinary square grid. */
  get shape(): Shape | undefined {
    return getHiddenState<State>(this).setup.table.shape;
  }

  /**
   * Creates a field with a uniformly random layout. The default is True/False, 10 by 10, at `easy`.
   *
   * | game | options | values and defaults |
   * | --- | --- | --- |
   * | Minesweeper at a standard level | `level`, `firstClick` | {@link LevelOptions} |
   * | Minesweeper on a custom board | `mines`, `rows`, `columns`, `firstClick` | {@link MineCountOptions} |
   * | True/False at a difficulty | `difficulty`, `rows`, `columns` | {@link DifficultyOptions} |
   * | True/False with your own counts | `falseFlags`, `trueFlags`, `rows`, `columns` | {@link FlagCountOptions} |
   *
   * Each form also takes `seed`, `opening` and `shape`. Minesweeper's mines are placed at the first reveal. With
   * `firstClick: "no-guess"` the board can be won by logic alone, but is not uniformly random.
   */
  static create(options: FieldOptions = {}): Field {
    const setup = setupFrom(options);
    const board = withScratchLayout(setup.table, (scratch) => startingBoard(initialDeal(setup, scratch)));
    return new Field(setup, board, undefined);
  }

  /**
   * Creates a field from rows such as `["....", ".F..", ".T.."]`, with `F` for a false-flag and `T` for a true-flag. In
   * a `classic` field, `*` or `F` is a mine.
   */
  static fromLayout(
    rows: readonly string[],
    options: {
      /** Whether to play by Minesweeper's rules. The mines stay where they are given, so the first reveal can lose. */
      classic?: boolean;
      /** The board's shape. The rows have a `.` at each hole. */
      shape?: Shape;
    } = {},
  ): Field {
    checkOptions(options, ["classic", "shape"]);
    const { classic = false } = options;
    checkType("classic", classic, "boolean");
    const deal = parseLayout(rows, classic, options.shape);
    return new Field(deal.setup, startingBoard(deal), undefined);
  }

  /**
   * Validates a save and replays its moves. Throws `foreign-save`, `newer-save` or `invalid-save` if it cannot.
   *
   * Only the solver can deal a Minesweeper board of a chosen grade. To play such a game from before its first reveal,
   * open it with `load` from `@digfield/truefalse/solver`.
   */
  static load(saved: unknown): Field {
    return Field.loadWith(saved, undefined);
  }

  /**
   * Loads a save, and keeps the dealer to call if the game has a grade and must be dealt.
   * @internal
   */
  static loadWith(saved: unknown, gradedDealer: Dealer | undefined): Field {
    const field = loadSave(saved, FORMAT, (save, seed) => {
      const { layout, setup, moves, given } = readSave(save, seed);
      return Field.fromDeal(
        { layout, setup: setup.grade ? { ...setup, gradedDealer } : setup },
        moves,
        given,
      );
    });
    const state = getHiddenState<State>(field);
    // Report a missing dealer now, and not at the first reveal.
    if (awaitsDeal(state.setup, state) && !state.setup.dealtFor) dealerOf(state.setup);
    return field;
  }

  /**
   * Creates a field from a deal and plays moves on it. Throws `invalid-save` if the rules refuse one. The first `given`
   * moves came with the board, and are not the player's.
   * @internal
   */
  static fromDeal(deal: Deal, moves: readonly PlayedMove[] = [], given = 0): Field {
    let { setup } = deal;
    let board = new MutableBoard(startingBoard(deal), setup);
    let history: History<HistoryEntry>;
    for (const [index, { kind, position }] of moves.entries()) {
      if (kind === "reveal" && needsDeal(setup, board, position)) {
        if (setup.dealtFor) throw refusedMoveError(index, "the layout was dealt for another cell");
        // A no-guess deal is a long search, which a file must not be able to start.
        if (setup.firstClick === "no-guess")
          throw refusedMoveError(index, "the save lacks the layout that it dealt");
        const dealt = dealFor(setup, board, position);
        setup = dealt.setup;
        board = new MutableBoard(dealt.board, setup);
      }
      const changes = board.move(kind, position);
      if (typeof changes === "string") throw refusedMoveError(index, changes);
      history = recorded(history, kind, position, changes);
    }
    const field = new Field(setup, board, history);
    return given === 0
      ? field
      : new Field({ ...setup, given: field.moves().slice(0, given) }, board, history);
  }

  /**
   * Returns the same game on another layout, which must agree with every revealed cell. The two share their history.
   * @internal
   */
  static withLayout(field: Field, layout: Layout): Field {
    const { setup, cells: shown, safeLeft, lost, history } = getHiddenState<State>(field);
    const cells = hiddenCells(layout, setup);
    copyCovers(shown, cells);
    return new Field(setup, { cells, safeLeft, lost }, history);
  }

  /**
   * Reveals a hidden, unmarked cell. A `0/0` also reveals its neighbours (a flood fill), and clears any marks on them.
   * In Minesweeper, marked cells stay hidden. The first reveal of a no-guess field throws `too-crowded` if no such
   * board is found.
   */
  reveal(at: Position): FieldMove {
    return this.move("reveal", at);
  }

  /** Toggles the player's mark on a hidden cell. A mark means "false-flag here", and is Minesweeper's flag. */
  mark(at: Position): FieldMove {
    return this.move("mark", at);
  }

  /**
   * Reveals the unmarked hidden neighbours of a clue that has as many marks around it as false-flags. If one of those
   * marks is wrong, the game is lost.
   */
  chord(at: Position): FieldMove {
    return this.move("chord", at);
  }

  /** Returns the moves so far, oldest first. Refused moves and the opening are not included. */
  moves(): PlayedMove[] {
    const { history, setup } = getHiddenState<State>(this);
    return historyToArray(history).map((step) =>
      typeof step === "number"
        ? { kind: "mark", position: positionsOf([step], setup.columns)[0] }
        : { kind: step.kind, position: copyPosition(step.position) },
    );
  }

  /** Returns the field before the last move, or this field if there is no move to undo. */
  undo(): Field {
    const state = getHiddenState<State>(this);
    if (!state.history) return this;
    const board = new MutableBoard(state, state.setup);
    const { step, earlier } = state.history;
    board.undo(typeof step === "number" ? [step] : step.changes);
    return new Field(state.setup, board, earlier);
  }

  /** Returns what the player can see, as a new plain JSON object. */
  view(): FieldView {
    const state = getHiddenState<State>(this);
    const { setup, cells } = state;
    const { rows, columns, difficulty, falseFlags, trueFlags, firstClick } = setup;
    const view: FieldView = {
      rows,
      columns,
      difficulty,
      falseFlags,
      trueFlags,
      status: this.status,
      cells: cells.map(viewOfRow),
    };
    if (setup.classic) view.classic = true;
    if (firstClick !== "any" && awaitsDeal(setup, state)) view.firstClick = firstClick;
    if (setup.noGuess || firstClick === "no-guess") view.noGuess = true;
    const { shape } = setup.table;
    if (!shape) return view;
    for (const { row, column } of shape.holes ?? []) view.cells[row][column] = { kind: "hole" };
    return { ...view, shape: copyShape(shape) };
  }

  /**
   * Returns every cell, including the hidden ones, for example to show the mines after a loss. A mine has the
   * {@link Cell.content} `false-flag`. A Minesweeper field has no mines until its first reveal.
   */
  solution(): Grid<Cell> {
    return Grid.from(getHiddenState<State>(this).cells);
  }

  /** Returns the whole game as plain JSON, for {@link Field.load}. */
  save(): SavedField {
    const { setup, cells } = getHiddenState<State>(this);
    return saveOf(setup, cells, this.moves());
  }

  /** Returns the view, so that `JSON.stringify` does not expose hidden cells. */
  toJSON(): FieldView {
    return this.view();
  }

  private move(kind: MoveKind, at: Position): FieldMove {
    const state = getHiddenState<State>(this);
    const dealt =
      kind === "reveal" && needsDeal(state.setup, state, at) ? dealFor(state.setup, state, at) : undefined;
    const { setup } = dealt ?? state;
    const board = new MutableBoard(dealt?.board ?? state, setup);
    const logged = board.move(kind, at);
    if (typeof logged === "string") return refuse(this, logged);
    const changes = logged.length < HUGE_SPREAD ? logged : new Int32Array(logged);
    const game = new Field(setup, board, recorded(state.history, kind, at, changes));
    if (changes.length < HUGE_SPREAD) return accept(game, positionsOf(changes, setup.columns));
    let changed: Position[] | undefined;
    return {
      ok: true,
      game,
      get changed(): Position[] {
        changed ??= positionsOf(changes, setup.columns);
        return changed;
      },
      set changed(positions: Position[]) {
        changed = positions;
      },
    };
  }
}

function recorded(
  earlier: History<HistoryEntry>,
  kind: MoveKind,
  at: Position,
  changes: Changes,
): History<HistoryEntry> {
  return { step: kind === "mark" ? changes[0] : { kind, position: copyPosition(at), changes }, earlier };
}
