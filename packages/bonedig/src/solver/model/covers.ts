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

/** A set of uncovered hits. Each is made once, so that its slow bigint arithmetic serves all of its nodes. */
interface HitSet {
  /** The candidates for its first hit that cover only hits of this set, each with the set that it leaves. */
  choices: (Candidate & { rest?: HitSet })[];
  bits: bigint;
  /** What one of its nodes costs. */
  steps: number;
  nodes: Map<LineSet, CoverNode>;
}

/** The lines that remain to be placed. Each such set is made once. */
interface LineSet {
  /** For each kind, the number of its lines. */
  copies: number[];
  /** For each kind, what remains after placing one of its lines. It is filled in on first use. */
  without: LineSet[];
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
  const hitSets = new Map<string, HitSet>();
  const lineSets = new Map<string, LineSet>();
  let bytes = 0;
  const canContinue = (): boolean => bytes < MAX_BYTES && budget.steps > 0;

  const hitSetOf = (bits: bigint): HitSet =>
    intern(hitSets, bits.toString(32), () => {
      const first = lowestBit(bits);
      if (bits !== 0n && !candidatesByHit[first]) {
        candidatesByHit[first] = candidatesStartingAt(placementIndex, kinds, first);
        bytes += candidatesByHit[first].length * (ENTRY_BYTES + found.length / 8);
      }
      const candidates = bits === 0n ? [] : candidatesByHit[first];
      const choices = candidates
        .filter(({ hits }) => (hits & bits) === hits)
        .map((each) => ({ ...each, rest: undefined }));
      bytes += NODE_BYTES + found.length / 2 + ENTRY_BYTES * choices.length;
      return { choices, bits, steps: NODE_STEPS + CANDIDATE_STEPS * candidates.length, nodes: new Map() };
    });
  const lineSetOf = (copies: number[]): LineSet =>
    intern(lineSets, String(copies), () => ({ copies, without: [] }));

  const nodeFor = (uncovered: HitSet, remaining: LineSet): CoverNode => {
    bytes += ENTRY_BYTES;
    const known = uncovered.nodes.get(remaining);
    if (known) return known;
    const { copies, without } = remaining;
    const node: CoverNode = { weight: 0, covers: [], unhitLines: [] };
    uncovered.nodes.set(remaining, node);
    bytes += NODE_BYTES + 8 * lines.length;
    budget.steps -= uncovered.steps;
    if (uncovered.bits === 0n) {
      node.unhitLines = copies.flatMap((left, kind) => new Array<LinePlacements>(left).fill(kinds[kind]));
      node.weight = node.unhitLines.reduce((product, { unhit }) => (product * unhit.length) / size, 1);
    }
    for (const choice of uncovered.choices) {
      const { kind, placement } = choice;
      if (copies[kind] === 0 || !canContinue()) continue;
      choice.rest ??= hitSetOf(uncovered.bits ^ choice.hits);
      without[kind] ??= lineSetOf(copies.with(kind, copies[kind] - 1));
      const rest = nodeFor(choice.rest, without[kind]);
      if (rest.weight === 0) continue;
      node.weight += (copies[kind] * rest.weight) / size;
      node.covers.push({ line: kinds[kind], placement, rest, cumulativeWeight: node.weight });
    }
    return node;
  };

  const allCopies = kinds.map((kind) => lines.filter((line) => line === kind).length);
  const root = nodeFor(hitSetOf((1n << BigInt(found.length)) - 1n), lineSetOf(allCopies));
  return canContinue() ? root : undefined;
}

function intern<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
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
