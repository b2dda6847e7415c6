// Stage 2: splits the **frontier** (the unresolved cells that touch a clue) into groups and connected components.
import {
  type CellIndex,
  type Counts,
  type Domain,
  emptiesIn,
  falsesIn,
  isUnresolved,
  resolvedIn,
  roomIn,
  tallyAround,
  truesIn,
} from "../model/packing.ts";
import type { Puzzle, Totals } from "../model/puzzle.ts";
import type { Workspace } from "./workspace.ts";

/** Cells with the same domain and the same clues. They are interchangeable, so only their flag counts matter. */
export interface CellGroup {
  cells: CellIndex[];
  domain: Domain;
  constraints: Constraint[];
  /** Whether the current walk has visited it. */
  placed: boolean;
}

/** A connected component: groups that are linked by shared clues, in the order in which to process them. */
export type Component = CellGroup[];

/**
 * The flags that a clue still needs among its unresolved neighbours. During a walk through a component, a constraint
 * is **active** from its first group to its last.
 */
export interface Constraint extends Totals {
  clue: CellIndex;
  /** The number of unresolved neighbours of the clue. */
  size: number;
  room: Counts;
  groups: CellGroup[];
  /** The number of those cells that the current walk has not visited. */
  unplaced: number;
  /** The room in the cells that have not been added to the graph yet. */
  roomLeft: Counts;
  /** The slot that holds its flags in each state's key. */
  slot: number;
}

/** Splits a propagated puzzle into its connected components. */
export function split(workspace: Workspace, puzzle: Puzzle): Component[] {
  assignSignatures(workspace, puzzle);
  const components: Component[] = [];
  for (const constraint of linkGroups(workspace, puzzle)) {
    if (constraint.unplaced === constraint.size) components.push(walkFrom(constraint));
  }
  return components;
}

/**
 * Returns the groups that are connected to a constraint. It always finishes the active constraint with the fewest
 * cells left, which keeps few of them active along a frontier.
 */
export function walkFrom(start: Constraint): Component {
  const component: Component = [];
  const active = [start];
  while (active.length > 0) {
    let best = 0;
    for (let index = 1; index < active.length; index++)
      if (active[index].unplaced < active[best].unplaced) best = index;
    const { groups } = active[best];
    for (let index = best + 1; index < active.length; index++) active[index - 1] = active[index];
    active.pop();
    for (const group of groups) {
      if (group.placed) continue;
      group.placed = true;
      component.push(group);
      for (const constraint of group.constraints) {
        if (constraint.unplaced === constraint.size && constraint !== start) active.push(constraint);
        constraint.unplaced -= group.cells.length;
      }
    }
  }
  return component;
}

/** Records the first clue and a signature for each frontier cell. Cells that match in both form a group. */
function assignSignatures({ firstClue, signature }: Workspace, { clues, domains, numbering }: Puzzle): void {
  const { stride, offsets } = numbering;
  for (const clue of clues) for (let side = 0; side < 8; side++) firstClue[clue + offsets[side]] = 0;
  for (const clue of clues) {
    for (let side = 0; side < 8; side++) {
      const cell = clue + offsets[side];
      if (!isUnresolved(domains[cell])) continue;
      if (firstClue[cell] === 0) {
        firstClue[cell] = clue;
        signature[cell] = domains[cell] << 16;
      } else {
        // Clues come in reading order, so this one is up to two rows below the first, and two to either side.
        // Each of those 3 by 5 places has a bit.
        const distance = clue - firstClue[cell] + 2;
        const down = Math.min((distance / stride) | 0, 2);
        signature[cell] |= 1 << (5 * down + distance - down * stride);
      }
    }
  }
}

/** Creates a constraint for each clue and a group for each signature, and links them in both directions. */
function linkGroups({ firstClue, signature, groupNumber }: Workspace, puzzle: Puzzle): Constraint[] {
  const { clues, domains } = puzzle;
  const { offsets } = puzzle.numbering;
  const groups: CellGroup[] = [];
  return clues.map((clue) => {
    const constraint = constraintOf(puzzle, clue);
    const firstOwn = groups.length;
    for (let side = 0; side < 8; side++) {
      const cell = clue + offsets[side];
      if (!isUnresolved(domains[cell])) continue;
      if (firstClue[cell] === clue) {
        let index = firstOwn;
        while (index < groups.length && signature[groups[index].cells[0]] !== signature[cell]) index++;
        if (index < groups.length) groups[index].cells.push(cell);
        else groups.push({ cells: [cell], domain: domains[cell], constraints: [], placed: false });
        groupNumber[cell] = index;
      }
      const group = groups[groupNumber[cell]];
      // A clue that touches one cell of a group touches them all, so only the first cell is linked.
      if (group.cells[0] !== cell) continue;
      group.constraints.push(constraint);
      constraint.groups.push(group);
    }
    return constraint;
  });
}

function constraintOf({ domains, numbers, numbering }: Puzzle, clue: CellIndex): Constraint {
  const tally = tallyAround(domains, numbering.stride, clue);
  const has = resolvedIn(tally);
  const size = 8 - falsesIn(has) - truesIn(has) - emptiesIn(has);
  return {
    clue,
    falseFlags: falsesIn(numbers[clue]) - falsesIn(has),
    trueFlags: truesIn(numbers[clue]) - truesIn(has),
    size,
    room: roomIn(tally),
    groups: [],
    unplaced: size,
    roomLeft: 0,
    slot: 0,
  };
}
