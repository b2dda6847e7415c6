// Finds few clues that prove some cell safe. Clues prove a cell if no layout fits them with a false-flag
// there. The search takes the clues near each safe cell, ever further out, and then leaves out each clue
// that it can do without.
import { count, obstacle } from "./count.ts";
import { type Budget, FALSE, fork, openAround, type Puzzle, positionIn } from "./puzzle.ts";

export interface Proof {
  cell: number;
  /** In reading order. */
  clues: number[];
  usesTotals: boolean;
}

const RADII = [1, 2, 3, 5, 100];
/** How many safe cells are tried at each radius, and how many of their proofs are compared. */
const CANDIDATES = 40;
const COMPARED = 3;

/** A short proof for one of the `safe` cells, of which earlier ones win ties. Only a spent budget leaves a spare clue in it. */
export function prove(puzzle: Puzzle, safe: number[], budget: Budget): Proof {
  const neighbours = new Map<number, number[]>();
  for (const clue of puzzle.clues) {
    const open = openAround(puzzle, clue);
    if (open.length > 0) neighbours.set(clue, open);
  }
  const distance = (from: number, to: number): number => {
    const [a, b] = [positionIn(puzzle, from), positionIn(puzzle, to)];
    return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
  };

  const proves = ({ cell, clues, usesTotals }: Proof): boolean => {
    if (budget.steps < 0) return false;
    const supposed = fork(puzzle, clues);
    supposed.domains[cell] = FALSE;
    // No one test may take more than a share of what is left.
    const allowed = budget.steps / 4;
    const trial = { steps: allowed };
    const result = usesTotals ? count(supposed, trial) : obstacle(supposed, trial);
    budget.steps -= allowed - trial.steps + puzzle.domains.length;
    return result === "impossible";
  };
  /** Leaves out runs of clues, farthest first, in ever shorter runs. */
  const trimmed = (proof: Proof): Proof => {
    let kept = proof.clues.toSorted((a, b) => distance(b, proof.cell) - distance(a, proof.cell));
    const using = (clues: number[]): Proof => ({ ...proof, clues: clues.toSorted((a, b) => a - b) });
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
  const touched = safe.filter((cell) => puzzle.around.some((step) => neighbours.has(cell + step)));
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
  { numbers, around }: Puzzle,
  safe: number[],
  neighbours: Map<number, number[]>,
): Proof | undefined {
  const pinnedBy = new Map<number, number>();
  for (const [clue, open] of neighbours) {
    if (open.length === (numbers[clue] & 15)) for (const cell of open) pinnedBy.set(cell, clue);
  }
  let best: Proof | undefined;
  for (const cell of safe) {
    for (const step of around) {
      const clue = cell + step;
      const pins = neighbours.get(clue)?.flatMap((next) => pinnedBy.get(next) ?? []);
      if (pins?.length !== (numbers[clue] & 15)) continue;
      const clues = [...new Set([clue, ...pins])].sort((a, b) => a - b);
      if (!best || clues.length < best.clues.length) best = { cell, clues, usesTotals: false };
      if (clues.length === 1) return best;
    }
  }
  return best;
}
