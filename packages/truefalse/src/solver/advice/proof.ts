// Finds few clues that prove some cell safe. Clues prove a cell if no layout fits them with a false-flag
// there. The search takes the clues near each safe cell, ever further out, and then leaves out each clue
// that it can do without.
import { type Budget, withShare } from "@digfield/grid/internal";
import { cluesClash, count } from "../count/count.ts";
import type { Workspace } from "../count/workspace.ts";
import { type CellIndex, columnOf, FALSE, falsesIn, rowOf } from "../model/packing.ts";
import { fork, type Puzzle, unsettledAround } from "../model/puzzle.ts";

/** A safe cell, and what proves it. */
export interface Proof {
  cell: CellIndex;
  /** In reading order. */
  clues: CellIndex[];
  usesTotals: boolean;
}

const RADII = [1, 2, 3, 5, 100];
/** How many safe cells are tried at each radius, and how many of their proofs are compared. */
const CANDIDATES = 40;
const COMPARED = 3;

/** A short proof for one of the `safe` cells, of which earlier ones win ties. Only a spent budget leaves a spare clue in it. */
export function prove(workspace: Workspace, puzzle: Puzzle, safe: CellIndex[], budget: Budget): Proof {
  const { numbering } = puzzle;
  const neighbours = new Map<CellIndex, CellIndex[]>();
  for (const clue of puzzle.clues) {
    const unsettled = unsettledAround(puzzle, clue);
    if (unsettled.length > 0) neighbours.set(clue, unsettled);
  }
  const distance = (a: CellIndex, b: CellIndex): number =>
    Math.max(
      Math.abs(rowOf(numbering, a) - rowOf(numbering, b)),
      Math.abs(columnOf(numbering, a) - columnOf(numbering, b)),
    );

  const proves = ({ cell, clues, usesTotals }: Proof): boolean => {
    if (budget.steps < 0) return false;
    const supposed = fork(puzzle, clues);
    supposed.domains[cell] = FALSE;
    // No one test may take more than a share of what is left.
    const isImpossible = withShare(budget, budget.steps / 4, (share) =>
      usesTotals
        ? count(workspace, supposed, share) === "impossible"
        : cluesClash(workspace, supposed, share),
    );
    budget.steps -= numbering.size;
    return isImpossible;
  };
  /** Leaves out runs of clues, farthest first, in ever shorter runs. */
  const trimmed = (proof: Proof): Proof => {
    let kept = proof.clues.toSorted((a, b) => distance(b, proof.cell) - distance(a, proof.cell));
    const using = (clues: CellIndex[]): Proof => ({ ...proof, clues: clues.toSorted((a, b) => a - b) });
    for (const run of kept.length > 64 ? [256, 16, 1] : [1]) {
      for (let index = 0; index < kept.length && budget.steps > 0; ) {
        const fewer = kept.toSpliced(index, run);
        if (proves(using(fewer))) kept = fewer;
        else index += run;
      }
    }
    return using(kept);
  };

  const easy = easyProof(puzzle, safe, neighbours);
  if (easy) return easy.clues.length > 2 ? trimmed(easy) : easy;
  const all = [...neighbours.keys()];
  const touched = safe.filter((cell) => numbering.offsets.some((offset) => neighbours.has(cell + offset)));
  for (const radius of RADII) {
    const proofs: Proof[] = [];
    for (const cell of touched.slice(0, radius < 5 ? undefined : CANDIDATES)) {
      const proof = { cell, clues: all.filter((clue) => distance(clue, cell) <= radius), usesTotals: false };
      budget.steps -= 4 * all.length;
      if (proves(proof)) proofs.push(trimmed(proof));
      if (proofs.length === COMPARED || proofs.at(-1)?.clues.length === 2) break;
    }
    if (proofs.length > 0)
      return proofs.reduce((best, proof) => (proof.clues.length < best.clues.length ? proof : best));
  }
  return trimmed({
    cell: safe.find((cell) => !touched.includes(cell)) ?? safe[0],
    clues: all,
    usesTotals: true,
  });
}

/** The commonest proof: a clue has no false-flags, or has all that it needs from clues with no room to spare. */
function easyProof(
  { numbers, numbering }: Puzzle,
  safe: CellIndex[],
  neighbours: Map<CellIndex, CellIndex[]>,
): Proof | undefined {
  const pinnedBy = new Map<CellIndex, CellIndex>();
  for (const [clue, unsettled] of neighbours) {
    if (unsettled.length === falsesIn(numbers[clue])) for (const cell of unsettled) pinnedBy.set(cell, clue);
  }
  let best: Proof | undefined;
  for (const cell of safe) {
    for (const offset of numbering.offsets) {
      const clue = cell + offset;
      const pins = neighbours.get(clue)?.flatMap((next) => pinnedBy.get(next) ?? []);
      if (pins?.length !== falsesIn(numbers[clue])) continue;
      const clues = [...new Set([clue, ...pins])].sort((a, b) => a - b);
      if (!best || clues.length < best.clues.length) best = { cell, clues, usesTotals: false };
      if (clues.length === 1) return best;
    }
  }
  return best;
}
