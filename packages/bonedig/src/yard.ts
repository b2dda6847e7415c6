import { accept, Grid, type Move, type Position, Random, refuse } from "@digfield/grid";
import {
  checkOptions,
  checkSide,
  copyOf,
  Draft,
  type History,
  hide,
  isOnBoard,
  loadSave,
  refusedMove,
  secretOf,
  seedText,
  stepsOf,
} from "@digfield/grid/internal";
import { bury } from "./bury.ts";
import { cellsOf, formatLayout, type Layout, parseLayout } from "./layout.ts";
import { bonesIn, checkLines, LINES, MAX_SIZE, YARD_SIZE, type YardOptions } from "./options.ts";
import type { PlotView, YardView } from "./view.ts";

/**
 * The result of a dig.
 * @category Game
 */
export type YardMove = Move<Yard, "out-of-bounds" | "already-open" | "game-over">;

/**
 * A whole game as plain JSON. It tells where the bones are, so keep it from the player.
 * @category Saves
 */
export interface SavedYard {
  /** Which game this is. */
  format: "digfield-bonedig";
  /** The version of the format. */
  version: 1;
  /** The rows, as {@link Yard.fromLayout} takes them. */
  layout: string[];
  /** Each dig, oldest first. */
  moves: Position[];
  /** The seed that buried the lines, where one did. */
  seed?: string;
}

/** What is fixed for a whole game. */
interface Burial {
  layout: Layout;
  /** The number of bones in each cell (B3). */
  bones: (0 | 1)[][];
  seed: string | undefined;
}

interface State {
  burial: Burial;
  /** What the player has seen. It is the only source of the view. */
  plots: PlotView[][];
  digs: number;
  bonesLeft: number;
  history: History<Position>;
}

/**
 * A game of BoneDig. It is a value: a dig gives a new yard, and leaves this one as it was. Only
 * {@link Yard.solution} and {@link Yard.save} tell where the bones are.
 *
 * @example
 * ```ts
 * import { Yard } from "@digfield/bonedig";
 *
 * const move = Yard.create({ seed: "rex" }).dig({ row: 4, column: 4 });
 * console.log(move.ok ? move.game.view().cells[4][4] : move.reason);
 * ```
 * @category Game
 */
export class Yard {
  /** Whether the last bone has been found. */
  readonly status: "playing" | "won";

  private constructor(state: State) {
    this.status = state.bonesLeft === 0 ? "won" : "playing";
    hide(this, state);
  }

  /**
   * Buries lines at random, with every legal layout equally likely. A yard too crowded for that is
   * filled by a search, which is uneven. Where that fails too, this throws `cannot-fit` if it is proven
   * that the lines have no room, and `too-crowded` otherwise.
   */
  static create(options: YardOptions = {}): Yard {
    checkOptions(options, ["size", "lines", "seed"]);
    const { size = YARD_SIZE, lines = LINES } = options;
    checkSide("size", size, MAX_SIZE);
    const seed = seedText(options.seed);
    return new Yard(undug({ size, lines: bury(size, checkLines(lines), new Random(seed)) }, seed));
  }

  /** Makes a yard from a square of rows such as `["AAA.", "...B", "...B", "...."]`. Each line has its own letter. */
  static fromLayout(rows: readonly string[]): Yard {
    return new Yard(undug(parseLayout(rows), undefined));
  }

  /** Checks a save and replays it. Throws `foreign-save`, `newer-save` or `invalid-save` if it cannot. */
  static load(saved: unknown): Yard {
    return loadSave(saved, { name: "digfield-bonedig", latest: 1 }, ({ layout, moves, seed }) => {
      let state = undug(parseLayout(layout), seed);
      const draft = new Draft(state.plots);
      for (const [index, at] of (moves as Position[]).entries()) {
        const reason = objection(state, at);
        if (reason) throw refusedMove(index, reason);
        state = withHole(state, copyOf(at), draft);
      }
      return new Yard(state);
    });
  }

  /** Digs one cell. A refused dig leaves the yard as it was, and is not counted. */
  dig(at: Position): YardMove {
    const state = secretOf<State>(this);
    const reason = objection(state, at);
    if (reason) return refuse(this, reason);
    return accept(new Yard(withHole(state, copyOf(at), new Draft(state.plots))), [copyOf(at)]);
  }

  /** Each dig so far, oldest first. */
  moves(): Position[] {
    return stepsOf(secretOf<State>(this).history).map(copyOf);
  }

  /** The yard before the last dig, or this same yard where there is nothing to undo. */
  undo(): Yard {
    const { burial, plots, digs, bonesLeft, history } = secretOf<State>(this);
    if (!history) return this;
    const { row, column } = history.step;
    const draft = new Draft(plots);
    draft.set(row, column, "undug");
    const buried = bonesLeft + burial.bones[row][column];
    return new Yard({
      burial,
      plots: draft.cells,
      digs: digs - 1,
      bonesLeft: buried,
      history: history.earlier,
    });
  }

  /** What the player can see, as new plain JSON. */
  view(): YardView {
    const { burial, plots, digs, bonesLeft } = secretOf<State>(this);
    const { size, lines } = burial.layout;
    const cells = plots.map((row) => row.slice());
    return { size, lines: lines.map((line) => line.length), status: this.status, digs, bonesLeft, cells };
  }

  /** The map: the number of bones buried in each cell, found or not. */
  solution(): Grid<0 | 1> {
    return Grid.from(secretOf<State>(this).burial.bones);
  }

  /** The whole game, for {@link Yard.load}. */
  save(): SavedYard {
    const { layout, seed } = secretOf<State>(this).burial;
    const save: SavedYard = {
      format: "digfield-bonedig",
      version: 1,
      layout: formatLayout(layout),
      moves: this.moves(),
    };
    if (seed !== undefined) save.seed = seed;
    return save;
  }

  /** What `JSON.stringify` writes: the view. */
  toJSON(): YardView {
    return this.view();
  }
}

function undug(layout: Layout, seed: string | undefined): State {
  const { size, lines } = layout;
  const square = <T>(value: T): T[][] => Array.from({ length: size }, () => new Array<T>(size).fill(value));
  const bones = square<0 | 1>(0);
  for (const line of lines) for (const cell of cellsOf(line)) bones[Math.floor(cell / size)][cell % size] = 1;
  const bonesLeft = bonesIn(lines.map((line) => line.length));
  return { burial: { layout, bones, seed }, plots: square("undug"), digs: 0, bonesLeft, history: undefined };
}

/** Why a dig is refused, if it is. */
function objection(
  { plots, bonesLeft }: State,
  at: Position,
): (YardMove & { ok: false })["reason"] | undefined {
  if (bonesLeft === 0) return "game-over";
  if (!isOnBoard(at, plots.length, plots.length)) return "out-of-bounds";
  if (plots[at.row][at.column] !== "undug") return "already-open";
  return undefined;
}

function withHole({ burial, digs, bonesLeft, history }: State, at: Position, draft: Draft<PlotView>): State {
  const found = burial.bones[at.row][at.column];
  draft.set(at.row, at.column, found ? "bone" : "empty");
  return {
    burial,
    plots: draft.cells,
    digs: digs + 1,
    bonesLeft: bonesLeft - found,
    history: { step: at, earlier: history },
  };
}
