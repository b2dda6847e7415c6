import { bonesIn } from "../../../options.ts";
import { BONE, type CellIndex, type CellState, type Constraints, EMPTY } from "../../model/constraints.ts";
import type { Kind, KindIndex } from "../../model/kind.ts";
import { type PlacementId, startOf, strideOf } from "../../model/placement-id.ts";

/** The lines that the search has placed so far, and what remains to be done. */
export class PartialLayout {
  /**
   * The state of each cell, with those under a placed line set to `EMPTY`, as no other line can lie there. They are
   * used only to cover found bones, so they are up to date only while some are uncovered.
   */
  readonly cells: CellState[];
  /** The found bones, in reading order. */
  readonly found: CellIndex[] = [];
  /** How many found bones no placed line covers. */
  uncovered: number;
  linesToPlace: number;
  /** The bones in the lines that are not placed yet. */
  bonesToPlace: number;
  private readonly constraints: Constraints;
  private readonly kinds: Kind[];

  /** It keeps each kind's `copies` at the number that are not placed yet. */
  constructor(constraints: Constraints, kinds: Kind[]) {
    const { lines, cells } = constraints;
    this.constraints = constraints;
    this.kinds = kinds;
    this.cells = cells.slice();
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === BONE) this.found.push(cell);
    this.uncovered = this.found.length;
    this.linesToPlace = lines.length;
    this.bonesToPlace = bonesIn(lines);
  }

  /** Places a line that covers this many found bones. It must be clear of empty cells and of other lines. */
  place(kind: KindIndex, placement: PlacementId, bones: number): void {
    const { length } = this.kinds[kind];
    this.kinds[kind].copies--;
    this.linesToPlace--;
    this.bonesToPlace -= length;
    this.uncovered -= bones;
    if (this.uncovered > 0) this.mark(placement, length, true);
  }

  /** Removes the last line that was placed. */
  remove(kind: KindIndex, placement: PlacementId, bones: number): void {
    const { length } = this.kinds[kind];
    if (this.uncovered > 0) this.mark(placement, length, false);
    this.kinds[kind].copies++;
    this.linesToPlace++;
    this.bonesToPlace += length;
    this.uncovered += bones;
  }

  /** Returns the index in {@link found} of the first uncovered bone. There must be one at `from` or after it. */
  firstUncovered(from: number): number {
    let index = from;
    while (this.cells[this.found[index]] !== BONE) index++;
    return index;
  }

  private mark(placement: PlacementId, length: number, isTaken: boolean): void {
    const { size, cells: known } = this.constraints;
    const stride = strideOf(size, placement);
    for (let bone = 0, cell = startOf(size, placement); bone < length; bone++, cell += stride) {
      this.cells[cell] = isTaken ? EMPTY : known[cell];
    }
  }
}
