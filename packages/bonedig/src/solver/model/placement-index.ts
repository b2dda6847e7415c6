// An atlas lists where each line could lie if it were alone. The rule on announcing, and all that the rule on touching
// says about found bones, are applied here, once. The rest of the sampler only keeps lines apart.
import type { Placement } from "../../layout.ts";
import { BONE, type Branded, type Cell, type Constraints, EMPTY } from "./constraints.ts";
import { kindsOf } from "./kind.ts";
import { roomFrom, startOf, strideOf } from "./placement-id.ts";

/** A cell of the yard with a border around it, so that a line's surroundings never fall off the edge. */
export type PaddedCell = Branded<"square">;

/** A spot packed into one number, with how many found bones the line covers there. */
export type PackedPlacement = Branded<"berth">;

/** A found bone's place in {@link Atlas.found}. */
export type HitIndex = Branded<"find">;

/** The berth with a first square and a direction, which covers so many found bones. */
export function packPlacement(first: PaddedCell, direction: number, hits: number): PackedPlacement {
  return (first << 8) | (hits << 1) | direction;
}

/** The berth's first square. */
export function firstOf(placement: PackedPlacement): PaddedCell {
  return placement >> 8;
}

/** 0 if the berth runs across, and 1 if it runs down. */
export function directionOf(placement: PackedPlacement): number {
  return placement & 1;
}

/** How many found bones the berth covers. */
export function hitsOf(placement: PackedPlacement): number {
  return (placement >> 1) & 127;
}

/** Where the lines of one length can lie. */
export interface LinePlacements {
  length: number;
  /** The berths that cover no found bone. A line on one of them is *loose*. */
  unhit: Int32Array;
  /** Whether there is any berth at all. */
  hasRoom: boolean;
  /** The berths that cover a found bone. */
  through(hit: HitIndex): PackedPlacement[];
  /**
   * The squares that no other line may use, as distances from the first: those of a line that runs across, and then as
   * many for one that runs down. The line's own squares lead each half.
   */
  footprint: Int32Array;
}

/** A site, in the form that the sampler reads. */
export interface PlacementIndex {
  size: number;
  /** The squares in a row, border included. */
  width: number;
  /** Each line's berths, longest line first. Equal lines share theirs. */
  lines: LinePlacements[];
  /** The square of each found bone, in reading order. */
  found: PaddedCell[];
  /** For each square, its {@link Find}, or -1. */
  hitAt: Int32Array;
  /** For each find, those that one line could cover along with it, itself included. */
  collinear: HitIndex[][];
  /** For each square, 1 if any berth covers it. */
  reached: Uint8Array;
}

/** The square of a cell. */
export function paddedCellOf(size: number, cell: Cell): PaddedCell {
  return (Math.floor(cell / size) + 1) * (size + 2) + (cell % size) + 1;
}

/** What to add to one of a berth's squares to get the next. */
export function stepOf({ width }: PlacementIndex, placement: PackedPlacement): number {
  return directionOf(placement) ? width : 1;
}

/** Converts a packed placement to the engine's form. */
export function unpackPlacement(
  { size, width }: PlacementIndex,
  packed: PackedPlacement,
  length: number,
): Placement {
  const first = firstOf(packed);
  const start = (Math.floor(first / width) - 1) * size + (first % width) - 1;
  return { start, step: directionOf(packed) ? size : 1, length };
}

/** The berths that an atlas keeps in lists. Many long lines over many found bones have several times as many. */
const MAX_LISTED = 2_000_000;

/** Lists the berths of a site. */
export function indexPlacements(constraints: Constraints): PlacementIndex {
  const { size, cells } = constraints;
  const width = size + 2;
  const found = [...cells.keys()]
    .filter((cell) => cells[cell] === BONE)
    .map((cell) => paddedCellOf(size, cell));
  const hitAt = new Int32Array(width * width).fill(-1);
  for (const [hit, cell] of found.entries()) hitAt[cell] = hit;
  const placementIndex: PlacementIndex = {
    size,
    width,
    lines: [],
    found,
    hitAt,
    collinear: [],
    reached: new Uint8Array(width * width),
  };
  const room = roomFrom(size, cells, (state) => state !== EMPTY);
  const cache = { placements: MAX_LISTED };
  for (const { length, copies } of kindsOf(constraints.lines)) {
    const placements = placementsOfLength(constraints, placementIndex, room, length, cache);
    for (let copy = 0; copy < copies; copy++) placementIndex.lines.push(placements);
  }
  placementIndex.collinear = found.map((_, hit) => collinearHits(placementIndex, hit));
  return placementIndex;
}

function placementsOfLength(
  constraints: Constraints,
  placementIndex: PlacementIndex,
  room: number[],
  length: number,
  cache: { placements: number },
): LinePlacements {
  const { size, touching, announce } = constraints;
  const { width, found, hitAt, reached } = placementIndex;
  const footprints = [footprintOf(length, 1, width, touching), footprintOf(length, width, 1, touching)];
  const unhit: PackedPlacement[] = [];
  /** For each first square and direction, the found bones under the berth there, if there is one. */
  const hitsFrom = new Uint8Array(2 * hitAt.length);
  let hasRoom = false;
  // A line of one bone is the same in both directions.
  const ids = length === 1 ? size * size : room.length;
  for (let id = 0; id < ids; id++) {
    if (room[id] < length) continue;
    const first = paddedCellOf(size, startOf(size, id));
    const direction = strideOf(size, id) === 1 ? 0 : 1;
    const footprint = footprints[direction];
    let hits = 0;
    let touches = false;
    for (let index = 0; index < footprint.length && !touches; index++) {
      if (hitAt[first + footprint[index]] < 0) continue;
      if (index < length) hits++;
      else touches = true;
    }
    if (touches || (announce && hits === length)) continue;
    hasRoom = true;
    if (hits === 0) unhit.push(packPlacement(first, direction, 0));
    hitsFrom[2 * first + direction] = hits;
    for (let bone = 0; bone < length; bone++) reached[first + footprint[bone]] = 1;
  }
  const listed = found.map((): PackedPlacement[] | undefined => undefined);
  const list = (hit: HitIndex): PackedPlacement[] => {
    const placements: PackedPlacement[] = [];
    for (let direction = 0; direction < 2; direction++) {
      for (let bone = length - 1; bone >= 0; bone--) {
        const first = found[hit] - footprints[direction][bone];
        const hits = first < 0 ? 0 : hitsFrom[2 * first + direction];
        if (hits > 0) placements.push(packPlacement(first, direction, hits));
      }
    }
    if (cache.placements <= 0) return placements;
    cache.placements -= placements.length;
    listed[hit] = placements;
    return placements;
  };
  const through = (hit: HitIndex): PackedPlacement[] => listed[hit] ?? list(hit);
  return {
    length,
    unhit: Int32Array.from(unhit),
    hasRoom,
    through,
    footprint: Int32Array.from(footprints.flat()),
  };
}

function footprintOf(length: number, along: number, aside: number, touching: boolean): number[] {
  const footprint = Array.from({ length }, (_, bone) => bone * along);
  if (touching) return footprint;
  for (let bone = -1; bone <= length; bone++) footprint.push(bone * along - aside, bone * along + aside);
  return [...footprint, -along, length * along];
}

function collinearHits({ width, lines, found, hitAt, reached }: PlacementIndex, hit: HitIndex): HitIndex[] {
  const collinear = [hit];
  for (const step of [1, -1, width, -width]) {
    let cell = found[hit] + step;
    for (let apart = 1; apart < (lines[0]?.length ?? 0) && reached[cell]; apart++, cell += step) {
      if (hitAt[cell] >= 0) collinear.push(hitAt[cell]);
    }
  }
  return collinear;
}
