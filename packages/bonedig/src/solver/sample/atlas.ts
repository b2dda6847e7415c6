// An atlas lists where each line could lie if it were alone. The rule on announcing, and all that the rule on touching
// says about found bones, are applied here, once. The rest of the sampler only keeps lines apart.
import { kindsOf } from "../model/kind.ts";
import { BONE, type Cell, EMPTY, type Numbered, type Site } from "../model/site.ts";
import { roomFrom, startOf, strideOf } from "../model/spot.ts";

/** A cell of the yard with a border around it, so that a line's surroundings never fall off the edge. */
export type Square = Numbered<"square">;

/** A spot packed into one number, with how many found bones the line covers there. */
export type Berth = Numbered<"berth">;

/** A found bone's place in {@link Atlas.found}. */
export type Find = Numbered<"find">;

/** The berth with a first square and a direction, which covers so many found bones. */
export function berthOf(first: Square, direction: number, finds: number): Berth {
  return (first << 8) | (finds << 1) | direction;
}

/** The berth's first square. */
export function firstOf(berth: Berth): Square {
  return berth >> 8;
}

/** 0 if the berth runs across, and 1 if it runs down. */
export function directionOf(berth: Berth): number {
  return berth & 1;
}

/** How many found bones the berth covers. */
export function findsOf(berth: Berth): number {
  return (berth >> 1) & 127;
}

/** Where the lines of one length can lie. */
export interface Berths {
  length: number;
  /** The berths that cover no found bone. A line on one of them is *loose*. */
  loose: Int32Array;
  /** Whether there is any berth at all. */
  hasRoom: boolean;
  /** The berths that cover a found bone. */
  through(find: Find): Berth[];
  /**
   * The squares that no other line may use, as distances from the first: those of a line that runs across, and then as
   * many for one that runs down. The line's own squares lead each half.
   */
  zone: Int32Array;
}

/** A site, in the form that the sampler reads. */
export interface Atlas {
  /** The squares in a row, border included. */
  width: number;
  /** Each line's berths, longest line first. Equal lines share theirs. */
  lines: Berths[];
  /** The square of each found bone, in reading order. */
  found: Square[];
  /** For each square, its {@link Find}, or -1. */
  findAt: Int32Array;
  /** For each find, those that one line could cover along with it, itself included. */
  mates: Find[][];
  /** For each square, 1 if any berth covers it. */
  reached: Uint8Array;
}

/** The square of a cell. */
export function squareOf(size: number, cell: Cell): Square {
  return (Math.floor(cell / size) + 1) * (size + 2) + (cell % size) + 1;
}

/** What to add to one of a berth's squares to get the next. */
export function stepOf({ width }: Atlas, berth: Berth): number {
  return directionOf(berth) ? width : 1;
}

/** The berths that an atlas keeps in lists. Many long lines over many found bones have several times as many. */
const MOST_LISTED = 2_000_000;

/** Lists the berths of a site. */
export function atlasOf(site: Site): Atlas {
  const { size, cells } = site;
  const width = size + 2;
  const found = [...cells.keys()].filter((cell) => cells[cell] === BONE).map((cell) => squareOf(size, cell));
  const findAt = new Int32Array(width * width).fill(-1);
  for (const [find, square] of found.entries()) findAt[square] = find;
  const atlas: Atlas = { width, lines: [], found, findAt, mates: [], reached: new Uint8Array(width * width) };
  const room = roomFrom(size, cells, (state) => state !== EMPTY);
  const memory = { berths: MOST_LISTED };
  for (const { length, copies } of kindsOf(site.lines)) {
    const berths = berthsOf(site, atlas, room, length, memory);
    for (let copy = 0; copy < copies; copy++) atlas.lines.push(berths);
  }
  atlas.mates = found.map((_, find) => matesOf(atlas, find));
  return atlas;
}

function berthsOf(
  site: Site,
  atlas: Atlas,
  room: number[],
  length: number,
  memory: { berths: number },
): Berths {
  const { size, touching, announce } = site;
  const { width, found, findAt, reached } = atlas;
  const zones = [zoneOf(length, 1, width, touching), zoneOf(length, width, 1, touching)];
  const loose: Berth[] = [];
  /** For each first square and direction, the found bones under the berth there, if there is one. */
  const findsFrom = new Uint8Array(2 * findAt.length);
  let hasRoom = false;
  // A line of one bone is the same in both directions.
  const spots = length === 1 ? size * size : room.length;
  for (let spot = 0; spot < spots; spot++) {
    if (room[spot] < length) continue;
    const first = squareOf(size, startOf(size, spot));
    const direction = strideOf(size, spot) === 1 ? 0 : 1;
    const zone = zones[direction];
    let finds = 0;
    let touches = false;
    for (let index = 0; index < zone.length && !touches; index++) {
      if (findAt[first + zone[index]] < 0) continue;
      if (index < length) finds++;
      else touches = true;
    }
    if (touches || (announce && finds === length)) continue;
    hasRoom = true;
    if (finds === 0) loose.push(berthOf(first, direction, 0));
    findsFrom[2 * first + direction] = finds;
    for (let bone = 0; bone < length; bone++) reached[first + zone[bone]] = 1;
  }
  const listed = found.map((): Berth[] | undefined => undefined);
  const list = (find: Find): Berth[] => {
    const berths: Berth[] = [];
    for (let direction = 0; direction < 2; direction++) {
      for (let bone = length - 1; bone >= 0; bone--) {
        const first = found[find] - zones[direction][bone];
        const finds = first < 0 ? 0 : findsFrom[2 * first + direction];
        if (finds > 0) berths.push(berthOf(first, direction, finds));
      }
    }
    if (memory.berths <= 0) return berths;
    memory.berths -= berths.length;
    listed[find] = berths;
    return berths;
  };
  const through = (find: Find): Berth[] => listed[find] ?? list(find);
  return { length, loose: Int32Array.from(loose), hasRoom, through, zone: Int32Array.from(zones.flat()) };
}

function zoneOf(length: number, along: number, aside: number, touching: boolean): number[] {
  const zone = Array.from({ length }, (_, bone) => bone * along);
  if (touching) return zone;
  for (let bone = -1; bone <= length; bone++) zone.push(bone * along - aside, bone * along + aside);
  return [...zone, -along, length * along];
}

function matesOf({ width, lines, found, findAt, reached }: Atlas, find: Find): Find[] {
  const mates = [find];
  for (const step of [1, -1, width, -width]) {
    let square = found[find] + step;
    for (let apart = 1; apart < lines[0].length && reached[square]; apart++, square += step) {
      if (findAt[square] >= 0) mates.push(findAt[square]);
    }
  }
  return mates;
}
