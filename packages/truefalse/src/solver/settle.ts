// What single clues force. For each of the three things that a cell may hold, a clue that has enough of it
// rules it out of its other neighbours, and a clue with just enough room for it fills that room.
import { type Budget, EMPTY, FALSE, isOpen, type Puzzle, TRUE } from "./puzzle.ts";

// One addition a neighbour counts six things at once, in four bits each: cells that are false-flags,
// true-flags or empty, and then open cells that may be each of those.
const TALLIES = /* @__PURE__ */ Int32Array.from({ length: 8 }, (_, domain) => {
  const bits = (domain & FALSE ? 1 : 0) + (domain & TRUE ? 0x10 : 0) + (domain & EMPTY ? 0x100 : 0);
  return isOpen(domain) ? bits << 12 : bits;
});

/** The six counts for the neighbours of a cell. */
export function tallyAround(domains: number[], width: number, cell: number): number {
  const above = cell - width;
  const below = cell + width;
  return (
    TALLIES[domains[above - 1]] +
    TALLIES[domains[above]] +
    TALLIES[domains[above + 1]] +
    TALLIES[domains[cell - 1]] +
    TALLIES[domains[cell + 1]] +
    TALLIES[domains[below - 1]] +
    TALLIES[domains[below]] +
    TALLIES[domains[below + 1]]
  );
}

/**
 * Narrows a puzzle's domains until no single clue has more to say, and drops the clues that have no open
 * neighbour left. Returns `false` if some clue cannot be satisfied.
 */
export function settle(puzzle: Puzzle, budget: Budget): boolean {
  const { domains, numbers, around } = puzzle;
  const width = puzzle.columns + 2;
  for (let changed = true; changed; ) {
    changed = false;
    const unfinished: number[] = [];
    budget.steps -= 4 * puzzle.clues.length;
    for (const clue of puzzle.clues) {
      const tally = tallyAround(domains, width, clue);
      const number = numbers[clue];
      if (tally < 0x1000) {
        if ((tally & 0xff) !== number) return false;
        continue;
      }
      const needFalse = (number & 15) - (tally & 15);
      const needTrue = (number >> 4) - ((tally >> 4) & 15);
      const needEmpty = 8 - (number & 15) - (number >> 4) - ((tally >> 8) & 15);
      const roomFalse = (tally >> 12) & 15;
      const roomTrue = (tally >> 16) & 15;
      const roomEmpty = tally >> 20;
      if (
        (needFalse |
          needTrue |
          needEmpty |
          (roomFalse - needFalse) |
          (roomTrue - needTrue) |
          (roomEmpty - needEmpty)) <
        0
      )
        return false;
      unfinished.push(clue);
      const out =
        (roomFalse && !needFalse ? FALSE : 0) |
        (roomTrue && !needTrue ? TRUE : 0) |
        (roomEmpty && !needEmpty ? EMPTY : 0);
      const fill =
        needFalse && needFalse === roomFalse
          ? FALSE
          : needTrue && needTrue === roomTrue
            ? TRUE
            : needEmpty && needEmpty === roomEmpty
              ? EMPTY
              : 0;
      if (!(out | fill)) continue;
      changed = true;
      for (let side = 0; side < 8; side++) {
        const domain = domains[clue + around[side]];
        if (!isOpen(domain)) continue;
        const narrowed = domain & fill || domain & ~out;
        if (!narrowed) return false;
        domains[clue + around[side]] = narrowed;
      }
    }
    puzzle.clues = unfinished;
  }
  return true;
}
