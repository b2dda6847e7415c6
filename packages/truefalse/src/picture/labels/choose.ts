import type { NeighbourTable } from "@digfield/grid";
import { least, range, sum } from "../numbers.ts";
import { blanksLike, firstCosts, revisedCosts } from "./costs.ts";
import { isOtherTile, type Kind } from "./kinds.ts";
import { HIDDEN, LABELS, MINE } from "./label.ts";
import { deepClashesOf } from "./layout.ts";
import { clashesOf } from "./rules.ts";

/** The cost of a clue that no layout meets, and of one that is met only if a flag is wrong. */
const CLASH = 3;
const WRONG_FLAG = 1;

/** The cost of showing some mines and hiding others. Most programs show them all when a game is lost. */
const HIDDEN_MINES = 2;

/** A label is sure if every other costs this much more. */
const MARGIN = 1;

/** With this lead a label is sure however strange its cells look, as the rules leave no other. */
const DECISIVE = 3;

/** The rules cannot choose a label that costs this much more than the cheapest. */
const OUT_OF_REACH = 9;

/** The rules choose among close labels first, so that the kind to change is the one whose glyph is least clear. */
const REACHES = [1.5, 3.5, OUT_OF_REACH];

/** A lone cell whose label costs more than this looks like nothing known, as under a pointer. */
const STRANGE = 5.5;

/** A glyph that costs less than this as a digit plainly has its shape. */
const PLAIN = 4.5;

const MOST_SWEEPS = 5;

export interface Labelling {
  /** Each cell's label. */
  labels: Uint8Array;
  /** The kinds whose label is in doubt. */
  doubtful: Kind[];
  /** The number of clues whose glyph is plainly their digit. */
  legible: number;
  /** The clues that no layout meets. */
  clashes: number[];
}

function ruleCost(table: NeighbourTable, labels: Uint8Array, zerosOpen: boolean): number {
  const count = (flagsAreRight: boolean): number =>
    clashesOf(table, labels, { flagsAreRight, zerosOpen }).length;
  const suspect = count(true);
  const hidesMines =
    labels.includes(MINE) &&
    clashesOf(table, labels, { flagsAreRight: false, zerosOpen: false, minesAreShown: true }).length > 0;
  return (suspect && WRONG_FLAG * suspect + CLASH * count(false)) + (hidesMines ? HIDDEN_MINES : 0);
}

/** Changes one kind's label at a time while that lowers the cost. It returns each kind's lead over its next label. */
function descend(
  table: NeighbourTable,
  kinds: Kind[],
  costs: number[][],
  labels: Uint8Array,
  within: number,
  zerosOpen: boolean,
): number[] {
  const margins = kinds.map(() => 0);
  let current = ruleCost(table, labels, zerosOpen);
  for (let sweep = 0, changed = true; changed && sweep < MOST_SWEEPS; sweep++) {
    changed = false;
    for (const [index, { cells, shape }] of kinds.entries()) {
      const held = labels[cells[0]];
      // The mean of many cells is better evidence, and has to stand against more clues.
      const weight = Math.min(4, Math.sqrt(cells.length));
      const own = costs[index].map((cost) => weight * cost);
      const reach = Math.min(
        least(own) + weight * (shape ? within : 2 * OUT_OF_REACH),
        own[held] + current + weight * DECISIVE,
      );
      const totals = own.map((cost, label) => {
        if (label === held) return cost + current;
        if (cost > reach) return Number.POSITIVE_INFINITY;
        for (const cell of cells) labels[cell] = label;
        return cost + ruleCost(table, labels, zerosOpen);
      });
      const best = totals.indexOf(least(totals));
      for (const cell of cells) labels[cell] = best;
      margins[index] = (least(totals.filter((_, label) => label !== best)) - totals[best]) / weight;
      current = totals[best] - own[best];
      changed ||= best !== held;
    }
  }
  return margins;
}

/** Fills in the cheapest labels that it can find, and returns each kind's lead over its next label. */
function search(table: NeighbourTable, kinds: Kind[], costs: number[][], labels: Uint8Array): number[] {
  // Blanks start as hidden, which clashes with no clue.
  for (const [index, { cells, shape }] of kinds.entries())
    for (const cell of cells) labels[cell] = shape ? costs[index].indexOf(least(costs[index])) : HIDDEN;
  // Two kinds of zero that touch could not change one at a time under the full rules.
  for (const reach of REACHES) descend(table, kinds, costs, labels, reach, false);
  return descend(table, kinds, costs, labels, OUT_OF_REACH, true);
}

/** Chooses the labels that cost least, by looks and by the rules together. */
export function chooseLabels(kinds: Kind[], table: NeighbourTable): Labelling {
  const byGlyph = firstCosts(kinds);
  const labels = new Uint8Array(table.size);
  // Without a glyph nothing is open, as a zero would have opened a clue.
  if (kinds.length === 1 || kinds.every(({ shape }) => !shape))
    return { labels: labels.fill(HIDDEN), legible: 0, doubtful: kinds.slice(1), clashes: [] };
  let costs = byGlyph;
  let margins = search(table, kinds, costs, labels);
  const isSure = ({ cells }: Kind, index: number): boolean => {
    const label = labels[cells[0]];
    const cost = costs[index][label];
    // A hidden cell clashes with nothing, so it is where a kind ends up whose neighbours were misread.
    const asDigit = least(costs[index].slice(1, HIDDEN));
    const isForced = label >= HIDDEN && asDigit < Math.min(cost - 2, PLAIN);
    return (
      margins[index] >= MARGIN &&
      !isForced &&
      (cells.length > 1 || cost <= STRANGE || margins[index] >= DECISIVE)
    );
  };
  for (let round = 0; round < 2; round++) {
    const sure = range(LABELS).map((label) =>
      kinds.filter((kind, index) => labels[kind.cells[0]] === label && isSure(kind, index)),
    );
    costs = kinds.map((kind, index) => revisedCosts(kind, byGlyph[index], sure));
    margins = search(table, kinds, costs, labels);
  }
  const labelOf = ({ cells }: Kind): number => labels[cells[0]];
  const digits = kinds.filter((kind) => kind.shape && labelOf(kind) < HIDDEN);
  const unopened = blanksLike(digits, kinds).filter((kind) => labelOf(kind) === HIDDEN);
  // A skin has one hidden tile. A blank of another colour may be its flag or its zero, which the rules cannot tell.
  const covered = kinds.filter((kind) => !kind.shape && labelOf(kind) === HIDDEN);
  const usual = covered.find((kind) => margins[kinds.indexOf(kind)] >= DECISIVE);
  const unusual = covered.filter((kind) =>
    (usual ? [usual] : covered).some((other) => isOtherTile(kind, other)),
  );
  const clashes = clashesOf(table, labels, { flagsAreRight: false, zerosOpen: true });
  return {
    labels,
    legible: sum(
      digits
        .filter((kind) => byGlyph[kinds.indexOf(kind)][labelOf(kind)] < PLAIN)
        .map(({ cells }) => cells.length),
    ),
    doubtful: kinds.filter(
      (kind, index) => !isSure(kind, index) || unopened.includes(kind) || unusual.includes(kind),
    ),
    clashes: clashes.length > 0 ? clashes : deepClashesOf(table, labels),
  };
}
