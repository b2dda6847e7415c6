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
  stepsOf,
} from "@digfield/common";
import { accept, Grid, type Move, type Position, refuse } from "@digfield/grid";
import { boneMap, dealHiddenState, filledGrid, type HiddenState, sunkAt, sunkLines } from "./hidden-state.ts";
import { checkFleet, type Layout, parseLayout, placeLines } from "./layout.ts";
import type { Line } from "./line.ts";
import { nounsOf, YARD_NOUNS } from "./nouns.ts";
import { bonesIn, checkLines, MAX_SIZE, YARD_SIZE, type YardOptions } from "./options.ts";
import { BONEDIG, checkRules } from "./rules.ts";
import { FORMAT, hiddenStateOf, type SavedYard, saveOf } from "./save.ts";
import type { PlotView, YardView } from "./view.ts";

/**
 * The result of a dig.
 * @category Game
 */
export type YardMove = Move<Yard, "out-of-bounds" | "already-open" | "game-over"> & {
  /** Where lines are announced, the line whose last cell this dig found. */
  sunk?: Line;
};

interface State {
  hidden: HiddenState;
  /** The number of bones in each cell (B3). A sample has none until it is played, as so many would not fit in memory. */
  bones: (0 | 1)[][] | undefined;
  /** What the player has seen. It is the only source of the view. */
  seen: PlotView[][];
  digs: number;
  bonesLeft: number;
  history: History<Position>;
}

/**
 * A game of BoneDig, or of Battleship. It is a value: a dig gives a new yard, and leaves this one as it was. Only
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
    return new Yard(initialState(dealHiddenState(options)));
  }

  /**
   * Makes a yard from lines that a player has placed. `size`, `touching` and `announce` are those of
   * {@link Yard.create}, and `lines`, if given, are the lengths that must be placed. Throws `invalid-layout`,
   * which names the line at fault, and the one that it crosses or touches.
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
    checkOptions(options, ["size", "lines", "touching", "announce"]);
    const { size = YARD_SIZE, lines: lengths } = options;
    const rules = checkRules(options);
    const layout = placeLines(lines, checkSide("size", size, MAX_SIZE), rules);
    const nouns = nounsOf(rules);
    if (lengths !== undefined) checkFleet(layout, checkLines(lengths, nouns), nouns);
    return new Yard(initialState({ layout, rules, seed: undefined }));
  }

  /** Makes a yard from a square of rows such as `["AAA.", "...B", "...B", "...."]`. Each line has its own letter. */
  static fromLayout(rows: readonly string[]): Yard {
    return new Yard(initialState({ layout: parseLayout(rows, YARD_NOUNS), rules: BONEDIG, seed: undefined }));
  }

  /** Checks a save and replays it. Throws `foreign-save`, `newer-save` or `invalid-save` if it cannot. */
  static load(saved: unknown): Yard {
    return loadSave(saved, FORMAT, (save) =>
      Yard.replay(hiddenStateOf(save, save.seed), save.moves as Position[]),
    );
  }

  /** @internal Returns the game after these digs. It throws if one of them is refused. */
  static replay(hidden: HiddenState, digs: readonly Position[]): Yard {
    let state = initialState(hidden);
    const draft = new Draft(state.seen);
    for (const [index, at] of digs.entries()) {
      const reason = refusalReason(state, at);
      if (reason) throw refusedMove(index, reason);
      state = afterDig(state, copyOf(at), draft);
    }
    return new Yard(state);
  }

  /** @internal The same game on another layout, which must fit its view. The two share all that the player has seen. */
  static withLayout(yard: Yard, layout: Layout): Yard {
    const state = secretOf<State>(yard);
    return new Yard({ ...state, hidden: { ...state.hidden, layout }, bones: undefined });
  }

  /** Digs one cell. A refused dig leaves the yard as it was, and is not counted. */
  dig(at: Position): YardMove {
    const state = secretOf<State>(this);
    const reason = refusalReason(state, at);
    if (reason) return refuse(this, reason);
    const dug = afterDig(state, copyOf(at), new Draft(state.seen));
    const move = accept(new Yard(dug), [copyOf(at)]);
    const sunk = dug.hidden.rules.announce && sunkAt(dug.hidden, dug.seen, at);
    return sunk ? { ...move, sunk } : move;
  }

  /** Each dig so far, oldest first. */
  moves(): Position[] {
    return stepsOf(secretOf<State>(this).history).map(copyOf);
  }

  /** The yard before the last dig, or this same yard where there is nothing to undo. */
  undo(): Yard {
    const state = secretOf<State>(this);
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

  /** What the player can see, as new plain JSON. */
  view(): YardView {
    const { hidden, seen, digs, bonesLeft } = secretOf<State>(this);
    const { size, lines } = hidden.layout;
    const cells = seen.map((row) => row.slice());
    const lengths = lines.map((line) => line.length);
    const view: YardView = { size, lines: lengths, status: this.status, digs, bonesLeft, cells };
    if (!hidden.rules.touching) view.touching = false;
    if (hidden.rules.announce) view.sunk = sunkLines(hidden, seen);
    return view;
  }

  /** The map: the number of bones buried in each cell, found or not. */
  solution(): Grid<0 | 1> {
    return Grid.from(bonesOf(secretOf<State>(this)));
  }

  /** The whole game, for {@link Yard.load}. */
  save(): SavedYard {
    return saveOf(secretOf<State>(this).hidden, this.moves());
  }

  /** What `JSON.stringify` writes: the view. */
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

/** Why a dig is refused, if it is. */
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
