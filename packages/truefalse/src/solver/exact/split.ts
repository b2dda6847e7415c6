// Stage 2: splits the **frontier** (the unresolved cells that touch a clue) into groups and connected components.
import {
  ANY,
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

const NO_GROUP = -1;

/** Splits a propagated puzzle into its connected components. */
export function split(workspace: Workspace, puzzle: Puzzle): Component[] {
  listTouched(workspace, puzzle);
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

/** Lists each clue's unresolved neighbours once, so that the later passes need not test every neighbour again. */
function listTouched({ touched, firstTouched }: Workspace, { clues, domains, table }: Puzzle): void {
  let count = 0;
  for (let number = 0; number < clues.length; number++) {
    const clue = clues[number];
    const offsets = table.offsets(clue);
    for (let side = 0; side < offsets.length; side++) {
      // Writing every cell and counting only some avoids a branch that the processor cannot predict.
      touched[count] = clue + offsets[side];
      count += Number(isUnresolved(domains[clue + offsets[side]]));
    }
    firstTouched[number + 1] = count;
  }
}

/**
 * Gives each frontier cell a signature, which it shares with just the cells that have the same domain and the same
 * clues. This is partition refinement: the cells start in one class for each domain, and each clue moves its neighbours
 * from each class to a new one.
 */
function assignSignatures(workspace: Workspace, { clues, domains }: Puzzle): void {
  const { touched, firstTouched, signature, successor, groupNumber } = workspace;
  for (let at = 0; at < firstTouched[clues.length]; at++) signature[touched[at]] = domains[touched[at]];
  for (let domain = 0; domain <= ANY; domain++) successor[domain] = 0;
  let next = ANY + 1;
  for (let number = 0; number < clues.length; number++) {
    const firstOwn = next;
    for (let at = firstTouched[number]; at < firstTouched[number + 1]; at++) {
      const cell = touched[at];
      const before = signature[cell];
      if (successor[before] < firstOwn) {
        successor[next] = 0;
        groupNumber[next] = NO_GROUP;
        successor[before] = next++;
      }
      signature[cell] = successor[before];
    }
  }
}

/** Creates a constraint for each clue and a group for each signature, and links them in both directions. */
function linkGroups(
  { touched, firstTouched, signature, groupNumber }: Workspace,
  puzzle: Puzzle,
): Constraint[] {
  const { clues, domains } = puzzle;
  const groups: CellGroup[] = [];
  return clues.map((clue, number) => {
    const constraint = constraintOf(puzzle, clue);
    const firstOwn = groups.length;
    for (let at = firstTouched[number]; at < firstTouched[number + 1]; at++) {
      const cell = touched[at];
      let index = groupNumber[signature[cell]];
      if (index === NO_GROUP) {
        index = groupNumber[signature[cell]] = groups.length;
        groups.push({ cells: [cell], domain: domains[cell], constraints: [], placed: false });
      } else if (index >= firstOwn) groups[index].cells.push(cell);
      const group = groups[index];
      // A clue that touches one cell of a group touches them all, so only the first cell is linked.
      if (group.cells[0] !== cell) continue;
      group.constraints.push(constraint);
      constraint.groups.push(group);
    }
    return constraint;
  });
}

function constraintOf({ domains, numbers, table }: Puzzle, clue: CellIndex): Constraint {
  const tally = tallyAround(domains, table, clue);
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
