// The table of the ways to cover the hits, which both the public sampler and the importance sampler draw from.
//
// It counts relaxed layouts: each line lies where it could if it were alone, and each hit is under exactly one line,
// but lines may collide on other cells. A partial relaxed layout is then described by the hits and the lines that it
// has used, so the table is small. The layouts that fit the view are the relaxed layouts without a collision.
import type { Budget } from "@digfield/common";
import {
  firstOf,
  type HitIndex,
  type LinePlacements,
  type PackedPlacement,
  type PlacementIndex,
  stepOf,
} from "./placement-index.ts";

/** A node of the table: the relaxed ways to place the remaining lines over the hits that are still uncovered. */
export interface CoverNode {
  /** Their number, with equal lines told apart. It is divided by the yard's size once per line, to fit a double. */
  weight: number;
  /** Each way to cover the first uncovered hit. It is empty once all hits are covered. */
  covers: Cover[];
  /** Once all hits are covered, the lines that remain, longest first. */
  unhitLines: LinePlacements[];
}

/** One way to cover a hit. */
export interface Cover {
  line: LinePlacements;
  placement: PackedPlacement;
  /** What remains to be placed afterwards. */
  rest: CoverNode;
  /** The sum of the weights of this cover and of the earlier ones in its node. */
  cumulativeWeight: number;
}

/** A placement over some hits, which are the set bits of `hits`. */
interface Candidate {
  kind: number;
  placement: PackedPlacement;
  hits: bigint;
}

// The table has a fixed limit on its memory, estimated in bytes, which bounds its running time too.
const MAX_BYTES = 120_000_000;
const NODE_BYTES = 300;
const ENTRY_BYTES = 80;

// What the caller's budget is charged, in the steps of the estimator.
const NODE_STEPS = 1000;
const CANDIDATE_STEPS = 40;

/** Builds the table and returns its root, or undefined if the memory or the budget runs out. */
export function coverTable(
  placementIndex: PlacementIndex,
  budget: Budget = { steps: Number.POSITIVE_INFINITY },
): CoverNode | undefined {
  const { size, lines, found } = placementIndex;
  const kinds = [...new Set(lines)];
  const candidatesByHit: Candidate[][] = [];
  const nodes = new Map<string, CoverNode>();
  let bytes = 0;
  const canContinue = (): boolean => bytes < MAX_BYTES && budget.steps > 0;

  const candidatesFor = (hit: HitIndex): Candidate[] => {
    if (candidatesByHit[hit]) return candidatesByHit[hit];
    candidatesByHit[hit] = candidatesStartingAt(placementIndex, kinds, hit);
    bytes += candidatesByHit[hit].length * (ENTRY_BYTES + found.length / 8);
    return candidatesByHit[hit];
  };

  /** Returns the node for a set of uncovered hits, and the number of remaining lines of each kind. */
  const nodeFor = (uncovered: bigint, copies: number[]): CoverNode => {
    const key = `${uncovered.toString(32)} ${copies}`;
    bytes += ENTRY_BYTES + key.length;
    const known = nodes.get(key);
    if (known) return known;
    const node: CoverNode = { weight: 0, covers: [], unhitLines: [] };
    nodes.set(key, node);
    const candidates = uncovered === 0n ? [] : candidatesFor(lowestBit(uncovered));
    bytes += NODE_BYTES + 8 * lines.length;
    budget.steps -= NODE_STEPS + CANDIDATE_STEPS * candidates.length;
    if (uncovered === 0n) {
      node.unhitLines = copies.flatMap((left, kind) => new Array<LinePlacements>(left).fill(kinds[kind]));
      node.weight = node.unhitLines.reduce((product, { unhit }) => (product * unhit.length) / size, 1);
    }
    for (const { kind, placement, hits } of candidates) {
      if (copies[kind] === 0 || (hits & uncovered) !== hits || !canContinue()) continue;
      const rest = nodeFor(uncovered ^ hits, copies.with(kind, copies[kind] - 1));
      if (rest.weight === 0) continue;
      node.weight += (copies[kind] * rest.weight) / size;
      node.covers.push({ line: kinds[kind], placement, rest, cumulativeWeight: node.weight });
    }
    return node;
  };

  const allCopies = kinds.map((kind) => lines.filter((line) => line === kind).length);
  const root = nodeFor((1n << BigInt(found.length)) - 1n, allCopies);
  return canContinue() ? root : undefined;
}

/** Picks one of a node's covers in proportion to its weight, given a uniform random number from 0 up to 1. */
export function pickCover({ covers, weight }: CoverNode, fraction: number): Cover {
  const drawn = weight * fraction;
  let index = 0;
  while (index < covers.length - 1 && covers[index].cumulativeWeight <= drawn) index++;
  return covers[index];
}

/** Lists the placements whose first hit is this one. Hits are covered in reading order, so no others can cover it. */
function candidatesStartingAt(
  placementIndex: PlacementIndex,
  kinds: LinePlacements[],
  hit: HitIndex,
): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [kind, { length, through }] of kinds.entries()) {
    for (const placement of through(hit)) {
      const step = stepOf(placementIndex, placement);
      let hits = 0n;
      for (let bone = 0; bone < length; bone++) {
        const covered = placementIndex.hitAt[firstOf(placement) + bone * step];
        if (covered >= hit) hits |= 1n << BigInt(covered);
        else if (covered >= 0) break;
      }
      if (hits !== 0n) candidates.push({ kind, placement, hits });
    }
  }
  return candidates;
}

function lowestBit(bits: bigint): number {
  return (bits & -bits).toString(2).length - 1;
}
