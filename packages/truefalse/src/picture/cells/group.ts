import { distance, type Look, lookOf, SAME } from "./look.ts";

/** Cells that look the same, and their mean, which has less noise than any of them. */
export interface Group {
  cells: number[];
  look: Look;
}

/** Far more looks than any skin has, even on a gradient and as a JPEG. */
const MOST_GROUPS = 300;

function assign(looks: Look[], centres: Look[]): Group[] | undefined {
  const groups = centres.map((look): Group => ({ cells: [], look }));
  for (const [cell, look] of looks.entries()) {
    let nearest: Group | undefined;
    let limit = SAME;
    for (const group of groups) {
      const apart = distance(look, group.look, limit);
      if (apart < limit) [nearest, limit] = [group, apart];
    }
    if (nearest) nearest.cells.push(cell);
    else if (groups.push({ cells: [cell], look }) > MOST_GROUPS) return undefined;
  }
  return groups
    .filter(({ cells }) => cells.length > 0)
    .map(({ cells }) => ({ cells, look: meanOf(cells.map((cell) => looks[cell])) }));
}

function meanOf(looks: Look[]): Look {
  const mean = new Float32Array(looks[0].patch.length);
  for (const { patch } of looks)
    for (let at = 0; at < mean.length; at++) mean[at] += patch[at] / looks.length;
  return lookOf(mean);
}

/**
 * Groups the cells, largest group first, or gives up if hardly any look alike. It errs towards too many groups, as two
 * groups can get one label but one group cannot get two. A cell that is far from every mean is a group of its own.
 */
export function groupLooks(looks: Look[]): Group[] | undefined {
  const rough = assign(looks, []);
  const groups =
    rough &&
    assign(
      looks,
      rough.filter(({ cells }) => cells.length > 1).map(({ look }) => look),
    );
  return groups?.sort((a, b) => b.cells.length - a.cells.length);
}
