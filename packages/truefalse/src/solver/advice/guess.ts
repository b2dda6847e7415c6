import type { Assessment } from "../count/assess.ts";
import type { Workspace } from "../count/workspace.ts";
import type { CellIndex } from "../model/packing.ts";
import { unsettledAround } from "../model/puzzle.ts";
import { ENDGAME_LAYOUTS, endgame } from "./endgame.ts";
import { lookAhead } from "./look-ahead.ts";

/** A candidate is at least this share as safe as the safest cell. */
const NEARLY = 0.88;
const CANDIDATES = 10;
const SEA_CANDIDATES = 4;
/** A neighbour in the sea blurs what a cell would tell this many times as much as one that touches a clue. */
const SEA_BLUR = 11;

/** The cell to guess, where none is safe: the best one if the game can be searched to its end, or else one that looks good. */
export function guess(workspace: Workspace, assessment: Assessment): CellIndex {
  const { settled, logLayouts } = assessment;
  const isEndgame = logLayouts !== undefined && logLayouts < Math.log(ENDGAME_LAYOUTS + 0.5);
  return (
    (isEndgame ? endgame(settled) : undefined) ?? lookAhead(workspace, assessment, candidatesOf(assessment))
  );
}

/** The nearly safest cells, safest first. Among equals, those with few unsettled neighbours tell the most. */
export function candidatesOf({ settled, odds: { falseFlag } }: Assessment): CellIndex[] {
  const safest = settled.hidden.reduce((most, cell) => Math.max(most, 1 - falseFlag[cell]), 0);
  const frontier = new Set(settled.clues.flatMap((clue) => unsettledAround(settled, clue)));
  let fromSea = 0;
  return settled.hidden
    .filter((cell) => 1 - falseFlag[cell] >= NEARLY * safest)
    .map((cell) => ({
      cell,
      risk: Math.round(falseFlag[cell] * 1e9),
      blur: unsettledAround(settled, cell).reduce(
        (sum, next) => sum + (frontier.has(next) ? 1 : SEA_BLUR),
        0,
      ),
    }))
    .sort((a, b) => a.risk - b.risk || a.blur - b.blur)
    .filter(({ cell }) => frontier.has(cell) || fromSea++ < SEA_CANDIDATES)
    .slice(0, CANDIDATES)
    .map(({ cell }) => cell);
}
