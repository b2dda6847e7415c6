// Stage 1: constraint propagation, one clue at a time. If a clue has all it needs of one content, that content is
// removed from its other neighbours. If it has exactly enough room for a content, those neighbours must hold it.
import type { Budget } from "@digfield/common";
import {
  type CellIndex,
  type Domain,
  EMPTY,
  emptiesIn,
  FALSE,
  falsesIn,
  flagsIn,
  isUnresolved,
  resolvedIn,
  roomIn,
  TRUE,
  tallyAround,
  truesIn,
} from "../model/packing.ts";
import type { Puzzle } from "../model/puzzle.ts";

/** The cost of visiting one clue. */
const CLUE_STEPS = 4;

/**
 * Narrows a puzzle's domains to a fixed point, and drops the clues that have no unresolved neighbour left. Returns
 * `false` if some clue cannot be satisfied.
 */
export function propagate(puzzle: Puzzle, budget: Budget): boolean {
  const { domains, numbers, table } = puzzle;
  for (let changed = true; changed; ) {
    changed = false;
    const unfinished: CellIndex[] = [];
    const { clues } = puzzle;
    budget.steps -= CLUE_STEPS * clues.length;
    for (let index = 0; index < clues.length; index++) {
      const clue = clues[index];
      const tally = tallyAround(domains, table, clue);
      const has = resolvedIn(tally);
      const room = roomIn(tally);
      const shown = numbers[clue];
      if (room === 0) {
        if (flagsIn(has) !== shown) return false;
        continue;
      }
      const needFalse = falsesIn(shown) - falsesIn(has);
      const needTrue = truesIn(shown) - truesIn(has);
      const needEmpty = 8 - falsesIn(shown) - truesIn(shown) - emptiesIn(has);
      const slackFalse = falsesIn(room) - needFalse;
      const slackTrue = truesIn(room) - needTrue;
      const slackEmpty = emptiesIn(room) - needEmpty;
      // The bitwise OR is negative if any of them is.
      if ((needFalse | needTrue | needEmpty | slackFalse | slackTrue | slackEmpty) < 0) return false;
      unfinished.push(clue);

      let ruledOut: Domain = 0;
      if (needFalse === 0 && slackFalse > 0) ruledOut |= FALSE;
      if (needTrue === 0 && slackTrue > 0) ruledOut |= TRUE;
      if (needEmpty === 0 && slackEmpty > 0) ruledOut |= EMPTY;
      let forced: Domain = 0;
      if (needFalse > 0 && slackFalse === 0) forced = FALSE;
      else if (needTrue > 0 && slackTrue === 0) forced = TRUE;
      else if (needEmpty > 0 && slackEmpty === 0) forced = EMPTY;
      if ((ruledOut | forced) === 0) continue;

      changed = true;
      const offsets = table.offsets(clue);
      for (let side = 0; side < offsets.length; side++) {
        const cell = clue + offsets[side];
        const domain = domains[cell];
        if (!isUnresolved(domain)) continue;
        const narrowed = domain & forced || domain & ~ruledOut;
        if (narrowed === 0) return false;
        domains[cell] = narrowed;
      }
    }
    puzzle.clues = unfinished;
  }
  return true;
}
