import { bonesIn } from "../../options.ts";
import type { Kind, KindIndex } from "../model/kind.ts";
import { BONE, type Cell, type CellState, EMPTY, type Site } from "../model/site.ts";
import { type Spot, startOf, strideOf } from "../model/spot.ts";

/** The lines that a search has laid so far, and what they leave to do. */
export class PartialLayout {
  /**
   * The site's cells, with those under a laid line made `EMPTY`, as no other line can lie there. They serve to cover
   * found bones, so they are up to date only while some are uncovered.
   */
  readonly cells: CellState[];
  /** The site's found bones, in reading order. */
  readonly found: Cell[] = [];
  /** How many found bones no laid line covers. */
  uncovered: number;
  linesToLay: number;
  /** The bones in the lines that are not laid yet. */
  bonesToLay: number;
  private readonly site: Site;
  private readonly kinds: Kind[];

  /** It keeps each kind's `copies` at the number that are not laid yet. */
  constructor(site: Site, kinds: Kind[]) {
    const { lines, cells } = site;
    this.site = site;
    this.kinds = kinds;
    this.cells = cells.slice();
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === BONE) this.found.push(cell);
    this.uncovered = this.found.length;
    this.linesToLay = lines.length;
    this.bonesToLay = bonesIn(lines);
  }

  /** Lays a line on a spot that is clear of empty cells and other lines, and that has so many found bones. */
  lay(kind: KindIndex, spot: Spot, bones: number): void {
    const { length } = this.kinds[kind];
    this.kinds[kind].copies--;
    this.linesToLay--;
    this.bonesToLay -= length;
    this.uncovered -= bones;
    if (this.uncovered > 0) this.mark(spot, length, true);
  }

  /** Takes back the last line that was laid. */
  lift(kind: KindIndex, spot: Spot, bones: number): void {
    const { length } = this.kinds[kind];
    if (this.uncovered > 0) this.mark(spot, length, false);
    this.kinds[kind].copies++;
    this.linesToLay++;
    this.bonesToLay += length;
    this.uncovered += bones;
  }

  /** The place in {@link found} of the first uncovered bone, of which there must be one at `from` or after. */
  firstUncovered(from: number): number {
    let index = from;
    while (this.cells[this.found[index]] !== BONE) index++;
    return index;
  }

  private mark(spot: Spot, length: number, isTaken: boolean): void {
    const { size, cells: known } = this.site;
    const stride = strideOf(size, spot);
    for (let bone = 0, cell = startOf(size, spot); bone < length; bone++, cell += stride) {
      this.cells[cell] = isTaken ? EMPTY : known[cell];
    }
  }
}
