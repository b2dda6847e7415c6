import type { NeighbourTable } from "@digfield/grid";
import { least, range } from "../numbers.ts";
import { glyphCosts, revisedCosts } from "./costs.ts";
import type { Kind } from "./kinds.ts";
import { HIDDEN, LABELS } from "./label.ts";
import { clashesOf } from "./rules.ts";

/** The cost of a clue that no layout meets, and of one that is met only if a flag is wrong. */
const CLASH = 2.5;
const WRONG_FLAG = 1;

/** A label is sure if every other costs this much more. */
const MARGIN = 1;

/** The rules cannot choose a label that costs this much more than the cheapest. */
const OUT_OF_REACH = 9;

/** A few cells whose label costs more than this look like nothing known, as under a pointer. */
const STRANGE = 5.5;

const MOST_SWEEPS = 5;

export interface Labelling {
  /** Each cell's label. */
  labels: Uint8Array;
  /** The kinds whose label is in doubt. */
  doubtful: Kind[];
  /** The clues that no layout meets. */
  clashes: number[];
}

function ruleCost(table: NeighbourTable, labels: Uint8Array, zerosOpen: boolean): number {
  const count = (flagsAreRight: boolean): number =>
    clashesOf(table, labels, { flagsAreRight, zerosOpen }).length;
  const suspect = count(true);
  return suspect && WRONG_FLAG * suspect + CLASH * count(false);
}

/** Changes one kind's label at a time while that lowers the cost. It returns each kind's lead over its next label. */
function descend(
  table: NeighbourTable,
  kinds: Kind[],
  costs: number[][],
  labels: Uint8Array,
  zerosOpen = true,
): number[] {
  const margins = kinds.map(() => 0);
  let current = ruleCost(table, labels, zerosOpen);
  for (let sweep = 0, changed = true; changed && sweep < MOST_SWEEPS; sweep++) {
    changed = false;
    for (const [index, { cells }] of kinds.entries()) {
      const held = labels[cells[0]];
      const own = costs[index];
      const reach = Math.min(least(own) + OUT_OF_REACH + cells.length / 4, own[held] + current + MARGIN);
      const totals = own.map((cost, label) => {
        if (label === held) return cost + current;
        if (cost > reach) return Number.POSITIVE_INFINITY;
        for (const cell of cells) labels[cell] = label;
        return cost + ruleCost(table, labels, zerosOpen);
      });
      const best = totals.indexOf(least(totals));
      for (const cell of cells) labels[cell] = best;
      margins[index] = least(totals.filter((_, label) => label !== best)) - totals[best];
      current = totals[best] - own[best];
      changed ||= best !== held;
    }
  }
  return margins;
}

/** Chooses the labels that cost least, by looks and by the rules together. */
export function chooseLabels(kinds: Kind[], table: NeighbourTable): Labelling {
  const byGlyph = kinds.map(glyphCosts);
  const labels = new Uint8Array(table.size);
  // Blanks start as hidden, which clashes with no clue.
  for (const [index, { cells, shape }] of kinds.entries())
    for (const cell of cells) labels[cell] = shape ? byGlyph[index].indexOf(least(byGlyph[index])) : HIDDEN;
  // Without a glyph nothing is open, as a zero would have opened a clue.
  if (kinds.every(({ shape }) => !shape)) return { labels, doubtful: kinds.slice(1), clashes: [] };
  let costs = byGlyph;
  // Two kinds of zero that touch could not change one at a time under the full rules.
  descend(table, kinds, costs, labels, false);
  let margins = descend(table, kinds, costs, labels);
  const isSure = ({ cells }: Kind, index: number): boolean =>
    margins[index] >= MARGIN && (cells.length > 2 || costs[index][labels[cells[0]]] <= STRANGE);
  for (let round = 0; round < 2; round++) {
    const sure = range(LABELS).map((label) =>
      kinds.filter((kind, index) => labels[kind.cells[0]] === label && isSure(kind, index)),
    );
    costs = kinds.map((kind, index) => revisedCosts(kind, byGlyph[index], sure));
    margins = descend(table, kinds, costs, labels);
  }
  return {
    labels,
    doubtful: kinds.filter((kind, index) => !isSure(kind, index)),
    clashes: clashesOf(table, labels, { flagsAreRight: false, zerosOpen: true }),
  };
}
