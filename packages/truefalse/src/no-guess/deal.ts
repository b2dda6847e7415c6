// Deals classic boards that need no guess, without the solver. A seed must keep its board, so every limit, step count
// and order of play in this folder must stay as it is. docs/methods/no-guess-boards.md describes the method.
import { DigfieldError, type Random } from "@digfield/grid";
import { describeBoard } from "../classic.ts";
import { deal, indexOf, protectedCells } from "../layout.ts";
import { centre } from "../options.ts";
import type { Layout, Setup } from "../setup.ts";
import { checkNoGuessBoard } from "./checks.ts";
import { Deducer } from "./deducer.ts";
import { ProofSearch } from "./proof-search.ts";
import { type RepairContext, repair } from "./repair.ts";

/** Rejection sampling starts no new layout after this many steps. */
const UNIFORM_STEPS = 50_000;
/** The layout that is being tested by then may search for proofs until this step. */
const LAST_SEARCH_STEP = 100_000;
/** All the work that a request may take. */
const ALL_STEPS = 5_000_000;

/**
 * Returns a classic layout that can be won by logic alone from `setup.opening`. It uses rejection sampling while that
 * is quick, then repairs a layout by moving mines, and throws `too-crowded` if that fails too.
 */
export function dealNoGuess(setup: Setup, random: Random): Layout {
  checkNoGuessBoard(setup);
  const { table, falseFlags: mines, opening = centre(table) } = setup;
  const opened = { ...setup, opening };
  const first = indexOf(table, opening);
  const deducer = new Deducer(table);
  const search = new ProofSearch(deducer);
  while (deducer.steps < UNIFORM_STEPS) {
    deducer.start(deal(opened, random), first);
    do {
      if (deducer.advance()) return deducer.layout;
    } while (deducer.steps < LAST_SEARCH_STEP && search.openProved());
  }
  const context = repairContext(opened, first);
  while (deducer.steps < ALL_STEPS) {
    if (repair(deducer, deal(opened, random), context, random)) return deducer.layout;
  }
  throw new DigfieldError(
    "too-crowded",
    `No board of ${describeBoard(table)} with ${mines} mines turned up that needs no guess. Use fewer mines.`,
  );
}

function repairContext(setup: Setup, opening: number): RepairContext {
  const { rows, columns, table, falseFlags: mines } = setup;
  const reserved = new Set(protectedCells(setup));
  const cells = table.cellCount - reserved.size;
  // No proof gets past a mine on a board one or two cells wide, so there the mines must gather at the ends.
  const narrow = Math.min(rows, columns) <= 2;
  return { opening, reserved, density: { mines: narrow ? cells : mines, cells }, lastStep: ALL_STEPS };
}
