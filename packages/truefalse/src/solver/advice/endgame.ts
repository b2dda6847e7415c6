// With few layouts left, the best guess can be found outright: list them all, and for each cell count how
// many would be won with perfect play after it.
import type { Budget } from "@digfield/grid/internal";
import { settle } from "../count/settle.ts";
import {
  type CellIndex,
  CONTENTS,
  type Domain,
  FALSE,
  flagsIn,
  isUnsettled,
  settledIn,
  TRUE,
  tallyAround,
} from "../model/packing.ts";
import {
  fork,
  type Outcome,
  type Puzzle,
  poolOf,
  SHOWS_FALSE_FLAG,
  SHOWS_TRUE_FLAG,
} from "../model/puzzle.ts";

/** The most layouts, and the most cells worth revealing, that are searched to the end. */
export const ENDGAME_LAYOUTS = 400;
const MAX_CELLS = 40;
const STEPS = 1_000_000;

/** The cell of a settled puzzle that wins most often, unless finding it is too much work. */
export function endgame(settled: Puzzle): CellIndex | undefined {
  const cells = settled.hidden.filter((cell) => isUnsettled(settled.domains[cell]));
  if (cells.length > MAX_CELLS) return undefined;
  const budget = { steps: STEPS };
  const layouts = layoutsOf(settled, cells, budget);
  /** What each cell shows in each layout. */
  const shows = cells.map((cell) =>
    layouts.map((domains) => outcomeIn(domains, settled.numbering.stride, cell)),
  );
  const known = new Map<string, number>();

  /** The best cell when these layouts are left, and how many of them it wins. */
  const best = (left: number[]): { index: number; wins: number } => {
    budget.steps -= left.length * cells.length;
    const moves = shows
      .map((show, index) => ({ index, alive: left.filter((layout) => show[layout] !== SHOWS_FALSE_FLAG) }))
      .sort((a, b) => b.alive.length - a.alive.length);
    // If no cell tells the layouts apart, only one of them can be won. A safe cell that does is never wrong.
    let choice = { index: moves[0].index, wins: 1 };
    for (const { index, alive } of moves) {
      if (alive.length <= choice.wins || budget.steps < 0) break;
      const show = shows[index];
      const outcomes = [...new Set(alive.map((layout) => show[layout]))].map((seen) =>
        alive.filter((layout) => show[layout] === seen),
      );
      if (outcomes.length === 1) continue;
      let wins = alive.length;
      for (const same of outcomes) if (wins > choice.wins) wins -= same.length - winsOf(same);
      if (wins > choice.wins) choice = { index, wins };
      if (alive.length === left.length) break;
    }
    return choice;
  };
  const winsOf = (left: number[]): number => {
    if (left.length === 1) return 1;
    const key = left.join();
    const wins = known.get(key) ?? best(left).wins;
    known.set(key, wins);
    return wins;
  };

  const { index } = best(layouts.map((_, layout) => layout));
  return budget.steps < 0 ? undefined : cells[index];
}

function outcomeIn(layout: Domain[], stride: number, cell: CellIndex): Outcome {
  if (layout[cell] === FALSE) return SHOWS_FALSE_FLAG;
  if (layout[cell] === TRUE) return SHOWS_TRUE_FLAG;
  return flagsIn(settledIn(tallyAround(layout, stride, cell)));
}

/** The domains of every layout, by trying each content of the first unsettled cell and settling what follows. */
function layoutsOf(puzzle: Puzzle, cells: CellIndex[], budget: Budget): Domain[][] {
  const { domains, hidden } = puzzle;
  const unsettled = cells.filter((cell) => isUnsettled(domains[cell]));
  budget.steps -= hidden.length;
  if (!poolOf(puzzle) || budget.steps < 0) return [];
  if (unsettled.length === 0) return [domains];
  return CONTENTS.flatMap((content) => {
    if (!(domains[unsettled[0]] & content)) return [];
    const next = fork(puzzle);
    next.domains[unsettled[0]] = content;
    return settle(next, budget) ? layoutsOf(next, unsettled, budget) : [];
  });
}
