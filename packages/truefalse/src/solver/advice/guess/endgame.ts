// Finds the best guess by exhaustive search when few layouts are left. For each cell, it counts the layouts that the
// best play wins afterwards. Branch and bound prunes any line of play that cannot beat the best so far.
import type { Budget } from "@digfield/common";
import { FLAG_COUNTS_END } from "../../model/packing.ts";
import { SHOWS_FALSE_FLAG } from "../../model/puzzle.ts";
import type { EnumeratedLayouts } from "./enumerate.ts";

/** A cell's index in the enumerated layouts. */
type EndgameMove = number;

/** The layouts that are still possible: those in the search's stack from `start` up to `end`. */
interface Range {
  start: number;
  end: number;
}

/** The fixed cost of visiting a position. Each cell of each of its layouts costs one more. */
const VISIT_STEPS = 60;
/** Positions with fewer layouts are quicker to solve again than to look up. */
const MIN_MEMOIZED = 4;
const MAX_MEMOIZED = 2_000_000;

/**
 * Returns the move in `first` that wins the most layouts, or `undefined` if the budget runs out. Earlier moves win
 * ties. At each later guess, the search tries the `breadth` safest cells.
 */
export function endgame(
  enumerated: EnumeratedLayouts,
  first: EndgameMove[],
  breadth: number,
  budget: Budget,
): EndgameMove | undefined {
  const search = new EndgameSearch(enumerated, breadth, budget);
  const all = { start: 0, end: enumerated.layouts };
  const cells = enumerated.outcomes.map((_, move) => move);
  const informative = search.informativeIn(all, cells).map(({ move }) => move);
  // If every cell is uninformative, only one layout can be won, so any move will do.
  let best = { move: first[0], wins: 0 };
  for (const move of first.filter((each) => informative.includes(each))) {
    const wins = search.winsAfter(move, all, informative, best.wins);
    if (wins > best.wins) best = { move, wins };
  }
  return budget.steps < 0 ? undefined : best.move;
}

/** A win count that exceeds `toBeat` is exact. Any other is only an upper bound. */
class EndgameSearch {
  private readonly outcomes: Int16Array[];
  private readonly breadth: number;
  private readonly budget: Budget;
  /** The layouts of each position on the current line of play. Each move pushes those that survive it. */
  private stack: Int32Array;
  private top: number;
  /** A hash of each layout. Their sum is a position's key. */
  private readonly keys: Int32Array;
  /** The memoized win count of each position. It is negated if it is only an upper bound. */
  private readonly known = new Map<number, number>();
  /** The buckets of a counting sort, indexed by outcome minus {@link SHOWS_FALSE_FLAG}. All are 0 between sorts. */
  private readonly places = new Int32Array(FLAG_COUNTS_END - SHOWS_FALSE_FLAG);

  constructor({ layouts, outcomes }: EnumeratedLayouts, breadth: number, budget: Budget) {
    this.outcomes = outcomes;
    this.breadth = breadth;
    this.budget = budget;
    this.stack = new Int32Array(4 * layouts);
    this.keys = new Int32Array(layouts);
    this.top = layouts;
    for (let layout = 0; layout < layouts; layout++) {
      this.stack[layout] = layout;
      this.keys[layout] = hashOf(layout);
    }
  }

  /** Returns the informative cells, each with the number of layouts that it survives. It stops at a safe one. */
  informativeIn({ start, end }: Range, cells: EndgameMove[]): { move: EndgameMove; survivors: number }[] {
    const { stack } = this;
    const informative: { move: EndgameMove; survivors: number }[] = [];
    this.budget.steps -= VISIT_STEPS;
    for (const move of cells) {
      const shows = this.outcomes[move];
      // The outcomes are all equal if their bitwise OR equals their bitwise AND.
      let survivors = 0;
      let inAny = 0;
      let inAll = -1;
      for (let place = start; place < end; place++) {
        const outcome = shows[stack[place]];
        if (outcome === SHOWS_FALSE_FLAG) continue;
        survivors++;
        inAny |= outcome;
        inAll &= outcome;
      }
      this.budget.steps -= end - start;
      if (survivors === 0 || inAny === inAll) continue;
      informative.push({ move, survivors });
      if (survivors === end - start) break;
    }
    return informative;
  }

  /** Returns the number of layouts won by making a move and then playing on among `cells`. */
  winsAfter(move: EndgameMove, range: Range, cells: EndgameMove[], toBeat: number): number {
    const bottom = this.top;
    const groups = this.sortByOutcome(move, range);
    let wins = this.top - bottom;
    for (const group of groups) {
      if (wins <= toBeat) break;
      const others = wins - (group.end - group.start);
      wins = others + this.winsIn(group, cells, Math.max(0, toBeat - others));
    }
    this.top = bottom;
    return wins;
  }

  private winsIn(range: Range, cells: EndgameMove[], toBeat: number): number {
    const size = range.end - range.start;
    if (size === 1 || size <= toBeat || this.budget.steps < 0) return size;
    if (size < MIN_MEMOIZED) return this.play(range, cells, toBeat);
    let key = size * 2 ** 36;
    for (let place = range.start; place < range.end; place++) key += this.keys[this.stack[place]];
    const known = this.known.get(key);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);
    const wins = this.play(range, cells, toBeat);
    if (this.known.size < MAX_MEMOIZED) this.known.set(key, wins > toBeat ? wins : -wins);
    return wins;
  }

  private play(range: Range, cells: EndgameMove[], toBeat: number): number {
    const informative = this.informativeIn(range, cells);
    const size = range.end - range.start;
    // An uninformative cell stays uninformative, so it is dropped.
    const moves = informative.map(({ move }) => move);
    const last = informative[informative.length - 1];
    if (last?.survivors === size) {
      // Revealing a safe, informative cell is always optimal.
      moves.pop();
      for (let index = cells.indexOf(last.move) + 1; index < cells.length; index++) moves.push(cells[index]);
      return size === 2 ? size : this.winsAfter(last.move, range, moves, toBeat);
    }
    let wins = 1;
    for (let tried = 0; tried < this.breadth && informative.length > 0; tried++) {
      const { move, survivors } = takeSafest(informative);
      if (survivors <= Math.max(wins, toBeat)) return Math.max(wins, survivors);
      wins = Math.max(wins, this.winsAfter(move, range, moves, Math.max(wins, toBeat)));
    }
    return wins;
  }

  /** Pushes the layouts that survive a move onto the stack, and returns one range for each outcome. */
  private sortByOutcome(move: EndgameMove, { start, end }: Range): Range[] {
    if (this.top + end - start > this.stack.length) {
      const longer = new Int32Array(2 * this.stack.length);
      longer.set(this.stack);
      this.stack = longer;
    }
    const { stack, places } = this;
    const shows = this.outcomes[move];
    const seen: number[] = [];
    for (let place = start; place < end; place++) {
      const outcome = shows[stack[place]] - SHOWS_FALSE_FLAG;
      if (outcome > 0 && places[outcome]++ === 0) seen.push(outcome);
    }
    const groups = seen.map((outcome) => {
      const group = { start: this.top, end: this.top + places[outcome] };
      places[outcome] = group.start;
      this.top = group.end;
      return group;
    });
    for (let place = start; place < end; place++) {
      const outcome = shows[stack[place]] - SHOWS_FALSE_FLAG;
      if (outcome > 0) stack[places[outcome]++] = stack[place];
    }
    for (const outcome of seen) places[outcome] = 0;
    this.budget.steps -= 2 * (end - start);
    return groups;
  }
}

/** Removes and returns the first of the moves with the most survivors. */
function takeSafest<Informative extends { survivors: number }>(informative: Informative[]): Informative {
  let safest = 0;
  for (let index = 1; index < informative.length; index++)
    if (informative[index].survivors > informative[safest].survivors) safest = index;
  return informative.splice(safest, 1)[0];
}

function hashOf(number: number): number {
  let bits = Math.imul(number + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
