// Deals boards of a chosen grade. A seed must keep its board, so the search depends only on what the techniques prove,
// which their definitions fix, and its schedule charges a fixed price for each play. The budget is charged the real
// work. It can only end the search, so it never changes which board is found.

import { type Budget, pluralize, withShare } from "@digfield/common";
import { DigfieldError, type Position, Random } from "@digfield/grid";
import { describeBoard } from "../../classic.ts";
import { checkNoGuessBoard } from "../../no-guess/checks.ts";
import { centre, nearestCell } from "../../options.ts";
import type { Layout, Setup } from "../../setup.ts";
import { TECHNIQUES, type Technique } from "../../technique.ts";
import { dealBudget } from "./limits.ts";
import { type Prover, withProver } from "./prover.ts";
import { type StuckPosition, stuckAt, swapCells } from "./swap.ts";

/** The length of the schedule, in cells played. */
const ALL_STEPS = 4_000_000;
/** The schedule's limit for each cell, so that a small board quickly refuses a grade that it cannot have. */
const STEPS_PER_CELL = 40_000;
/** The extra steps for a grade that is possible, but that only one layout in thousands has. */
const RARE_STEPS = 24_000_000;
/** Layouts are sampled uniformly, with no repair, for this many steps. */
const UNIFORM_STEPS = 50_000;
/** The fixed cost of a play, in cells. */
const PLAY_STEPS = 50;
/** After this many plays for each possible layout, none is likely to have been missed. */
const PLAYS_PER_LAYOUT = 20;
/** A layout is discarded after this many swaps in a row that did not help. */
const PATIENCE = 40;

/** How far a layout is from its grade. */
interface PlayResult {
  /** How many safe cells play left hidden. */
  left: number;
  /** Whether the grade's technique opened a cell that the easier ones could not. */
  isNeeded: boolean;
}

/**
 * Returns a layout that needs `setup.grade`, and no harder technique, to win from its opening. Or throws `too-crowded`.
 */
export function dealGraded(setup: Setup, random: Random): Layout {
  checkNoGuessBoard(setup);
  const grade = setup.grade as Technique;
  const layout = findGraded(setup, grade, random, dealBudget(setup));
  if (layout) return layout;
  throw noSuchBoard(setup, grade);
}

/** Throws `too-crowded` early for a small classic board that has the grade from neither its centre nor a corner. */
export function checkGradeFits(setup: Setup, grade: Technique): void {
  if (isRoomy(setup)) return;
  const budget = dealBudget(setup);
  const fitsFrom = (opening: Position, steps: number): boolean =>
    withShare(budget, steps, (share) =>
      findGraded({ ...setup, opening }, grade, new Random(setup.seed), share),
    ) !== undefined;
  const fits =
    fitsFrom(centre(setup.table), budget.steps / 2) ||
    fitsFrom(nearestCell(setup.table, { row: 0, column: 0 }), budget.steps);
  if (!fits) throw noSuchBoard(setup, grade);
}

/** Whether a board is about as big as beginner, which has every grade. */
function isRoomy({ rows, columns, falseFlags }: Setup): boolean {
  return Math.min(rows, columns) >= 8 && falseFlags >= 10;
}

/**
 * Boards that need `cases` are always rare, as are those with few flags that need `suppose`. With fewer there may be
 * none.
 */
function isRare(setup: Setup, grade: Technique): boolean {
  if (isRoomy(setup)) return grade === "cases";
  return grade === "suppose" && Math.min(setup.rows, setup.columns) >= 8 && setup.falseFlags >= 5;
}

function findGraded(setup: Setup, grade: Technique, random: Random, budget: Budget): Layout | undefined {
  const cells = setup.table.cellCount;
  const price = PLAY_STEPS + cells;
  const rareSteps = isRare(setup, grade) ? RARE_STEPS : 0;
  const bound = rareSteps + Math.min(ALL_STEPS, STEPS_PER_CELL * cells);
  const steps = Math.min(bound, price * PLAYS_PER_LAYOUT * countLayouts(setup));
  let spent = 0;
  const goesOn = (): boolean => spent < steps && budget.steps > 0;
  return withProver(setup, budget, (prover) => {
    const judge = (layout: Layout): PlayResult => {
      spent += price;
      return outcomeOf(prover, layout, grade);
    };
    let layout: Layout | undefined;
    while (goesOn()) {
      layout = prover.draw(random, layout);
      let best = judge(layout);
      // Swaps do not lead towards a rare grade, so its extra steps go on sampling until a layout needs it.
      const patience = spent > UNIFORM_STEPS + (best.isNeeded ? 0 : rareSteps) ? PATIENCE : 0;
      let stuck: StuckPosition | undefined;
      for (let idle = 0; best.left > 0 && idle < patience && goesOn(); idle++) {
        stuck ??= stuckAt(prover.propagator, setup, budget);
        const undo = swapCells(layout, setup, stuck, random, budget);
        if (!undo) continue;
        const outcome = judge(layout);
        const gain = compare(outcome, best);
        if (gain > 0) idle = 0;
        if (gain < 0) undo();
        else [best, stuck] = [outcome, undefined];
      }
      if (best.isNeeded && best.left === 0) return layout;
    }
    return undefined;
  });
}

function outcomeOf(prover: Prover, layout: Layout, grade: Technique): PlayResult {
  prover.start(layout);
  if (grade === "one-clue") return { left: prover.playOn(grade), isNeeded: true };
  const before = prover.playOn(TECHNIQUES[TECHNIQUES.indexOf(grade) - 1]);
  // If the budget cut that short, this goes no further, so the grade is not taken to be needed.
  const left = prover.playOn(grade);
  return { left, isNeeded: left < before };
}

/**
 * Returns a positive number if an outcome is nearer its grade than another. A win that was too easy cannot be repaired.
 */
function compare(outcome: PlayResult, other: PlayResult): number {
  if (!outcome.isNeeded && outcome.left === 0) return -1;
  return Number(outcome.isNeeded) - Number(other.isNeeded) || other.left - outcome.left;
}

/** Returns the number of possible layouts, ignoring the opening. It may be `Infinity`. */
function countLayouts({ table, falseFlags, trueFlags }: Setup): number {
  let [count, cells] = [1, table.cellCount];
  for (const flags of [falseFlags, trueFlags]) {
    for (let laid = 1; laid <= flags; laid++) count = (count * cells--) / laid;
  }
  return count;
}

function noSuchBoard({ table, falseFlags, trueFlags, classic }: Setup, grade: Technique): DigfieldError {
  const flags = classic
    ? pluralize(falseFlags, "mine")
    : `${pluralize(falseFlags, "false-flag")} and ${pluralize(trueFlags, "true-flag")}`;
  return new DigfieldError(
    "too-crowded",
    `No board of ${describeBoard(table)} with ${flags} turned up whose grade is ${grade}. Choose another grade or board.`,
  );
}
