// Deals classic boards that need no guess. Seeds are a promise, so only a graded deal leans on the general solver.
// Every bound, step charge and order of play here and in `trial.ts`, `search.ts` and `mend.ts` must stay as it is.
import { DigfieldError, type Random } from "@digfield/grid";
import { deal, indexIn, type Layout } from "../../layout.ts";
import { centre, type Setup } from "../../options.ts";
import { dealGraded } from "./graded.ts";
import { checkDealable } from "./limits.ts";
import { type Mending, mend } from "./mend.ts";
import { Search } from "./search.ts";
import { Trial } from "./trial.ts";

/** No even draw starts after this much work. */
const EVEN_STEPS = 50_000;
/** The even draw that is under way by then may search for proofs until this step. */
const LAST_SEARCH_STEP = 100_000;
/** All the work that a request may take. */
const ALL_STEPS = 5_000_000;

/**
 * Lays the mines of a classic board so that proof alone wins it from `setup.opening`. It draws evenly while
 * that is quick, then mends a board by moving mines, and throws `too-crowded` if that fails too.
 */
export function dealNoGuess(setup: Setup, random: Random): Layout {
  checkDealable(setup);
  if (setup.grade) return dealGraded(setup, setup.grade, random);
  const { rows, columns, falseFlags: mines, opening = centre(setup) } = setup;
  const opened = { ...setup, opening };
  const first = indexIn(columns, opening.row, opening.column);
  const trial = new Trial(rows, columns);
  const search = new Search(trial);
  while (trial.steps < EVEN_STEPS) {
    trial.start(deal(opened, random), first);
    do {
      if (trial.advance()) return trial.layout;
    } while (trial.steps < LAST_SEARCH_STEP && search.openProved());
  }
  const mending = mendingOf(trial, setup, first);
  while (trial.steps < ALL_STEPS) {
    if (mend(trial, deal(opened, random), mending, random)) return trial.layout;
  }
  throw new DigfieldError(
    "too-crowded",
    `No board of ${rows} by ${columns} with ${mines} mines turned up that needs no guess. Use fewer mines.`,
  );
}

function mendingOf(trial: Trial, { rows, columns, falseFlags: mines }: Setup, opening: number): Mending {
  const near = [...trial.sides].map((step) => opening + step).filter((cell) => trial.board.has(cell));
  const kept = new Set(mines < rows * columns - near.length ? [opening, ...near] : [opening]);
  const cells = rows * columns - kept.size;
  // No proof gets past a mine on a board one or two cells wide, so there the mines must gather at the ends.
  const narrow = Math.min(rows, columns) <= 2;
  return { opening, kept, crowding: { mines: narrow ? cells : mines, cells }, lastStep: ALL_STEPS };
}
