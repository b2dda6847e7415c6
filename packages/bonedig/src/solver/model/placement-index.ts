// The placement index lists where each line could lie if it were alone, as placement-rules.ts decides. The estimator and
// the sampler then only have to keep lines from colliding.
import type { Branded } from "@digfield/common";
import type { Placement } from "../../layout.ts";
import { impossibleBoard } from "../text/errors.ts";
import { BONE, type CellIndex, type Constraints } from "./constraints.ts";
import { kindsOf } from "./kind.ts";
import { type PlacementId, placementCount, startOf, strideOf } from "./placement-id.ts";
import { FORBIDDEN, placementChecker } from "./placement-rules.ts";

/** A cell's number in the yard padded with a border, so that the cells around a line are always in range. */
export type PaddedCell = Branded<"padded cell">;

/** A placement in the padded yard, packed into one integer with the number of hits that it covers. */
export type PackedPlacement = Branded<"packed placement">;

/** A hit's index in {@link PlacementIndex.found}. */
export type HitIndex = Branded<"hit">;

/** Packs a first cell, a direction and a number of hits. */
export function packPlacement(first: PaddedCell, direction: number, hits: number): PackedPlacement {
  return (first << 8) | (hits << 1) | direction;
}

/** The placement's first cell. */
export function firstOf(placement: PackedPlacement): PaddedCell {
  return placement >> 8;
}

/** 0 if the placement runs across, and 1 if it runs down. */
export function directionOf(placement: PackedPlacement): number {
  return placement & 1;
}

/** How many found bones the placement covers. */
export function hitsOf(placement: PackedPlacement): number {
  return (placement >> 1) & 127;
}

/** Where the lines of one length can lie. */
export interface LinePlacements {
  length: number;
  /** The placements that cover no hit. A line in one of them is unhit. */
  unhit: Int32Array;
  /** Whether there is any placement at all. */
  hasRoom: boolean;
  /** Returns the placements that cover a hit. */
  through(hit: HitIndex): PackedPlacement[];
  /**
   * The cells that no other line may use, as offsets from the first cell. The first half is for a horizontal line and
   * the second for a vertical one. Each half starts with the line's own cells.
   */
  footprint: Int32Array;
}

/** The placements of every line in one position. */
export interface PlacementIndex {
  size: number;
  /** The cells in a row, border included. */
  width: number;
  /** Each line's placements, longest line first. Equal lines share theirs. */
  lines: LinePlacements[];
  /** The padded cell of each hit, in reading order. */
  found: PaddedCell[];
  /** For each padded cell, its {@link HitIndex}, or -1. */
  hitAt: Int32Array;
  /** For each hit, the hits that one line could cover along with it, including itself. */
  collinear: HitIndex[][];
  /** For each padded cell, 1 if any placement covers it. */
  reached: Uint8Array;
}

/** Converts a cell of the yard to its padded cell. */
export function paddedCellOf(size: number, cell: CellIndex): PaddedCell {
  return (Math.floor(cell / size) + 1) * (size + 2) + (cell % size) + 1;
}

/** What to add to one of a placement's cells to get the next. */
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

/** The most placements that `through` caches. Many long lines over many hits have several times as many. */
const MAX_LISTED = 2_000_000;

/** Builds the placement index of a position. */
export function indexPlacements(constraints: Constraints): PlacementIndex {
  const { size, cells, lines } = constraints;
  if (lines.some((length) => length > size)) throw impossibleBoard(constraints);
  const width = size + 2;
  const found = [...cells.keys()]
    .filter((cell) => cells[cell] === BONE)
    .map((cell) => paddedCellOf(size, cell));
  const hitAt = new Int32Array(width * width).fill(-1);
  for (const [hit, cell] of found.entries()) hitAt[cell] = hit;
  const reached = new Uint8Array(width * width);
  const placementIndex: PlacementIndex = { size, width, lines: [], found, hitAt, collinear: [], reached };
  const hitsUnder = placementChecker(constraints);
  const cache = { placements: MAX_LISTED };
  for (const { length, copies } of kindsOf(lines)) {
    const placements = placementsOfLength(constraints, placementIndex, hitsUnder, length, cache);
    for (let copy = 0; copy < copies; copy++) placementIndex.lines.push(placements);
  }
  placementIndex.collinear = found.map((_, hit) => collinearHits(placementIndex, hit));
  return placementIndex;
}

function placementsOfLength(
  { size, touching }: Constraints,
  { width, found, hitAt, reached }: PlacementIndex,
  hitsUnder: (placement: PlacementId, length: number) => number,
  length: number,
  cache: { placements: number },
): LinePlacements {
  const footprints = [footprintOf(length, 1, width, touching), footprintOf(length, width, 1, touching)];
  const unhit: PackedPlacement[] = [];
  /** For each first cell and direction, the found bones under the placement there, if there is one. */
  const hitsFrom = new Uint8Array(2 * hitAt.length);
  let hasRoom = false;
  for (let id = 0; id < placementCount(size); id++) {
    const hits = hitsUnder(id, length);
    if (hits === FORBIDDEN) continue;
    const first = paddedCellOf(size, startOf(size, id));
    const direction = strideOf(size, id) === 1 ? 0 : 1;
    const footprint = footprints[direction];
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
  const footprint = Int32Array.from(footprints.flat());
  return { length, unhit: Int32Array.from(unhit), hasRoom, through, footprint };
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
