// Some 50/50s have to be guessed sooner or later, whatever else is played first. In one, a set of cells can be
// filled in two opposite ways, and no clue that is or could be revealed outside it tells the two apart. That covers
// a pair, a block of four and a chain of pairs alike.
import type { Budget } from "@digfield/grid/internal";
import type { Assessment } from "../count/assess.ts";
import { count } from "../count/count.ts";
import type { Workspace } from "../count/workspace.ts";
import { blankOdds, type FlagOdds, NOISE } from "../model/odds.ts";
import { type CellIndex, type Domain, FALSE } from "../model/packing.ts";
import { fork, type Puzzle } from "../model/puzzle.ts";

/** Whether a cell is in a 50/50 that no later move could settle. It takes two counts, but only for a cell at 50%. */
export function isFiftyFifty(
  workspace: Workspace,
  assessment: Assessment,
  cell: CellIndex,
  budget: Budget,
): boolean {
  const { settled, odds } = assessment;
  if (Math.abs(odds.falseFlag[cell] - 0.5) > NOISE) return false;
  const ifFalse = oddsIf(workspace, settled, cell, FALSE, budget);
  const ifSafe = oddsIf(workspace, settled, cell, ~FALSE, budget);
  if (!ifFalse || !ifSafe) return false;

  const flipping = settled.hidden.filter((other) =>
    isOpposite(ifFalse.falseFlag[other], ifSafe.falseFlag[other]),
  );
  // Two cells can swap whatever they hold. Among more, treasure that is in doubt could give the answer away.
  const isInDoubt = (other: CellIndex): boolean =>
    [ifFalse, ifSafe].some(({ trueFlag }) => trueFlag[other] > 0 && trueFlag[other] < 1);
  if (flipping.length > 2 && flipping.some(isInDoubt)) return false;

  const looksTheSame = (cells: CellIndex[]): boolean =>
    (["falseFlag", "trueFlag"] as const).every((flag) => {
      const change = cells.reduce((sum, other) => sum + ifFalse[flag][other] - ifSafe[flag][other], 0);
      return Math.abs(change) < NOISE;
    });
  const inside = new Set(flipping);
  const around = (centre: CellIndex): CellIndex[] =>
    settled.numbering.offsets.map((offset) => centre + offset);
  const clues = possibleClues(assessment);
  return (
    looksTheSame(flipping) &&
    flipping
      .flatMap(around)
      .filter((other) => clues.has(other) && !inside.has(other))
      .every((clue) => looksTheSame(around(clue).filter((other) => inside.has(other))))
  );
}

/** The odds if a cell holds one of some contents, unless they cannot be counted. */
function oddsIf(
  workspace: Workspace,
  puzzle: Puzzle,
  cell: CellIndex,
  contents: Domain,
  budget: Budget,
): FlagOdds | undefined {
  const supposed = fork(puzzle);
  supposed.domains[cell] &= contents;
  const odds = blankOdds(puzzle);
  return typeof count(workspace, supposed, budget, odds) === "string" ? undefined : odds;
}

function isOpposite(one: number, other: number): boolean {
  return (one === 0 && other === 1) || (one === 1 && other === 0);
}

/** The unfinished clues, and the hidden cells that could show one. A flag of either kind shows none. */
function possibleClues({ settled, odds: { falseFlag, trueFlag } }: Assessment): Set<CellIndex> {
  const mayBeEmpty = settled.hidden.filter((cell) => falseFlag[cell] + trueFlag[cell] < 1 - NOISE);
  return new Set([...settled.clues, ...mayBeEmpty]);
}
