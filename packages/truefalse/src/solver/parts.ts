import { isOpen, type Puzzle } from "./puzzle.ts";
import { tallyAround } from "./settle.ts";

/** A clue that still has open neighbours, and the flags that it needs among them. */
export interface Need {
  cell: number;
  falseFlags: number;
  trueFlags: number;
  /** Its open neighbours: all of them, and those that may be false-flags, true-flags or empty. */
  size: number;
  room: number;
  groups: Group[];
  // What a walk along an order of the groups keeps track of.
  unplaced: number;
  roomLeft: number;
  slot: number;
}

/** Open cells that touch the same clues, so that only how many flags they hold matters, not where. */
export interface Group {
  cells: number[];
  domain: number;
  needs: Need[];
  placed: boolean;
}

// By cell number, and reused by every call: the first clue that touches a cell, a pattern of where its other
// clues lie, and its group.
const CELLS = 102 * 102;
const firstClue = /* @__PURE__ */ new Int32Array(CELLS);
const pattern = /* @__PURE__ */ new Int32Array(CELLS);
const groupAt = /* @__PURE__ */ new Int32Array(CELLS);

/** Splits a settled puzzle into parts that share no clue. Each is a list of groups, in an order fit to sweep. */
export function partsOf(puzzle: Puzzle): Group[][] {
  const parts: Group[][] = [];
  for (const need of needsOf(puzzle)) if (need.unplaced === need.size) parts.push(walkFrom(need));
  return parts;
}

/**
 * Lists the groups that are linked to one clue. It always finishes the open clue with the fewest cells to
 * go, which keeps few clues open along a frontier.
 */
export function walkFrom(start: Need): Group[] {
  const order: Group[] = [];
  const open = [start];
  while (open.length > 0) {
    let best = 0;
    for (let index = 1; index < open.length; index++)
      if (open[index].unplaced < open[best].unplaced) best = index;
    const { groups } = open[best];
    for (let index = best + 1; index < open.length; index++) open[index - 1] = open[index];
    open.pop();
    for (const group of groups) {
      if (group.placed) continue;
      group.placed = true;
      order.push(group);
      for (const need of group.needs) {
        if (need.unplaced === need.size && need !== start) open.push(need);
        need.unplaced -= group.cells.length;
      }
    }
  }
  return order;
}

function needsOf({ clues, domains, numbers, around, columns }: Puzzle): Need[] {
  const width = columns + 2;
  for (const clue of clues) for (let side = 0; side < 8; side++) firstClue[clue + around[side]] = 0;
  for (const clue of clues) {
    for (let side = 0; side < 8; side++) {
      const cell = clue + around[side];
      if (!isOpen(domains[cell])) continue;
      if (firstClue[cell] === 0) {
        firstClue[cell] = clue;
        pattern[cell] = domains[cell] << 16;
      } else {
        // Clues come in reading order, so this one is up to two rows below the first, and two to either side.
        const distance = clue - firstClue[cell] + 2;
        const down = Math.min((distance / width) | 0, 2);
        pattern[cell] |= 1 << (5 * down + distance - down * width);
      }
    }
  }

  const groups: Group[] = [];
  return clues.map((clue) => {
    const tally = tallyAround(domains, width, clue);
    const falseFlags = (numbers[clue] & 15) - (tally & 15);
    const trueFlags = (numbers[clue] >> 4) - ((tally >> 4) & 15);
    const size = 8 - (tally & 15) - ((tally >> 4) & 15) - ((tally >> 8) & 15);
    const need: Need = {
      cell: clue,
      falseFlags,
      trueFlags,
      size,
      room: tally >> 12,
      groups: [],
      unplaced: size,
      roomLeft: 0,
      slot: 0,
    };
    const own = groups.length;
    for (let side = 0; side < 8; side++) {
      const cell = clue + around[side];
      if (!isOpen(domains[cell])) continue;
      if (firstClue[cell] === clue) {
        let index = own;
        while (index < groups.length && pattern[groups[index].cells[0]] !== pattern[cell]) index++;
        if (index < groups.length) groups[index].cells.push(cell);
        else groups.push({ cells: [cell], domain: domains[cell], needs: [], placed: false });
        groupAt[cell] = index;
      }
      const group = groups[groupAt[cell]];
      if (group.cells[0] !== cell) continue;
      group.needs.push(need);
      need.groups.push(group);
    }
    return need;
  });
}
