// Clashes with a limit on how many of a kind some cells hold. The board's totals are such limits.
import type { CellIndex, Domain } from "../model/packing.ts";
import {
  around,
  countOf,
  type Deduction,
  type Fact,
  type Group,
  HIDDEN,
  isSure,
  isUndecided,
  type Limit,
  opposite,
  premisesOf,
  type Sketch,
} from "./deduction.ts";
import { bestPacking, claimsOf } from "./totals.ts";

/** The steps that it takes to see what a clue needs. */
const CLUE_STEPS = 100;
/** Bounds on one search for clues that share no cell, which could otherwise take exponential time. */
const MOST_CLAIMS = 200;
const PACKING_TRIES = 2000;

/** The limits that the board's totals put on its hidden cells. */
export function boardLimits({ flagKinds, hidden, falseFlags, trueFlags }: Sketch): Limit[] {
  return flagKinds
    .flatMap((kind) => [kind, opposite(kind)])
    .map((kind) => ({ cells: hidden, kind, most: countOf(kind, falseFlags, trueFlags, hidden.length) }));
}

/** How many more of its kind a limit allows. */
export function slackOf({ domains }: Sketch, { cells, kind, most }: Limit): number {
  return cells.reduce((slack, cell) => slack - Number(isSure(domains[cell], kind)), most);
}

/** The clash of a limit with clues that share no undecided cell, if there are such clues. */
export function byPacking(sketch: Sketch, limit: Limit): Deduction | undefined {
  const slack = slackOf(sketch, limit);
  if (slack < 0) return exceeding(sketch, limit, [], []);
  const { packed, need } = packingOf(sketch, sketch.clues, limit.kind, slack + 1);
  return need > slack ? exceeding(sketch, limit, packed, []) : undefined;
}

/** The clues that share no undecided cell and need the most of a kind. None are picked if all of them need under `least`. */
export function packingOf(
  sketch: Sketch,
  clues: CellIndex[],
  kind: Domain,
  least = 0,
): { packed: CellIndex[]; need: number } {
  sketch.budget.steps -= CLUE_STEPS * clues.length;
  const all = claimsOf(sketch, clues, kind);
  const isHopeless = all.reduce((sum, { need }) => sum + need, 0) < least || all.length > MOST_CLAIMS;
  const { claims, need } = bestPacking(sketch, isHopeless ? [] : all, PACKING_TRIES);
  return { packed: claims.map(({ clue }) => clue), need };
}

/** The clash of a limit with some clues and groups, which share no undecided cell and together need more than it allows. */
export function exceeding(sketch: Sketch, limit: Limit, clues: CellIndex[], groups: Group[]): Deduction {
  const { domains, hidden } = sketch;
  const { cells, kind } = limit;
  const usesTotals = cells === hidden;
  const claimed = clues.flatMap((clue) => around(sketch, clue, HIDDEN));
  const known = (cell: CellIndex): Fact => ({ cell, can: sideOf(domains[cell], kind) });
  // A cell of the limit that just one clue touches need not be known, since that clue counts it either way.
  const isCounted = (cell: CellIndex): boolean =>
    claimed.indexOf(cell) === claimed.lastIndexOf(cell) && (usesTotals || cells.includes(cell));
  const uses = [
    ...cells.filter((cell) => isSure(domains[cell], kind) && !claimed.includes(cell)).map(known),
    ...claimed.filter((cell) => !isUndecided(domains[cell], kind) && !isCounted(cell)).map(known),
    ...groups.flatMap(({ chain }) => premisesOf(chain, domains)),
  ];
  return {
    technique: "totals",
    kind,
    groups,
    limit: usesTotals ? undefined : limit,
    clues,
    usesTotals,
    uses,
    says: [],
  };
}

/** The kind or its opposite, whichever a decided cell is. */
function sideOf(domain: Domain, kind: Domain): Domain {
  return isSure(domain, kind) ? kind : opposite(kind);
}
