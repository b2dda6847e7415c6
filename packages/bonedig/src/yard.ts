import {
  copyPosition,
  Draft,
  getHiddenState,
  type History,
  historyToArray,
  isOnBoard,
  loadSave,
  refusedMoveError,
  setHiddenState,
} from "@digfield/common";
import { accept, Grid, type Move, type Position, refuse } from "@digfield/grid";
import { checkPlacingOptions } from "./check-lines.ts";
import { boneMap, dealHiddenState, filledGrid, type HiddenState, sunkAt, sunkLines } from "./hidden-state.ts";
import { checkFleet, type Layout, lineOf, parseLayout, placeLines } from "./layout.ts";
import type { Line } from "./line.ts";
import { nounsOf, YARD_NOUNS } from "./nouns.ts";
import { bonesIn, type YardOptions } from "./options.ts";
import { BONEDIG } from "./rules.ts";
import { FORMAT, hiddenStateOf, type SavedYard, saveOf } from "./save.ts";
import type { PlotView, YardView } from "./view.ts";

/**
 * The result of {@link Yard.dig}. If `ok` is `true`, `game` is the new yard. Otherwise `game` is the same yard, and
 * `reason` is `out-of-bounds`, `already-open` or `game-over`.
 * @category Game
 */
export type YardMove = Move<Yard, "out-of-bounds" | "already-open" | "game-over"> & {
  /**
   * The line that this dig sank. Present only if the game has `announce: true`, and the dig found a line's last cell.
   */
  sunk?: Line;
};

interface State {
  hidden: HiddenState;
  /** The number of bones in each cell (B3). A sample omits it until it is played, so that many fit in memory. */
  bones: (0 | 1)[][] | undefined;
  /** What the player has seen. It is the only source of the view. */
  seen: PlotView[][];
  digs: number;
  bonesLeft: number;
  history: History<Position>;
}

/**
 * A game of BoneDig or Battleship. Games are immutable: a dig returns a new yard, and leaves this one unchanged.
 *
 * - Start a game with {@link Yard.create}, {@link Yard.fromLines} or {@link Yard.fromLayout}.
 * - Play it with {@link Yard.dig} and {@link Yard.undo}, and draw it from {@link Yard.view}.
 * - Store it with {@link Yard.save}, and restore it with {@link Yard.load}.
 *
 * Only {@link Yard.solution}, {@link Yard.lines} and {@link Yard.save} reveal where the bones are. Logging
 * or serializing a yard does not.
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
    setHiddenState(this, state);
  }

  /**
   * Creates a game with a uniform random layout. The options are `size`, `lines`, `touching`, `announce` and `seed`:
   * see {@link YardOptions}.
   *
   * A yard too crowded for uniform sampling is filled by a search, whose layouts are not uniform. If that fails too,
   * this throws `cannot-fit` when it is proven that the lines do not fit, and `too-crowded` otherwise.
   */
  static create(options: YardOptions = {}): Yard {
    return new Yard(initialState(dealHiddenState(options)));
  }

  /**
   * Creates a game from lines that a player has placed. `size`, `touching` and `announce` are as in
   * {@link Yard.create}. If the option `lines` is given, exactly those lengths must be placed. Throws `invalid-layout`,
   * which names the line at fault and the one that it crosses or touches.
   *
   * @example
   * ```ts
   * import { Yard } from "@digfield/bonedig";
   *
   * const yard = Yard.fromLines([{ row: 6, column: 1, length: 1, down: false }], { announce: true });
   * console.log(yard.dig({ row: 6, column: 1 }).sunk?.length); // 1
   * ```
   */
  static fromLines(lines: readonly Line[], options: Omit<YardOptions, "seed"> = {}): Yard {
    const { size, rules, lengths } = checkPlacingOptions(options);
    const layout = placeLines(lines, size, rules);
    if (lengths) checkFleet(layout, lengths, nounsOf(rules));
    return new Yard(initialState({ layout, rules, seed: undefined }));
  }

  /**
   * Creates a game of BoneDig from a square of rows such as `["AAA.", "...B", "...B", "...."]`, in which each line has
   * its own letter. Throws `invalid-layout` if the rows are not square, or a letter's cells do not form a line.
   */
  static fromLayout(rows: readonly string[]): Yard {
    return new Yard(initialState({ layout: parseLayout(rows, YARD_NOUNS), rules: BONEDIG, seed: undefined }));
  }

  /**
   * Restores a game from the result of {@link Yard.save}, by checking it and replaying its moves. Throws `foreign-save`
   * if it is not a yard's save, `newer-save` if its version is too new, and `invalid-save` if it is damaged.
   */
  static load(saved: unknown): Yard {
    return loadSave(saved, FORMAT, (save, seed) =>
      Yard.replay(hiddenStateOf(save, seed), save.moves as Position[]),
    );
  }

  /** @internal Returns the game after these digs. It throws if one of them is refused. */
  static replay(hidden: HiddenState, digs: readonly Position[]): Yard {
    let state = initialState(hidden);
    const draft = new Draft(state.seen);
    for (const [index, at] of digs.entries()) {
      const reason = refusalReason(state, at);
      if (reason) throw refusedMoveError(index, reason);
      state = afterDig(state, copyPosition(at), draft);
    }
    return new Yard(state);
  }

  /** @internal The same game on another layout, which must fit its view. The two share all that the player has seen. */
  static withLayout(yard: Yard, layout: Layout): Yard {
    const state = getHiddenState<State>(yard);
    return new Yard({ ...state, hidden: { ...state.hidden, layout }, bones: undefined });
  }

  /**
   * Digs one cell, and returns a result whose `game` is the new yard. Rows and columns count from 0. A refused dig does
   * not throw and is not counted: its result has `ok: false`, a `reason` and the same yard.
   */
  dig(at: Position): YardMove {
    const state = getHiddenState<State>(this);
    const reason = refusalReason(state, at);
    if (reason) return refuse(this, reason);
    const dug = afterDig(state, copyPosition(at), new Draft(state.seen));
    const move = accept(new Yard(dug), [copyPosition(at)]);
    const sunk = dug.hidden.rules.announce && sunkAt(dug.hidden, dug.seen, at);
    return sunk ? { ...move, sunk } : move;
  }

  /** Returns the digs so far, oldest first. */
  moves(): Position[] {
    return historyToArray(getHiddenState<State>(this).history).map(copyPosition);
  }

  /** Returns the yard before the last dig, or this yard if there is nothing to undo. */
  undo(): Yard {
    const state = getHiddenState<State>(this);
    const { seen, digs, history } = state;
    if (!history) return this;
    const { row, column } = history.step;
    const draft = new Draft(seen);
    draft.set(row, column, "undug");
    const bonesLeft = state.bonesLeft + (seen[row][column] === "bone" ? 1 : 0);
    return new Yard({
      hidden: state.hidden,
      bones: state.bones,
      seen: draft.cells,
      digs: digs - 1,
      bonesLeft,
      history: history.earlier,
    });
  }

  /** Returns what the player can see, as a new plain JSON object. */
  view(): YardView {
    const { hidden, seen, digs, bonesLeft } = getHiddenState<State>(this);
    const { size, lines } = hidden.layout;
    const cells = seen.map((row) => row.slice());
    const lengths = lines.map((line) => line.length);
    const view: YardView = { size, lines: lengths, status: this.status, digs, bonesLeft, cells };
    if (!hidden.rules.touching) view.touching = false;
    if (hidden.rules.announce) view.sunk = sunkLines(hidden, seen);
    return view;
  }

  /** Returns the map of the bones: 1 for each cell with a bone, found or not, and 0 for the others. */
  solution(): Grid<0 | 1> {
    return Grid.from(bonesOf(getHiddenState<State>(this)));
  }

  /** Returns where each line lies, found or not, in the order of the view's `lines`. It is as secret as the solution. */
  lines(): Line[] {
    const { size, lines } = getHiddenState<State>(this).hidden.layout;
    return lines.map((placement) => lineOf(placement, size));
  }

  /** Returns the whole game as plain JSON, for {@link Yard.load}. It includes the hidden layout. */
  save(): SavedYard {
    return saveOf(getHiddenState<State>(this).hidden, this.moves());
  }

  /** Returns the view, so that `JSON.stringify` never reveals the bones. */
  toJSON(): YardView {
    return this.view();
  }
}

function initialState(hidden: HiddenState): State {
  const { size, lines } = hidden.layout;
  const bonesLeft = bonesIn(lines.map((line) => line.length));
  return {
    hidden,
    bones: boneMap(hidden.layout),
    seen: filledGrid(size, "undug"),
    digs: 0,
    bonesLeft,
    history: undefined,
  };
}

/** Returns the reason why a dig is refused, or undefined if it is allowed. */
function refusalReason(
  { seen, bonesLeft }: State,
  at: Position,
): (YardMove & { ok: false })["reason"] | undefined {
  if (bonesLeft === 0) return "game-over";
  if (!isOnBoard(at, seen.length, seen.length)) return "out-of-bounds";
  if (seen[at.row][at.column] !== "undug") return "already-open";
  return undefined;
}

function bonesOf({ hidden, bones }: State): (0 | 1)[][] {
  return bones ?? boneMap(hidden.layout);
}

function afterDig(state: State, at: Position, draft: Draft<PlotView>): State {
  const { hidden, digs, bonesLeft, history } = state;
  const bones = bonesOf(state);
  const found = bones[at.row][at.column];
  draft.set(at.row, at.column, found ? "bone" : "empty");
  return {
    hidden,
    bones,
    seen: draft.cells,
    digs: digs + 1,
    bonesLeft: bonesLeft - found,
    history: { step: at, earlier: history },
  };
}
