// Deals classic boards that need no guess. Seeds are a promise, so nothing in this folder leans on the general
// solver, and every bound, step charge and order of play in it must stay as it is.
import { DigfieldError, type Random } from "@digfield/grid";
import { deal, indexIn, type Layout } from "../../layout.ts";
import { centre, type Setup } from "../../options.ts";
import { moveMine } from "./mend.ts";
import { Search } from "./search.ts";
import { Trial } from "./trial.ts";

/** No even draw starts after this much work. */
const EVEN_STEPS = 50_000;
/** All the work that a request may take. */
const ALL_STEPS = 4_000_000;
/** A layout that still needs mending after this many plays is thrown away. */
const PLAYS_PER_LAYOUT = 60;

/**
 * Lays the mines of a classic board so that proof alone wins it from `setup.opening`. It draws evenly while
 * that is quick, then mends a board by moving mines, and throws `too-crowded` if that fails too.
 */
export function dealNoGuess(setup: Setup, random: Random): Layout {
  const { rows, columns, falseFlags: mines, opening = centre(setup) } = setup;
  const opened = { ...setup, opening };
  const first = indexIn(columns, opening.row, opening.column);
  const trial = new Trial(rows, columns);
  const search = new Search(trial);
  while (trial.steps < EVEN_STEPS) {
    trial.start(deal(opened, random), first);
    do {
      if (trial.advance()) return trial.layout;
    } while (trial.steps < 2 * EVEN_STEPS && search.openProved());
  }
  while (trial.steps < ALL_STEPS) {
    if (mend(trial, deal(opened, random), first, mines, random)) return trial.layout;
  }
  throw new DigfieldError(
    "too-crowded",
    `No board of ${rows} by ${columns} with ${mines} mines turned up that needs no guess. Use fewer mines.`,
  );
}

/** Plays a layout over and over, moving mines where it sticks, and says whether a play won with none moved. */
function mend(trial: Trial, layout: Layout, first: number, mines: number, random: Random): boolean {
  const near = [...trial.sides].map((step) => first + step).filter((cell) => trial.board.has(cell));
  const kept = new Set(mines < trial.board.size - near.length ? [first, ...near] : [first]);
  const share = { mines, cells: trial.board.size - kept.size };
  for (let play = 0; play < PLAYS_PER_LAYOUT; play++) {
    trial.start(layout, first);
    if (trial.advance()) return true;
    do {
      if (trial.steps >= ALL_STEPS) return false;
      moveMine(trial, kept, share, random);
    } while (!trial.advance());
  }
  return false;
}
