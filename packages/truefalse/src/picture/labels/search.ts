import type { NeighbourTable } from "@digfield/grid";
import { least } from "../numbers.ts";
import type { Kind } from "./kinds.ts";
import { cluesIn, HIDDEN, MINE } from "./label.ts";
import { clashesOf, remoteFlagsIn } from "./rules.ts";

/** The cost of a clue that no layout meets, and of one that is met only if a flag is wrong. */
const CLASH = 3;
const WRONG_FLAG = 1;

/** A clash also costs its clue's share of this, as it says more where there are few clues, such as after a first click. */
const ALL_CLASHING = 40;

/** The cost of a flag that touches no open cell. Many of those are a pattern on the hidden tile. */
const REMOTE_FLAG = 0.5;

/** The cost of showing some mines and hiding others. Most programs show them all when a game is lost. */
const HIDDEN_MINES = 2;

/** With this lead a label is sure however strange its cells look, as the rules leave no other. */
export const DECISIVE = 3;

/** The rules cannot choose a label that costs this much more than the cheapest. */
const OUT_OF_REACH = 9;

const MOST_SWEEPS = 6;

function ruleCost(table: NeighbourTable, labels: Uint8Array, zerosOpen: boolean): number {
  const count = (flagsAreRight: boolean): number =>
    clashesOf(table, labels, { flagsAreRight, zerosOpen }).length;
  const suspect = count(true);
  const perClash = CLASH + ALL_CLASHING / Math.max(1, cluesIn(labels));
  const hidesMines =
    labels.includes(MINE) &&
    clashesOf(table, labels, { flagsAreRight: false, zerosOpen: false, minesAreShown: true }).length > 0;
  return (
    (suspect && WRONG_FLAG * suspect + perClash * count(false)) +
    (hidesMines ? HIDDEN_MINES : 0) +
    REMOTE_FLAG * remoteFlagsIn(table, labels)
  );
}

/**
 * Changes one kind's label at a time while that lowers the cost, and returns each kind's lead over its next label. The
 * greatest gain goes first, since hiding a clue also ends its clash with the neighbour that is really at fault.
 */
function descend(
  table: NeighbourTable,
  kinds: Kind[],
  costs: number[][],
  labels: Uint8Array,
  zerosOpen: boolean,
): number[] {
  let current = ruleCost(table, labels, zerosOpen);
  const setLabel = (index: number, label: number): void => {
    for (const cell of kinds[index].cells) labels[cell] = label;
  };
  const bestFor = (index: number): { index: number; label: number; gain: number; margin: number } => {
    const { cells, shape } = kinds[index];
    const held = labels[cells[0]];
    // The mean of many cells is better evidence, and has to stand against more clues.
    const weight = Math.min(4, Math.sqrt(cells.length));
    const own = costs[index].map((cost) => weight * cost);
    const reach = Math.min(
      least(own) + weight * OUT_OF_REACH * (shape ? 1 : 2),
      // Only the search under the full rules needs each lead.
      own[held] + current + (zerosOpen ? weight * DECISIVE : 0),
    );
    const totals = own.map((cost, label) => {
      if (label === held) return cost + current;
      if (cost > reach) return Number.POSITIVE_INFINITY;
      setLabel(index, label);
      return cost + ruleCost(table, labels, zerosOpen);
    });
    setLabel(index, held);
    const label = totals.indexOf(least(totals));
    const margin = (least(totals.filter((_, other) => other !== label)) - totals[label]) / weight;
    return { index, label, gain: totals[held] - totals[label], margin };
  };
  for (let sweep = 1; ; sweep++) {
    const changes = kinds.map((_, index) => bestFor(index));
    const gainful = changes.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
    if (gainful.length === 0 || sweep === MOST_SWEEPS)
      return changes.map(({ gain, margin }) => (gain > 0 ? 0 : margin));
    for (const { index } of gainful) {
      setLabel(index, bestFor(index).label);
      current = ruleCost(table, labels, zerosOpen);
    }
  }
}

/** Fills in the cheapest labels that it can find, and returns each kind's lead over its next label. */
export function search(
  table: NeighbourTable,
  kinds: Kind[],
  costs: number[][],
  labels: Uint8Array,
): number[] {
  // Blanks start as hidden, which clashes with no clue.
  for (const [index, { cells, shape }] of kinds.entries())
    for (const cell of cells) labels[cell] = shape ? costs[index].indexOf(least(costs[index])) : HIDDEN;
  // Two kinds of zero that touch could not change one at a time under the full rules.
  descend(table, kinds, costs, labels, false);
  return descend(table, kinds, costs, labels, true);
}
