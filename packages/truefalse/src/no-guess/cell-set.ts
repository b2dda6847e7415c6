import type { Random } from "@digfield/grid";

/** A sparse set of cells, with constant-time insertion, deletion and random choice. Its order is deterministic. */
export class CellSet {
  /** The members are the first `size` of these. */
  readonly cells: Int32Array;
  size = 0;
  /** One more than a cell's place in `cells`, or 0 for a cell that is not a member. */
  private readonly places: Int32Array;

  constructor(length: number) {
    this.cells = new Int32Array(length);
    this.places = new Int32Array(length);
  }

  has(cell: number): boolean {
    return this.places[cell] !== 0;
  }

  add(cell: number): void {
    if (this.has(cell)) return;
    this.cells[this.size++] = cell;
    this.places[cell] = this.size;
  }

  delete(cell: number): void {
    const place = this.places[cell];
    if (place === 0) return;
    const last = this.cells[--this.size];
    this.cells[place - 1] = last;
    this.places[last] = place;
    this.places[cell] = 0;
  }

  /** Removes and returns the last member. */
  pop(): number {
    const cell = this.cells[--this.size];
    this.places[cell] = 0;
    return cell;
  }

  /** Returns a uniformly random member. */
  draw(random: Random): number {
    return this.cells[random.below(this.size)];
  }

  clear(): void {
    this.places.fill(0);
    this.size = 0;
  }

  copy(other: CellSet): void {
    this.cells.set(other.cells);
    this.places.set(other.places);
    this.size = other.size;
  }
}
