// The estimate lets lines and cells negotiate, a method known as belief propagation. Each kind of line spreads
// itself over its spots, in proportion to the welcome that their cells give it. An undug cell is less welcoming
// the more the other lines claim it. A found bone must be covered, so it is more welcoming the less they do.
// The rounds use only the four operations of arithmetic, which give the same bits on every machine.
import type { Budget } from "@digfield/grid/internal";
import { kindsOf } from "../model/kind.ts";
import { BONE, bonesLeft, countCells, EMPTY, impossible, type Site, UNDUG } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { roomFrom } from "../model/spot.ts";

const FEWEST_ROUNDS = 6;
const MOST_ROUNDS = 40;
/** The steps that one kind of line spends on one cell in one round. */
const CELL_STEPS = 40;
/** How near an unproven chance may come to 0 or 1. */
const DOUBT = 1e-4;
const TINY = 1e-9;

/** Estimates the odds. Throws `impossible-board` where a line or a found bone plainly has no place. */
export function estimateOdds(site: Site, budget: Budget): SiteOdds {
  const { size, cells } = site;
  const area = cells.length;
  const room = roomFrom(size, cells, (state) => state !== EMPTY);
  const kinds = kindsOf(site.lines).map((kind) => ({ ...kind, claims: new Float64Array(area) }));
  const reached = reachOf(site, room, kinds[kinds.length - 1].length);
  const buried = bonesLeft(site);
  const reachable = reached.filter((isReached, cell) => isReached && cells[cell] === UNDUG).length;
  const isStray = (state: number, cell: number): boolean => state === BONE && !reached[cell];
  const hasNoRoom = !room.some((longest) => longest >= kinds[0].length);
  if (hasNoRoom || buried > reachable || cells.some(isStray)) throw impossible(site);

  const roundSteps = CELL_STEPS * area * (kinds.length + 1);
  const rounds = Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, Math.floor(budget.steps / roundSteps)));
  budget.steps -= rounds * roundSteps;
  const claimed = new Float64Array(area);
  const welcome = new Float64Array(area);
  const cover = new Float64Array(area);
  const chances = new Array<number>(area).fill(0);
  const share = Math.max(TINY, countCells(site, BONE) / (buried + 1));
  for (let round = 0; round < rounds; round++) {
    for (const { length, copies, claims } of kinds) {
      // The product of a spot's welcomes must not overflow.
      const most = 1 << Math.min(30, Math.floor(960 / length));
      for (let cell = 0; cell < area; cell++) {
        const others = Math.max(0, claimed[cell] - claims[cell]);
        const wanted = cells[cell] !== BONE ? 1 / (1 + others) : round === 0 ? 1 + share : 1 / others;
        welcome[cell] = Math.max(1 / most, Math.min(most, wanted));
      }
      coverOf(size, room, length, welcome, cover);
      for (let cell = 0; cell < area; cell++) {
        const claim = cover[cell] / Math.max(TINY, 1 - cover[cell]) / welcome[cell];
        // Moving half way keeps the rounds from swinging.
        const change = round === 0 ? claim : (claim - claims[cell]) / 2;
        claims[cell] += change;
        claimed[cell] += copies * change;
        if (round > 0) chances[cell] += (copies * cover[cell]) / (rounds - 1);
      }
    }
  }
  for (let cell = 0; cell < area; cell++) {
    if (!reached[cell] || buried === 0) chances[cell] = 0;
    else chances[cell] = buried === reachable ? 1 : Math.max(DOUBT, Math.min(1 - DOUBT, chances[cell]));
  }
  return { layouts: null, chances };
}

/** Which cells the shortest line can reach. No line reaches the others. */
function reachOf({ size, cells }: Site, room: number[], length: number): boolean[] {
  const reached = cells.map(() => false);
  for (const [spot, longest] of room.entries()) {
    const step = spot < cells.length ? 1 : size;
    if (longest >= length)
      for (let bone = 0; bone < length; bone++) reached[(spot % cells.length) + bone * step] = true;
  }
  return reached;
}

/** The chance that one line covers each cell, if each spot is as likely as the product of its cells' welcomes. */
function coverOf(
  size: number,
  room: number[],
  length: number,
  welcome: Float64Array,
  cover: Float64Array,
): void {
  const weights = new Float64Array(size);
  let total = 0;
  cover.fill(0);
  for (let lane = 0; lane < 2 * size; lane++) {
    const step = lane < size ? 1 : size;
    const first = lane < size ? lane * size : lane - size;
    const turn = lane < size ? 0 : size * size;
    let product = 1;
    for (let offset = size - 1, cell = first + offset * step; offset >= 0; offset--, cell -= step) {
      if (offset + length < size) product /= welcome[cell + length * step];
      product *= welcome[cell];
      weights[offset] = room[turn + cell] >= length ? product : 0;
      total += weights[offset];
    }
    let window = 0;
    for (let offset = 0, cell = first; offset < size; offset++, cell += step) {
      window = Math.max(0, window - (offset >= length ? weights[offset - length] : 0)) + weights[offset];
      cover[cell] += window;
    }
  }
  for (let cell = 0; cell < cover.length; cell++) cover[cell] /= total;
}
