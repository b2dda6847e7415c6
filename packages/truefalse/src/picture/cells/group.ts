import { quantile } from "../numbers.ts";
import { CENTRE, distance, type Look, lookOf, partDistance, SAME } from "./look.ts";

/** Cells that look the same, and their mean, which has less noise than any of them. */
export interface Group {
  cells: number[];
  look: Look;
}

/** Far more looks than any skin has, even on a gradient and as a JPEG. */
const MOST_GROUPS = 300;

/** Puts each cell with the nearest centre that looks the same, or makes it a centre. */
function assign(looks: Look[], cells: number[], centres: Look[]): number[][] {
  const members = centres.map((): number[] => []);
  for (const cell of cells) {
    let nearest = centres.length;
    let limit = SAME;
    for (const [index, centre] of centres.entries()) {
      const apart = distance(looks[cell], centre, limit);
      if (apart < limit) [nearest, limit] = [index, apart];
    }
    if (nearest === MOST_GROUPS) return [];
    centres[nearest] ??= looks[cell];
    members[nearest] ??= [];
    members[nearest].push(cell);
  }
  return members.filter(({ length }) => length > 0);
}

function meanOf(looks: Look[], cells: number[]): Look {
  const mean = new Float32Array(looks[0].patch.length);
  for (const cell of cells) {
    const { patch } = looks[cell];
    for (let at = 0; at < mean.length; at++) mean[at] += patch[at] / cells.length;
  }
  return lookOf(mean);
}

/** Splits a group in two, again and again, while the halves' means differ: small digits in one colour are close. */
function bisected(looks: Look[], cells: number[]): number[][] {
  if (cells.length < 4) return [cells];
  const furthestFrom = (look: Look): Look => {
    const distances = cells.map((cell) => partDistance(looks[cell], look, CENTRE));
    return looks[cells[distances.indexOf(quantile(distances, 1))]];
  };
  const first = furthestFrom(meanOf(looks, cells));
  let means = [first, furthestFrom(first)];
  let halves: number[][] = [];
  for (let round = 0; round < 2; round++) {
    halves = [[], []];
    for (const cell of cells)
      halves[
        Number(partDistance(looks[cell], means[1], CENTRE) < partDistance(looks[cell], means[0], CENTRE))
      ].push(cell);
    if (halves.some(({ length }) => length < 2)) return [cells];
    means = halves.map((half) => meanOf(looks, half));
  }
  return partDistance(means[0], means[1], CENTRE) > 0.7 * SAME
    ? halves.flatMap((half) => bisected(looks, half))
    : [cells];
}

/** Splits off the cells that are much further from the mean than most are, such as a rare digit in faint ink. */
function withoutOutliers(looks: Look[], cells: number[]): number[][] {
  const mean = meanOf(looks, cells);
  const distances = cells.map((cell) => partDistance(looks[cell], mean, CENTRE));
  const limit = Math.max(0.55 * SAME, 2.5 * quantile(distances, 0.5));
  const outliers = cells.filter((_, index) => distances[index] > limit);
  return [cells.filter((_, index) => distances[index] <= limit), ...outliers.map((cell) => [cell])];
}

/**
 * Groups the cells, largest group first, or gives no groups if hardly any look alike. It errs towards too many, as two
 * groups can get one label but one group cannot get two.
 */
export function groupLooks(looks: Look[]): Group[] {
  const all = [...looks.keys()];
  const means = assign(looks, all, [])
    .filter(({ length }) => length > 1)
    .map((cells) => meanOf(looks, cells));
  return assign(looks, all, means)
    .flatMap((cells) => bisected(looks, cells))
    .flatMap((cells) => withoutOutliers(looks, cells))
    .map((cells) => ({ cells, look: meanOf(looks, cells) }))
    .sort((a, b) => b.cells.length - a.cells.length);
}
