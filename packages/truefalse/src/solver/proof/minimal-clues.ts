// Finds a small set of clues that proves a cell safe, which means that no layout fits them with a false-flag there.
// The search takes the clues within a growing radius of each safe cell, and then removes each one that is not needed.

import { type Budget, withShare } from "@digfield/common";
import { cluesContradict, count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { distancesFrom } from "../model/distance.ts";
import { type CellIndex, FALSE, falsesIn } from "../model/packing.ts";
import { fork, type Puzzle, unresolvedAround } from "../model/puzzle.ts";

/** A safe cell, and what proves it. */
export interface ClueProof {
  cell: CellIndex;
  /** In reading order. */
  clues: CellIndex[];
  usesTotals: boolean;
}

const RADII = [1, 2, 3, 5, 100];
/** How many safe cells are tried at each radius, and how many of their proofs are compared. */
const CANDIDATES = 40;
const COMPARED = 3;

/** Returns a short proof that a cell is safe, for a puzzle that has not been propagated. */
export function prove(workspace: Workspace, puzzle: Puzzle, cell: CellIndex, budget: Budget): ClueProof {
  const easy = easyProof(puzzle, cell);
  return easy ? trimmed(workspace, puzzle, easy, budget) : proveByCounting(workspace, puzzle, [cell], budget);
}

/** Returns a short proof for one of the `safe` cells. Earlier cells win ties. */
export function proveByCounting(
  workspace: Workspace,
  puzzle: Puzzle,
  safe: CellIndex[],
  budget: Budget,
): ClueProof {
  const { table } = puzzle;
  const all = puzzle.clues.filter((clue) => unresolvedAround(puzzle, clue).length > 0);
  const isClue = new Set(all);
  const touched = safe.filter((cell) => table.offsets(cell).some((offset) => isClue.has(cell + offset)));
  for (const radius of RADII) {
    const proofs: ClueProof[] = [];
    for (const cell of touched.slice(0, radius < 5 ? undefined : CANDIDATES)) {
      const distanceTo = distancesFrom(table, cell, radius);
      const clues = all.filter((clue) => distanceTo(clue) <= radius);
      const proof = { cell, clues, usesTotals: false };
      budget.steps -= 4 * all.length;
      if (proves(workspace, puzzle, proof, budget)) proofs.push(trimmed(workspace, puzzle, proof, budget));
      if (proofs.length === COMPARED || proofs.at(-1)?.clues.length === 2) break;
    }
    if (proofs.length > 0)
      return proofs.reduce((best, proof) => (proof.clues.length < best.clues.length ? proof : best));
  }
  const cell = safe.find((other) => !touched.includes(other)) ?? safe[0];
  return trimmed(workspace, puzzle, { cell, clues: all, usesTotals: true }, budget);
}

/**
 * Minimizes a proof. It drops the totals if it can, and then runs of clues, farthest first, in ever shorter runs. A
 * redundant clue remains only if the budget runs out.
 */
export function trimmed(workspace: Workspace, puzzle: Puzzle, proof: ClueProof, budget: Budget): ClueProof {
  const { table } = puzzle;
  const { cell } = proof;
  const usesTotals = proof.usesTotals && !proves(workspace, puzzle, { ...proof, usesTotals: false }, budget);
  const using = (clues: CellIndex[]): ClueProof => ({
    cell,
    clues: clues.toSorted((a, b) => a - b),
    usesTotals,
  });
  // A single clue proves a cell only if it shows no false-flags, so a proof with two clues is already minimal.
  if (!proof.usesTotals && proof.clues.length <= 2) return using(proof.clues);
  const distanceTo = distancesFrom(table, cell, table.size);
  let kept = proof.clues.toSorted((a, b) => distanceTo(b) - distanceTo(a));
  for (const run of kept.length > 64 ? [256, 16, 1] : [1]) {
    for (let index = 0; index < kept.length && budget.steps > 0; ) {
      const fewer = kept.toSpliced(index, run);
      if (proves(workspace, puzzle, using(fewer), budget)) kept = fewer;
      else index += run;
    }
  }
  return using(kept);
}

function proves(
  workspace: Workspace,
  puzzle: Puzzle,
  { cell, clues, usesTotals }: ClueProof,
  budget: Budget,
): boolean {
  if (budget.steps < 0) return false;
  const supposed = fork(puzzle, clues);
  supposed.domains[cell] = FALSE;
  // One test may use at most a quarter of the remaining budget.
  const isImpossible = withShare(budget, budget.steps / 4, (share) =>
    usesTotals
      ? count(workspace, supposed, share) === "impossible"
      : cluesContradict(workspace, supposed, share),
  );
  budget.steps -= puzzle.table.size;
  return isImpossible;
}

/** Finds the commonest proof: a clue has no false-flags, or other clues with no spare room force all that it has. */
function easyProof(puzzle: Puzzle, cell: CellIndex): ClueProof | undefined {
  const { numbers, table } = puzzle;
  const distanceTo = distancesFrom(table, cell, 3);
  const near = puzzle.clues.filter((clue) => distanceTo(clue) <= 3);
  const pinnedBy = new Map<CellIndex, CellIndex>();
  for (const clue of near) {
    const unresolved = unresolvedAround(puzzle, clue);
    if (unresolved.length === falsesIn(numbers[clue]))
      for (const next of unresolved) pinnedBy.set(next, clue);
  }
  let best: ClueProof | undefined;
  for (const clue of near.filter((other) => distanceTo(other) === 1)) {
    const pins = unresolvedAround(puzzle, clue).flatMap((next) => pinnedBy.get(next) ?? []);
    if (pins.length !== falsesIn(numbers[clue])) continue;
    const clues = [...new Set([clue, ...pins])];
    if (!best || clues.length < best.clues.length) best = { cell, clues, usesTotals: false };
  }
  return best;
}
