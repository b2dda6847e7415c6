import { type Atlas, type Berth, directionOf, firstOf } from "./atlas.ts";

/** The berth of a line that is not laid, and the owner of a square with no line on it. */
export const NONE = -1;

/** The steps that it takes to look at a square, or to write on it. */
export const SQUARE_STEPS = 5;

/** A layout in the making. Its lines keep apart, but some may be missing, and found bones may lie bare. */
export class Draft {
  /** Where each line lies. */
  readonly berths: Int32Array;
  /** The line on each square. */
  readonly owners: Int8Array;
  readonly atlas: Atlas;

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    this.berths = new Int32Array(atlas.lines.length).fill(NONE);
    this.owners = new Int8Array(atlas.findAt.length).fill(NONE);
  }

  /** Whether a line could lie on a berth, if it left its own. */
  fits(line: number, berth: Berth): boolean {
    const { owners } = this;
    const { zone } = this.atlas.lines[line];
    const first = firstOf(berth);
    const half = zone.length >> 1;
    for (let index = directionOf(berth) * half, end = index + half; index < end; index++) {
      const owner = owners[first + zone[index]];
      if (owner !== NONE && owner !== line) return false;
    }
    return true;
  }

  /** The other lines that keep a line off a berth. */
  inTheWay(line: number, berth: Berth): number[] {
    const { zone } = this.atlas.lines[line];
    const half = zone.length >> 1;
    const others: number[] = [];
    for (let index = directionOf(berth) * half, end = index + half; index < end; index++) {
      const owner = this.owners[firstOf(berth) + zone[index]];
      if (owner !== NONE && owner !== line && !others.includes(owner)) others.push(owner);
    }
    return others;
  }

  /** Lays a line that is not laid, on a berth where it fits. */
  lay(line: number, berth: Berth): void {
    this.berths[line] = berth;
    this.mark(line, line);
  }

  /** Takes a line away, if it is laid. */
  lift(line: number): void {
    if (this.berths[line] === NONE) return;
    this.mark(line, NONE);
    this.berths[line] = NONE;
  }

  private mark(line: number, owner: number): void {
    const { owners, atlas } = this;
    const berth = this.berths[line];
    const step = directionOf(berth) ? atlas.width : 1;
    let square: number = firstOf(berth);
    for (let left = atlas.lines[line].length; left > 0; left--, square += step) owners[square] = owner;
  }
}
