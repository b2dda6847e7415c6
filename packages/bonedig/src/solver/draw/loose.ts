// A **loose layout** has each line where it could lie if it were alone, and each found bone under just one. Its lines
// may still clash with each other. Loose layouts are easy to count, and so to draw evenly, and the layouts that fit
// the site are those of them with no clash.
import { cellsOf, type Strip } from "../../layout.ts";
import { kindsOf } from "../model/kind.ts";
import { BONE, type Cell, EMPTY, type Site } from "../model/site.ts";
import { roomFrom, startOf, strideOf } from "../model/spot.ts";

/** A line in one place. */
export interface Placing {
  strip: Strip;
  cells: Cell[];
  /** The cells that it keeps other lines off. */
  claims: Cell[];
  /** The found bones under it, one bit each. */
  bones: bigint;
}

/** The loose ways to lay some lines over some found bones. */
export interface Ways {
  /** Their number, with equal lines told apart. It is divided by the yard's size for each line, to fit a double. */
  weight: number;
  /** While a bone is bare: each way to cover the first, with the weight of it and of those before it. */
  covers: { placing: Placing; rest: Ways; upTo: number }[];
  /** Once none is: for each line that is left, its placings that are on no bone. */
  free: Placing[][];
}

/** Each of these keeps the count to about 100 MB. */
const MAX_COVERS = 1_000_000;
const MAX_PLACED_CELLS = 4_000_000;

/** Counts the loose layouts of a site, or gives nothing if that takes too much. */
export function looseLayouts(site: Site): Ways | undefined {
  const kinds = kindsOf(site.lines);
  const found = site.cells.flatMap((state, cell) => (state === BONE ? [cell] : []));
  const bitOf = new Map(found.map((cell, index) => [cell, 1n << BigInt(index)]));
  const room = roomFrom(site.size, site.cells, (state) => state !== EMPTY);
  let placedCells = 0;
  for (const { length } of kinds) placedCells += length * room.filter((fits) => fits >= length).length;
  if (placedCells > MAX_PLACED_CELLS) return undefined;
  const placings = kinds.map(({ length }) => placingsOf(site, length, room, bitOf));
  const free = placings.map((all) => all.filter(({ bones }) => bones === 0n));
  // Bones are covered in reading order, so a placing can be laid only for the first of its own.
  const byFirstBone = placings.map((all) => {
    const lists = new Map<bigint, Placing[]>();
    for (const placing of all.filter(({ bones }) => bones !== 0n)) {
      const first = placing.bones & -placing.bones;
      lists.set(first, [...(lists.get(first) ?? []), placing]);
    }
    return lists;
  });

  const known = new Map<string, Ways>();
  let tried = 0;
  const waysOf = (bare: bigint, copies: number[]): Ways => {
    const key = `${bare.toString(32)} ${copies}`;
    const counted = known.get(key);
    if (counted) return counted;
    const ways: Ways = { weight: 0, covers: [], free: [] };
    known.set(key, ways);
    if (bare === 0n) {
      ways.free = copies.flatMap((left, kind) => new Array<Placing[]>(left).fill(free[kind]));
      ways.weight = ways.free.reduce((product, { length }) => (product * length) / site.size, 1);
      return ways;
    }
    for (const [kind, left] of copies.entries()) {
      if (left === 0) continue;
      const fewer = copies.with(kind, left - 1);
      for (const placing of byFirstBone[kind].get(bare & -bare) ?? []) {
        if ((placing.bones & bare) !== placing.bones || ++tried > MAX_COVERS) continue;
        const rest = waysOf(bare ^ placing.bones, fewer);
        if (rest.weight === 0) continue;
        ways.weight += (left * rest.weight) / site.size;
        ways.covers.push({ placing, rest, upTo: ways.weight });
      }
    }
    return ways;
  };
  const fleet = kinds.map(({ copies }) => copies);
  const all = waysOf((1n << BigInt(found.length)) - 1n, fleet);
  return tried > MAX_COVERS ? undefined : all;
}

/** Each place where a line of this length could lie, if it were alone. */
function placingsOf(site: Site, length: number, room: number[], bitOf: Map<Cell, bigint>): Placing[] {
  const { size, touching, announce } = site;
  const placings: Placing[] = [];
  // A line of one cell is the same across and down.
  const spots = length === 1 ? size * size : room.length;
  for (let spot = 0; spot < spots; spot++) {
    if (room[spot] < length) continue;
    const strip = { start: startOf(size, spot), step: strideOf(size, spot), length };
    const cells = cellsOf(strip);
    const claims = touching ? cells : withMargin(cells, size);
    const hits = cells.filter((cell) => bitOf.has(cell));
    if (announce && hits.length === length) continue;
    if (claims.filter((cell) => bitOf.has(cell)).length > hits.length) continue;
    const bones = hits.reduce((bits, cell) => bits | (bitOf.get(cell) as bigint), 0n);
    placings.push({ strip, cells, claims, bones });
  }
  return placings;
}

/** The cells of a line, and those around it. */
function withMargin(cells: Cell[], size: number): Cell[] {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const bottom = Math.min(Math.floor(last / size) + 1, size - 1);
  const right = Math.min((last % size) + 1, size - 1);
  const block: Cell[] = [];
  for (let row = Math.max(Math.floor(first / size) - 1, 0); row <= bottom; row++) {
    for (let column = Math.max((first % size) - 1, 0); column <= right; column++)
      block.push(row * size + column);
  }
  return block;
}
