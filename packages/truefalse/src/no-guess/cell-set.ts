import type { Random } from "@digfield/grid";

/** A set of cells that adds, deletes and draws in constant time. Its order depends only on what was done to it. */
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

  /** Takes out the last member. */
  pop(): number {
    const cell = this.cells[--this.size];
    this.places[cell] = 0;
    return cell;
  }

  /** Any member, each as likely. */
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
