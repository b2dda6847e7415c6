// The technique that counts what the whole board has left.
import type { CellIndex, Domain } from "../model/packing.ts";
import { exhaust } from "./clues.ts";
import {
  around,
  countOf,
  type Deduction,
  HIDDEN,
  isSure,
  isUndecided,
  needOf,
  opposite,
  type Sketch,
} from "./deduction.ts";

/** Clues are added up only with at most so many of a kind left. It is part of what a grade means, so it never changes. */
const MOST_LEFT = 12;
/** The steps that comparing two claims takes. */
const CLAIM_STEPS = 20;

/** That a clue still needs so many of a kind among some undecided cells. */
export interface Claim {
  clue: CellIndex;
  cells: CellIndex[];
  need: number;
}

/** Claims that share no cell, with their needs and their cells added up. */
export interface Packing {
  claims: Claim[];
  need: number;
  cells: number;
}

const NO_CLAIMS: Packing = { claims: [], need: 0, cells: 0 };

/** What the totals show, alone or with clues that share no undecided cell. */
export function byTotals(sketch: Sketch): Deduction[] {
  return sketch.flagKinds
    .flatMap((kind) => [kind, opposite(kind)])
    .flatMap((kind) => usedUp(sketch, kind) ?? []);
}

function usedUp(sketch: Sketch, kind: Domain): Deduction | undefined {
  const { domains, hidden, falseFlags, trueFlags } = sketch;
  let left = countOf(kind, falseFlags, trueFlags, hidden.length);
  let undecided = 0;
  for (const cell of hidden) {
    if (isSure(domains[cell], kind)) left--;
    else if (domains[cell] & kind) undecided++;
  }
  sketch.budget.steps -= 100 + 2 * hidden.length;
  if (left > MOST_LEFT) return undefined;
  const claims = left > 0 ? claimsOf(sketch, sketch.clues, kind) : [];
  sketch.budget.steps -= 2 * CLAIM_STEPS * sketch.clues.length;
  if (claims.reduce((sum, { need }) => sum + need, 0) < left) return undefined;
  const best = bestPacking(sketch, claims, Infinity);
  if (best.need < left || (best.need === left && best.cells === undecided)) return undefined;

  const clues = best.claims.map(({ clue }) => clue);
  const claimed = clues.flatMap((clue) => around(sketch, clue, HIDDEN));
  const rest = hidden.filter((cell) => isSure(domains[cell], kind) || !claimed.includes(cell));
  const { uses, says } = exhaust(domains, rest, kind);
  // The clues are apart only because the cells between them are known.
  for (const [index, cell] of claimed.entries())
    if (claimed.indexOf(cell) < index && !(domains[cell] & kind)) uses.push({ cell, can: opposite(kind) });
  return { technique: "totals", kind, clues, usesTotals: true, uses, says: best.need > left ? [] : says };
}

/** What each of some clues still needs of a kind, if it needs any. */
export function claimsOf(sketch: Sketch, clues: CellIndex[], kind: Domain): Claim[] {
  const { domains, numbering } = sketch;
  const claims: Claim[] = [];
  for (const clue of clues) {
    let need = needOf(sketch, clue, kind);
    for (const offset of numbering.offsets) if (isSure(domains[clue + offset], kind)) need--;
    if (need <= 0) continue;
    const cells = around(sketch, clue, HIDDEN).filter((cell) => isUndecided(domains[cell], kind));
    claims.push({ clue, cells, need });
  }
  return claims;
}

function areApart(a: Claim, b: Claim): boolean {
  return !a.cells.some((cell) => b.cells.includes(cell));
}

/** Puts claims that share cells close together, so that few different lists are left as a packing is chosen. */
function inTouchingOrder(claims: Claim[]): Claim[] {
  const ordered = new Set<Claim>();
  for (const first of claims) {
    if (ordered.has(first)) continue;
    const linked = new Set([first]);
    for (const claim of linked) {
      ordered.add(claim);
      for (const other of claims) if (!areApart(claim, other)) linked.add(other);
    }
  }
  return [...ordered];
}

/** The packing that needs the most, and in the fewest cells. Past so many `tries`, it is the best one found so far. */
export function bestPacking({ budget }: Sketch, all: Claim[], tries: number): Packing {
  const known = new Map<string, Packing>();
  const bestOf = (claims: Claim[]): Packing => {
    if (claims.length === 0) return NO_CLAIMS;
    const key = claims.map(({ clue }) => clue).join();
    let best = known.get(key);
    if (best || known.size > tries) return best ?? NO_CLAIMS;
    const [first, ...rest] = claims;
    const others = bestOf(rest.filter((claim) => areApart(first, claim)));
    const need = first.need + others.need;
    const cells = first.cells.length + others.cells;
    best = bestOf(rest);
    if ((need - best.need || best.cells - cells) >= 0)
      best = { claims: [first, ...others.claims], need, cells };
    known.set(key, best);
    return best;
  };
  const best = bestOf(inTouchingOrder(all));
  budget.steps -= CLAIM_STEPS * (all.length + 10) * (all.length + 2 * known.size);
  return best;
}
