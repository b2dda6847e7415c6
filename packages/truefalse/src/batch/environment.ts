import { type Budget, POSITION_STEPS, VectorEnvironment } from "@digfield/common";
import { FALSE_FLAG as FALSE_CODE, TRUE_FLAG as TRUE_CODE } from "../cell.ts";
import { Field } from "../field.ts";
import { buildDeal } from "../layout.ts";
import { OBSERVED_FALSE_FLAG, OBSERVED_TRUE_FLAG, observedCell } from "../observation.ts";
import type { Setup } from "../setup.ts";
import { analyze, analyzeWithin } from "../solver/analyze.ts";
import { isStandard } from "../solver/model/standard.ts";

// Each cell is stored as one byte, called a square: its flag's weight, plus OPEN once it is revealed. A clue is then
// the sum of the neighbouring squares without their OPEN bits, and is computed only when it is revealed. A border of
// open squares surrounds each field.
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
  /** The stride between rows. One square serves as the right border of a row and the left border of the next. */
  private readonly width: number;
  /** The squares of a field with no flags. */
  private readonly blank: Uint8Array;
  private readonly squares: Uint8Array;
  private readonly squareOf: Int32Array;
  private readonly cellOf: Int32Array;
  private readonly safeLeft: Int32Array;
  /** The squares that a spread has opened and has yet to count. */
  private readonly pending: Int32Array;
  /** The cells that the generator has picked for flags. */
  private readonly drawn: Int32Array;

  constructor(games: number, setup: Setup) {
    const { rows, columns } = setup;
    super(games, rows, columns, setup.seed as string);
    this.setup = setup;
    this.dealsAtFirstReveal = setup.classic === true && !setup.opening && setup.firstClick !== "any";
    this.width = columns + 1;
    this.blank = new Uint8Array((rows + 2) * this.width + 1).fill(OPEN);
    this.squares = new Uint8Array(games * this.blank.length);
    this.squareOf = new Int32Array(this.cells);
    this.cellOf = new Int32Array(this.blank.length);
    this.safeLeft = new Int32Array(games);
    this.pending = new Int32Array(this.cells);
    this.drawn = new Int32Array(this.cells);
    for (let cell = 0; cell < this.cells; cell++) {
      const square = cell + Math.floor(cell / columns) + this.width + 1;
      this.squareOf[cell] = square;
      this.cellOf[square] = cell;
      this.blank[square] = 0;
    }
    this.begin();
  }

  /** Returns one game as a `Field`. */
  field(game: number): Field {
    const { setup, columns } = this;
    if (this.awaitsDeal(game)) return Field.fromDeal({ setup: { ...setup, seed: this.seedFor(game) } });
    const { layout } = buildDeal(setup, setup.classic === true, (row, column) => {
      const flag = this.squares[game * this.blank.length + this.squareOf[row * columns + column]] & WEIGHT;
      return flag === 0 ? 0 : flag === FALSE_FLAG ? FALSE_CODE : TRUE_CODE;
    });
    const moves = this.movesOf(game).map((position) => ({ kind: "reveal" as const, position }));
    const dealt = this.dealsAtFirstReveal
      ? { ...setup, seed: this.seedFor(game), dealtFor: moves[0].position }
      : { ...setup, seed: undefined, firstClick: undefined };
    return Field.fromDeal({ layout, setup: dealt }, moves);
  }

  protected override describeRules(): string {
    const { falseFlags, trueFlags, firstClick = "any", opening } = this.setup;
    return `flags ${falseFlags}/${trueFlags}, first click ${firstClick}${opening ? ` at ${opening.row},${opening.column}` : ""}`;
  }

  protected override deal(game: number): void {
    const { opening, falseFlags } = this.setup;
    this.squares.set(this.blank, game * this.blank.length);
    this.safeLeft[game] = this.cells - falseFlags;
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
    const { rows, columns, difficulty, falseFlags, trueFlags } = this.setup;
    const cells = this.rowsOf((cell) => observedCell(this.observations[game * this.cells + cell]));
    const status = this.status[game] === 0 ? "playing" : this.status[game] > 0 ? "won" : "lost";
    budget.steps += isStandard(this.setup) ? POSITION_STEPS : ODDS_STEPS_PER_CELL * this.cells;
    return analyzeWithin({ rows, columns, difficulty, falseFlags, trueFlags, status, cells }, budget)
      .falseFlag;
  }

  private awaitsDeal(game: number): boolean {
    return this.dealsAtFirstReveal && this.moveCounts[game] === 0;
  }

  /** Places each flag on a random free cell, away from the first reveal, so the layout is uniformly random (T1). */
  private placeFlags(game: number, first: number): void {
    const { cells } = this;
    const { falseFlags, trueFlags, firstClick } = this.setup;
    const start = game * this.blank.length;
    const flags = falseFlags + trueFlags;
    let reach = 0;
    if (first !== NO_CELL) {
      if (firstClick !== "safe" && flags <= cells - this.fillAround(start, first, 1, 0)) reach = 1;
      this.fillAround(start, first, reach, OPEN);
    }
    this.startGenerator(game);
    this.scatter(start, falseFlags, FALSE_FLAG);
    this.scatter(start, trueFlags, TRUE_FLAG);
    if (first !== NO_CELL) this.fillAround(start, first, reach, 0);
  }

  /** Places `count` flags of one kind on free squares. */
  private scatter(start: number, count: number, flag: number): void {
    const { squares, squareOf, drawn } = this;
    for (let left = count; left > 0; ) {
      const draws = left;
      this.generator.fill(drawn, draws, this.cells);
      for (let draw = 0; draw < draws; draw++) {
        const square = start + squareOf[drawn[draw]];
        // This is branch-free, since whether a square is free is unpredictable, and a misprediction costs more than a
        // draw.
        const held = squares[square];
        const free = (held - 1) >>> 31;
        squares[square] = held + free * flag;
        left -= free;
      }
    }
  }

  /** Writes `value` to the squares within `reach` of a cell, and returns how many there are. */
  private fillAround(start: number, cell: number, reach: number, value: number): number {
    const { width, blank, squares } = this;
    let count = 0;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const square = this.squareOf[cell] + down * width + across;
        if (blank[square] === OPEN) continue;
        squares[start + square] = value;
        count++;
      }
    }
    return count;
  }

  private reveal(game: number, cell: number): number {
    const square = game * this.blank.length + this.squareOf[cell];
    const flag = this.squares[square];
    this.squares[square] = flag | OPEN;
    if (flag === FALSE_FLAG) {
      this.observations[game * this.cells + cell] = OBSERVED_FALSE_FLAG;
      this.status[game] = -1;
      return 0;
    }
    let opened = 1;
    if (flag === TRUE_FLAG) this.observations[game * this.cells + cell] = OBSERVED_TRUE_FLAG;
    else opened = this.spread(game, square);
    this.safeLeft[game] -= opened;
    if (this.safeLeft[game] === 0) this.status[game] = 1;
    return opened;
  }

  /** Reveals an empty square, flood-fills from each `0/0` (T7), and returns how many squares it revealed. */
  private spread(game: number, from: number): number {
    const { squares, pending, width, cellOf, observations } = this;
    const start = game * this.blank.length;
    const firstCell = game * this.cells;
    pending[0] = from;
    let opened = 1;
    for (let counted = 0; counted < opened; counted++) {
      const square = pending[counted];
      const above = square - width;
      const below = square + width;
      const left = squares[above - 1] + squares[square - 1] + squares[below - 1];
      const right = squares[above + 1] + squares[square + 1] + squares[below + 1];
      const clue = (left + squares[above] + squares[below] + right) & WEIGHT;
      observations[firstCell + cellOf[square - start]] = clue;
      if (clue !== 0) continue;
      for (let middle = above; middle <= below; middle += width) {
        for (let next = middle - 1; next <= middle + 1; next++) {
          if (squares[next] !== 0) continue;
          squares[next] = OPEN;
          pending[opened++] = next;
        }
      }
    }
    return opened;
  }
}
