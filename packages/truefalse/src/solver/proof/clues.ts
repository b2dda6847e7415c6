// The `one-clue` and `overlap` techniques.
import {
  type CellIndex,
  type Domain,
  emptiesIn,
  FALSE,
  falsesIn,
  type NeighbourTally,
  neighboursOf,
  resolvedIn,
  roomIn,
  TRUE,
  tallyAround,
  truesIn,
} from "../model/packing.ts";
import {
  CLUE,
  type Deduction,
  type DeductionState,
  type Fact,
  HIDDEN,
  isSure,
  isUndecided,
  needOf,
  neighboursWithRole,
  opposite,
} from "./deduction.ts";

/** The costs of reading one clue, comparing it with another, and creating a deduction. */
const CLUE_STEPS = 30;
const PAIR_STEPS = 150;
const DEDUCTION_STEPS = 250;

/** Returns the deductions that each of these clues allows alone. */
export function byOneClue(state: DeductionState, clues: Iterable<CellIndex>): Deduction[] {
  const { domains, table, flagKinds } = state;
  const deductions: Deduction[] = [];
  for (const clue of clues) {
    state.budget.steps -= CLUE_STEPS;
    const tally = tallyAround(domains, table, clue);
    for (const kind of flagKinds) {
      const room = roomFor(tally, kind);
      const lacks = needOf(state, clue, kind) - sureOf(tally, kind);
      if (lacks < 0 || lacks > room)
        deductions.push(filled(state, clue, lacks < 0 ? kind : opposite(kind), true));
      else if (room > 0 && (lacks === 0 || lacks === room))
        deductions.push(filled(state, clue, lacks === 0 ? kind : opposite(kind), false));
    }
  }
  return deductions;
}

/** Returns the deductions that each of these clues allows together with one other, but not alone. */
export function byOverlap(state: DeductionState, clues: Iterable<CellIndex>): Deduction[] {
  const { domains, table, flagKinds } = state;
  const deductions: Deduction[] = [];
  const done = new Set<CellIndex>();
  for (const clue of clues) {
    const tally = tallyAround(domains, table, clue);
    if (roomIn(tally) === 0) continue;
    done.add(clue);
    const cells = neighboursWithRole(state, clue, HIDDEN);
    for (const other of partnersOf(state, cells, done)) {
      state.budget.steps -= PAIR_STEPS;
      const otherTally = tallyAround(domains, table, other);
      for (const kind of flagKinds) {
        let shared = 0;
        for (const cell of cells)
          if (isUndecided(domains[cell], kind) && touches(state, other, cell)) shared++;
        if (shared === 0) continue;
        const lacks = needOf(state, clue, kind) - sureOf(tally, kind);
        const otherLacks = needOf(state, other, kind) - sureOf(otherTally, kind);
        const ownRoom = roomFor(tally, kind) - shared;
        const otherRoom = roomFor(otherTally, kind) - shared;
        // With none or all of the shared cells filled, one clue would do.
        const needsBoth = (least: number): boolean => least > 0 && least < shared && ownRoom + otherRoom > 0;
        if (otherLacks - otherRoom > lacks) deductions.push(overlapped(state, clue, other, kind, true));
        else if (lacks - ownRoom > otherLacks) deductions.push(overlapped(state, other, clue, kind, true));
        else if (otherLacks - otherRoom === lacks && needsBoth(lacks))
          deductions.push(overlapped(state, clue, other, kind, false));
        else if (lacks - ownRoom === otherLacks && needsBoth(otherLacks))
          deductions.push(overlapped(state, other, clue, kind, false));
      }
    }
  }
  return deductions;
}

/** How many of the tallied neighbours are sure to hold a kind of flag. */
function sureOf(tally: NeighbourTally, kind: Domain): number {
  const resolved = resolvedIn(tally);
  if (kind === FALSE) return falsesIn(resolved);
  return kind === TRUE ? truesIn(resolved) : 8 - emptiesIn(resolved) - emptiesIn(roomIn(tally));
}

/** How many of the tallied neighbours may or may not hold a kind of flag. */
function roomFor(tally: NeighbourTally, kind: Domain): number {
  const room = roomIn(tally);
  if (kind === FALSE) return falsesIn(room);
  return kind === TRUE ? truesIn(room) : emptiesIn(room);
}

function touches({ table }: DeductionState, clue: CellIndex, cell: CellIndex): boolean {
  return table.offsets(clue).includes(cell - clue);
}

/** The neighbours of a clue that another clue does not touch. */
export function unshared(state: DeductionState, clue: CellIndex, other: CellIndex): CellIndex[] {
  return neighboursOf(state.table, clue).filter((cell) => !touches(state, other, cell));
}

/** Returns the clues next to some cells, except those in `done`. */
function partnersOf({ table, roles }: DeductionState, cells: CellIndex[], done: Set<CellIndex>): CellIndex[] {
  const partners: CellIndex[] = [];
  for (const cell of cells) {
    for (const offset of table.offsets(cell)) {
      const other = cell + offset;
      if (roles[other] === CLUE && !partners.includes(other) && !done.has(other)) partners.push(other);
    }
  }
  return partners;
}

/** Takes the cells that are certainly of a kind as premises, and concludes that the rest are not of that kind. */
export function exhaust(
  domains: Domain[],
  cells: CellIndex[],
  kind: Domain,
): { premises: Fact[]; conclusions: Fact[] } {
  const premises: Fact[] = [];
  const conclusions: Fact[] = [];
  for (const cell of cells) {
    if (isSure(domains[cell], kind)) premises.push({ cell, can: kind });
    else conclusions.push({ cell, can: opposite(kind) });
  }
  return { premises, conclusions };
}

function filled(state: DeductionState, clue: CellIndex, kind: Domain, contradicts: boolean): Deduction {
  state.budget.steps -= DEDUCTION_STEPS;
  const { premises, conclusions } = exhaust(state.domains, neighboursWithRole(state, clue, HIDDEN), kind);
  return {
    technique: "one-clue",
    kind,
    clues: [clue],
    usesTotals: false,
    premises,
    conclusions: contradicts ? [] : conclusions,
  };
}

/** The `needy` clue forces enough flags into the shared cells to satisfy the `full` one, or to overfill it. */
function overlapped(
  state: DeductionState,
  full: CellIndex,
  needy: CellIndex,
  kind: Domain,
  contradicts: boolean,
): Deduction {
  const { domains, roles } = state;
  state.budget.steps -= 3 * DEDUCTION_STEPS;
  const isHidden = (cell: CellIndex): boolean => roles[cell] === HIDDEN;
  const cleared = exhaust(domains, unshared(state, full, needy).filter(isHidden), kind);
  const crowded = exhaust(domains, unshared(state, needy, full).filter(isHidden), opposite(kind));
  return {
    technique: "overlap",
    kind,
    clues: [full, needy],
    usesTotals: false,
    premises: [...cleared.premises, ...crowded.premises],
    conclusions: contradicts ? [] : [...cleared.conclusions, ...crowded.conclusions],
  };
}
