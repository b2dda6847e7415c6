import { type Budget, POSITION_STEPS, VectorEnvironment } from "@digfield/common";
import { FALSE_FLAG as FALSE_CODE, TRUE_FLAG as TRUE_CODE } from "../cell.ts";
import { Field } from "../field.ts";
import { buildDeal, indexOf } from "../layout.ts";
import { OBSERVED_FALSE_FLAG, OBSERVED_HOLE, OBSERVED_TRUE_FLAG, observedCell } from "../observation.ts";
import type { Setup } from "../setup.ts";
import { analyze, analyzeWithin } from "../solver/analyze.ts";
import { isStandard } from "../solver/model/standard.ts";
import { ALL_THREE, blockMasks, offsetsOfBits } from "./blocks.ts";

// Each cell is stored as one byte, called a square: its flag's weight, plus OPEN once it is revealed. A clue is then
// the sum of the neighbouring squares without their OPEN bits, and is computed only when it is revealed. A hole is an open
// square. So are those before and after each field, so that its first and last rows need no check.
const FALSE_FLAG = 1;
const TRUE_FLAG = 9;
const OPEN = 128;
const WEIGHT = OPEN - 1;

const NO_CELL = -1;

/** What each game adds to the budget of one `odds` call, so that one hard position cannot starve the others. */
const ODDS_STEPS_PER_CELL = 1000;

/** The rules of {@link Field}, without marks, for many games in flat arrays. */
export class FieldEnvironment extends VectorEnvironment {
  private readonly setup: Setup;
  /** Whether the flags are placed at the first reveal, and not when the game starts. */
  private readonly dealsAtFirstReveal: boolean;
  /** The squares of a field with no flags. */
  private readonly blank: Uint8Array;
  private readonly squares: Uint8Array;
  private readonly words: DataView;
  /** The number of open squares before each field. */
  private readonly margin: number;
  private readonly isOrdinary: boolean;
  private readonly masks: Int32Array;
  private readonly offsetOfBit: Int32Array;
  private readonly holes: number[];
  private readonly safeLeft: Int32Array;
  /** The cells that a spread has opened and has yet to count. */
  private readonly pending: Int32Array;

  constructor(games: number, setup: Setup) {
    const { rows, columns, table } = setup;
    super(games, rows, columns, setup.seed as string);
    this.setup = setup;
    this.dealsAtFirstReveal = setup.classic === true && !setup.opening && setup.firstClick !== "any";
    this.margin = columns + 2;
    this.blank = new Uint8Array(this.cells);
    this.squares = new Uint8Array(this.startOf(games)).fill(OPEN);
    this.words = new DataView(this.squares.buffer);
    this.isOrdinary = !table.shape;
    this.masks = blockMasks(table);
    this.offsetOfBit = offsetsOfBits(table);
    this.holes = (table.shape?.holes ?? []).map((hole) => indexOf(table, hole));
    for (const hole of this.holes) this.blank[hole] = OPEN;
    this.safeLeft = new Int32Array(games);
    this.pending = new Int32Array(this.cells);
    this.begin();
  }

  /** Returns one game as a `Field`. */
  field(game: number): Field {
    const { setup, columns } = this;
    if (this.awaitsDeal(game)) return Field.fromDeal({ setup: { ...setup, seed: this.seedFor(game) } });
    const { layout } = buildDeal(setup.table, setup.classic === true, (row, column) => {
      const flag = this.squares[this.startOf(game) + row * columns + column] & WEIGHT;
      return flag === 0 ? 0 : flag === FALSE_FLAG ? FALSE_CODE : TRUE_CODE;
    });
    const moves = this.movesOf(game).map((position) => ({ kind: "reveal" as const, position }));
    const dealt = this.dealsAtFirstReveal
      ? { ...setup, seed: this.seedFor(game), dealtFor: moves[0].position }
      : { ...setup, seed: undefined, firstClick: undefined };
    return Field.fromDeal({ layout, setup: dealt }, moves);
  }

  protected override describeRules(): string {
    const { falseFlags, trueFlags, firstClick = "any", opening, table } = this.setup;
    const rules = `flags ${falseFlags}/${trueFlags}, first click ${firstClick}${opening ? ` at ${opening.row},${opening.column}` : ""}`;
    return table.shape ? `${JSON.stringify(table.shape)}, ${rules}` : rules;
  }

  protected override deal(game: number): void {
    const { opening, falseFlags } = this.setup;
    const { cells, holes } = this;
    this.safeLeft[game] = cells - holes.length - falseFlags;
    for (let index = 0; index < holes.length; index++)
      this.observations[game * cells + holes[index]] = OBSERVED_HOLE;
    if (this.dealsAtFirstReveal) return;
    const first = opening ? opening.row * this.columns + opening.column : NO_CELL;
    this.placeFlags(game, first);
    if (opening) this.reveal(game, first);
  }

  protected override play(game: number, cell: number): number {
    if (this.awaitsDeal(game)) this.placeFlags(game, cell);
    return this.reveal(game, cell);
  }

  protected override chances(game: number, budget: Budget): (number | null)[][] {
    if (this.awaitsDeal(game)) return analyze(this.field(game).view()).falseFlag;
    const { rows, columns, table, difficulty, falseFlags, trueFlags } = this.setup;
    const cells = this.rowsOf((cell) => observedCell(this.observations[game * this.cells + cell]));
    const status = this.status[game] === 0 ? "playing" : this.status[game] > 0 ? "won" : "lost";
    budget.steps += isStandard(this.setup) ? POSITION_STEPS : ODDS_STEPS_PER_CELL * this.cells;
    return analyzeWithin(
      { rows, columns, difficulty, falseFlags, trueFlags, status, cells, shape: table.shape },
      budget,
    ).falseFlag;
  }

  private awaitsDeal(game: number): boolean {
    return this.dealsAtFirstReveal && this.moveCounts[game] === 0;
  }

  /** Returns the index of a game's first square. */
  private startOf(game: number): number {
    return game * (this.cells + this.margin) + this.margin;
  }

  /** Places each flag on a random free cell, away from the first reveal, so the layout is uniformly random (T1). */
  private placeFlags(game: number, first: number): void {
    const { cells, squares, generator } = this;
    const { falseFlags, trueFlags, firstClick } = this.setup;
    const start = this.startOf(game);
    squares.set(this.blank, start);
    const protectsArea = first !== NO_CELL && firstClick !== "safe";
    if (first !== NO_CELL) squares[start + first] = OPEN;
    if (protectsArea) this.fillAround(start, first, OPEN);
    this.startGenerator(game);
    generator.scatter(squares, start, cells, FALSE_FLAG, falseFlags);
    if (trueFlags > 0) generator.scatter(squares, start, cells, TRUE_FLAG, trueFlags);
    if (first !== NO_CELL) squares[start + first] = 0;
    if (protectsArea) this.fillAround(start, first, 0);
  }

  /** Writes `value` to the squares of a cell's neighbours, if the flags have room elsewhere. */
  private fillAround(start: number, cell: number, value: number): void {
    const { table, falseFlags, trueFlags } = this.setup;
    const offsets = table.offsets(cell);
    if (falseFlags + trueFlags >= table.cellCount - offsets.length) return;
    for (const offset of offsets) this.squares[start + cell + offset] = value;
  }

  private reveal(game: number, cell: number): number {
    const square = this.startOf(game) + cell;
    const flag = this.squares[square];
    this.squares[square] = flag | OPEN;
    if (flag === FALSE_FLAG) {
      this.observations[game * this.cells + cell] = OBSERVED_FALSE_FLAG;
      this.status[game] = -1;
      return 0;
    }
    let opened = 1;
    if (flag === TRUE_FLAG) this.observations[game * this.cells + cell] = OBSERVED_TRUE_FLAG;
    else opened = this.isOrdinary ? this.spreadByBlocks(game, cell) : this.spread(game, cell);
    this.safeLeft[game] -= opened;
    if (this.safeLeft[game] === 0) this.status[game] = 1;
    return opened;
  }

  /** Reveals an empty cell, flood-fills from each `0/0` (T7), and returns how many cells it revealed. */
  private spread(game: number, from: number): number {
    const { squares, pending, observations } = this;
    const start = this.startOf(game);
    pending[0] = from;
    let opened = 1;
    for (let counted = 0; counted < opened; counted++) {
      const cell = pending[counted];
      const offsets = this.setup.table.offsets(cell);
      let clue = 0;
      for (const offset of offsets) clue += squares[start + cell + offset] & WEIGHT;
      observations[game * this.cells + cell] = clue;
      if (clue !== 0) continue;
      for (const offset of offsets) {
        if (squares[start + cell + offset] === OPEN) continue;
        squares[start + cell + offset] = OPEN;
        pending[opened++] = cell + offset;
      }
    }
    return opened;
  }

  /** Does what `spread` does, faster, on the ordinary grid. One loop for both costs that grid 6%. */
  private spreadByBlocks(game: number, from: number): number {
    const { words, pending, columns, masks, offsetOfBit, observations } = this;
    const start = this.startOf(game);
    const firstCell = game * this.cells;
    let opened = 1;
    // Each `| 0` spares a check for overflow.
    for (let cell = from, counted = 1; ; cell = pending[counted++]) {
      const mask = masks[cell];
      const left = (start + cell - 1) | 0;
      const above = words.getInt32((left - columns) | 0, true);
      const beside = words.getInt32(left, true);
      const below = words.getInt32((left + columns) | 0, true);
      const weights = mask & (WEIGHT * ALL_THREE);
      // The product adds the three columns' sums, in its third byte.
      const sums = (above & weights) + (beside & weights) + (below & weights);
      const clue = (Math.imul(sums, ALL_THREE) >> 16) & WEIGHT;
      observations[(firstCell + cell) | 0] = clue;
      if (clue === 0) {
        const opens = mask & (OPEN * ALL_THREE);
        let hidden = ((~above & opens) >> 2) | ((~beside & opens) >> 1) | (~below & opens);
        for (; hidden !== 0; hidden &= hidden - 1) {
          const next = (cell + offsetOfBit[Math.clz32(hidden & -hidden)]) | 0;
          words.setUint8((start + next) | 0, OPEN);
          pending[opened++] = next;
        }
      }
      if (counted === opened) return opened;
    }
  }
}
