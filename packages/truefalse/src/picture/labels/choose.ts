import type { NeighbourTable } from "@digfield/grid";
import { least, range } from "../numbers.ts";
import { CLEAR_INK, firstCosts, PLAIN, revisedCosts } from "./costs.ts";
import { cellsIn, type Kind } from "./kinds.ts";
import { HIDDEN, LABELS } from "./label.ts";
import { deepClashesOf } from "./layout.ts";
import { blanksApart, flagsBesideZeros, kindsLikeOpenings, LARGE_OPENING } from "./openings.ts";
import { clashesOf } from "./rules.ts";
import { DECISIVE, search } from "./search.ts";
import { kindsIn, kindsUnlikeFlag, kindsUnlikeHidden, kindsUnlikeOpen } from "./suspects.ts";

/** A label is sure if every other costs this much more. */
const MARGIN = 1;

/** A lone cell whose label costs more than this looks like nothing known, as under a pointer. */
const STRANGE = 5.5;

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
  const openings = new Set<Kind>();
  for (let round = 0; round < 2; round++) {
    const sure = range(LABELS).map((label) =>
      kinds.filter((kind, index) => labels[kind.cells[0]] === label && isSure(kind, index)),
    );
    costs = kinds.map((kind, index) => revisedCosts(kind, byGlyph[index], sure));
    for (const kind of kindsLikeOpenings(table, kinds, labels))
      if (kind.ink.strength > CLEAR_INK) openings.add(kind);
    // Enough cells with a glyph that lie as zeros do are zeros, whatever the glyph is. Fewer end up in doubt.
    if (cellsIn([...openings]) >= LARGE_OPENING)
      for (const kind of openings) {
        const own = costs[kinds.indexOf(kind)];
        own[0] = least(own) - DECISIVE;
      }
    margins = search(table, kinds, costs, labels);
  }
  const labelled = kinds.map((kind, index) => {
    const label = labels[kind.cells[0]];
    return { kind, label, glyphCosts: byGlyph[index], isDecided: margins[index] >= DECISIVE };
  });
  const legible = labelled.filter(
    ({ kind, label, glyphCosts }) => kind.shape && label < HIDDEN && glyphCosts[label] < PLAIN,
  );
  const suspects = new Set([
    ...kindsUnlikeHidden(labelled),
    ...kindsUnlikeFlag(labelled),
    ...kindsUnlikeOpen(labelled),
    ...kindsLikeOpenings(table, kinds, labels),
    ...flagsBesideZeros(table, kinds, labels),
    ...blanksApart(table, kinds, labels),
  ]);
  const clashes = clashesOf(table, labels, { flagsAreRight: false, zerosOpen: true });
  return {
    labels,
    legible: cellsIn(kindsIn(legible)),
    doubtful: kinds.filter((kind, index) => !isSure(kind, index) || suspects.has(kind)),
    clashes: clashes.length > 0 ? clashes : deepClashesOf(table, labels),
  };
}
