import {
  checkChoice,
  checkOptions,
  checkType,
  checkWhole,
  copyOf,
  type History,
  hide,
  loadSave,
  refusedMove,
  secretOf,
  stepsOf,
} from "@digfield/common";
import { accept, Grid, type Move, type Position, Random, refuse } from "@digfield/grid";
import { type Cell, MARKED, REVEALED, withCover } from "./cell.ts";
import { type Changes, positionsOf } from "./changes.ts";
import { awaitsDeal, dealerOf, dealFor, needsDeal } from "./first-reveal.ts";
import { blank, boardOf, deal, type Layout, parseLayout } from "./layout.ts";
import { type FieldOptions, type Setup, setupFrom } from "./options.ts";
import { type Board, type MoveKind, Play } from "./rules.ts";
import { dealOf, FORMAT, type PlayedMove, type SavedField, saveOf } from "./save.ts";
import { type FieldView, viewOfRow } from "./view.ts";

/**
 * The result of a reveal, a mark or a chord.
 * @category Game
 */
export type FieldMove = Move<
  Field,
  "out-of-bounds" | "already-open" | "marked" | "cannot-chord" | "game-over"
>;

/** A move in the history. Only marks can go on for ever, so a mark is kept as nothing but its one change. */
type Step = (PlayedMove & { changes: Changes }) | number;

/** The cells are a two-dimensional array of `Cell` (T15), which shares its unchanged rows with earlier games. */
interface State extends Board {
  setup: Setup;
  history: History<Step>;
}

/** From here on, listing a move's cells costs more memory than the whole field, so it waits to be asked for. */
const HUGE_SPREAD = 10_000;

const KINDS: readonly MoveKind[] = ["reveal", "mark", "chord"];

/**
 * A game of True/False, or of Minesweeper. It is a value: a move gives a new field, and leaves this one as it was. Only
 * {@link Field.solution} and {@link Field.save} tell where the flags are.
 *
 * @example
 * ```ts
 * import { Field, formatView } from "@digfield/truefalse";
 *
 * const field = Field.create({ rows: 6, columns: 8, difficulty: "medium", seed: 42 });
 * const { game } = field.reveal({ row: 0, column: 0 });
 * console.log(game.status, formatView(game.view()));
 * ```
 * @category Game
 */
export class Field {
  /** How the game stands. It is won when every cell without a false-flag is revealed. */
  readonly status: "playing" | "won" | "lost";

  private constructor(setup: Setup, { cells, safeLeft, lost }: Board, history: History<Step>) {
    this.status = lost ? "lost" : safeLeft === 0 ? "won" : "playing";
    hide(this, { cells, safeLeft, lost, setup, history } satisfies State);
  }

  /**
   * Deals a field, with every layout equally likely. The default is 10 by 10 at easy. With a level or mines it is
   * Minesweeper, and is dealt at its first reveal.
   */
  static create(options: FieldOptions = {}): Field {
    const setup = setupFrom(options);
    const waits = setup.classic && !setup.opening;
    const layout = waits ? blank(setup.rows, setup.columns) : deal(setup, new Random(setup.seed));
    return new Field(setup, opened(layout, setup), undefined);
  }

  /** Makes a field from rows such as `["....", ".F..", ".T.."]`, with `F` for a false-flag and `T` for a true-flag. */
  static fromLayout(rows: readonly string[]): Field;
  /** Makes a field from rows, by Minesweeper's rules if it is `classic`. Then `*` or `F` is a mine. */
  static fromLayout(
    rows: readonly string[],
    options?: {
      /** Whether the rules are Minesweeper's. The mines lie as given, so the first reveal can lose. */
      classic?: boolean;
    },
  ): Field;
  static fromLayout(rows: readonly string[], options: { classic?: boolean } = {}): Field {
    // `layouts.map(Field.fromLayout)` passes an index.
    if (typeof options !== "number") checkOptions(options, ["classic"]);
    const { classic = false } = options;
    checkType("classic", classic, "boolean");
    const { layout, setup } = parseLayout(rows, classic);
    return new Field(setup, opened(layout, setup), undefined);
  }

  /**
   * Checks a save and replays it. Throws `foreign-save`, `newer-save` or `invalid-save` if it cannot. A no-guess
   * game that is yet to be dealt opens only in a program that imports the solver.
   */
  static load(saved: unknown): Field {
    const field = loadSave(saved, FORMAT, (save) => {
      let { layout, setup } = dealOf(save);
      let play = new Play(opened(layout, setup), setup);
      let history: History<Step>;
      for (const [index, move] of (save.moves as Partial<PlayedMove>[]).entries()) {
        const kind = checkChoice(`The kind of move ${index + 1}`, move?.kind, KINDS);
        const at = move.position as Position;
        if (kind === "reveal" && needsDeal(setup, play, at)) {
          if (setup.dealtFor) throw refusedMove(index, "the layout was dealt for another cell");
          // That deal is a search, which a file must not be able to start.
          if (setup.firstClick === "no-guess")
            throw refusedMove(index, "the save lacks the layout that it dealt");
          const dealt = dealFor(setup, play, at);
          setup = dealt.setup;
          play = new Play(dealt.board, setup);
        }
        const changes = play.move(kind, at);
        if (typeof changes === "string") throw refusedMove(index, changes);
        history = recorded(history, kind, at, changes);
      }
      const field = new Field(setup, play, history);
      if (save.given === undefined) return field;
      const given = field.moves().slice(0, checkWhole("given", save.given, 0));
      return new Field({ ...setup, given }, play, history);
    });
    const state = secretOf<State>(field);
    // Without its dealer the game could not go on, which is better said here than at the first reveal.
    if (awaitsDeal(state.setup, state) && !state.setup.dealtFor) dealerOf(state.setup);
    return field;
  }

  /**
   * The same game on another layout, which must fit all that it shows. The two share their history.
   * @internal
   */
  static relaid(field: Field, layout: Layout): Field {
    const { setup, cells: shown, safeLeft, lost, history } = secretOf<State>(field);
    const cells = boardOf(layout, setup);
    for (const [row, line] of shown.entries()) {
      for (let column = 0; column < line.length; column++) {
        const { revealed, marked } = line[column];
        if (revealed || marked)
          cells[row][column] = withCover(cells[row][column], revealed ? REVEALED : MARKED);
      }
    }
    return new Field(setup, { cells, safeLeft, lost }, history);
  }

  /**
   * Reveals a hidden cell that has no mark. A `0/0` spreads, and clears any marks in its way, except in
   * Minesweeper. The first reveal of a no-guess field throws `too-crowded` if no board turns up.
   */
  reveal(at: Position): FieldMove {
    return this.move("reveal", at);
  }

  /** Puts the player's "false-flag here" mark on a hidden cell, or takes it off. */
  mark(at: Position): FieldMove {
    return this.move("mark", at);
  }

  /**
   * On a clue with as many marks around it as false-flags, reveals its other hidden neighbours. If a mark
   * is wrong, that loses the game.
   */
  chord(at: Position): FieldMove {
    return this.move("chord", at);
  }

  /** Each move so far, oldest first. Refused moves and the opening are not among them. */
  moves(): PlayedMove[] {
    const { history, setup } = secretOf<State>(this);
    return stepsOf(history).map((step) =>
      typeof step === "number"
        ? { kind: "mark", position: positionsOf([step], setup.columns)[0] }
        : { kind: step.kind, position: copyOf(step.position) },
    );
  }

  /** The field before the last move, or this same field where there is nothing to undo. */
  undo(): Field {
    const state = secretOf<State>(this);
    if (!state.history) return this;
    const play = new Play(state, state.setup);
    const { step, earlier } = state.history;
    play.undo(typeof step === "number" ? [step] : step.changes);
    return new Field(state.setup, play, earlier);
  }

  /** What the player can see, as new plain JSON. */
  view(): FieldView {
    const state = secretOf<State>(this);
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
    return view;
  }

  /** Every cell, hidden or not. A classic field has no mines until it is dealt. */
  solution(): Grid<Cell> {
    return Grid.from(secretOf<State>(this).cells);
  }

  /** The whole game, for {@link Field.load}. */
  save(): SavedField {
    const { setup, cells } = secretOf<State>(this);
    return saveOf(setup, cells, this.moves());
  }

  /** What `JSON.stringify` writes: the view. */
  toJSON(): FieldView {
    return this.view();
  }

  private move(kind: MoveKind, at: Position): FieldMove {
    const state = secretOf<State>(this);
    const dealt =
      kind === "reveal" && needsDeal(state.setup, state, at) ? dealFor(state.setup, state, at) : undefined;
    const { setup } = dealt ?? state;
    const play = new Play(dealt?.board ?? state, setup);
    const changes = play.move(kind, at);
    if (typeof changes === "string") return refuse(this, changes);
    const game = new Field(setup, play, recorded(state.history, kind, at, changes));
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

/** The board of a new game, with its opening revealed. */
function opened(layout: Layout, setup: Setup): Board {
  const board = {
    cells: boardOf(layout, setup),
    safeLeft: setup.rows * setup.columns - setup.falseFlags,
    lost: false,
  };
  if (!setup.opening) return board;
  const play = new Play(board, setup);
  play.move("reveal", setup.opening);
  return play;
}

function recorded(earlier: History<Step>, kind: MoveKind, at: Position, changes: Changes): History<Step> {
  return { step: kind === "mark" ? changes[0] : { kind, position: copyOf(at), changes }, earlier };
}
