import type { Random } from "@digfield/grid";
import type { Strip } from "../../layout.ts";
import type { Placing, Ways } from "./loose.ts";

/** The cells that one layout's tries may look at or claim, which takes a second or two. */
const DRAW_STEPS = 400_000_000;
/** Picking a placing costs about as much as this many cells. */
const PICK_STEPS = 12;
const BITS = 2 ** 26;

/**
 * Draws loose layouts until one has no clash, or gives nothing if the steps run out. A clash starts the whole layout
 * again, as moving only the line that clashed would be uneven.
 */
export function fittingLayout(all: Ways, size: number, random: Random): Strip[] | undefined {
  /** By cell: the last try that claimed it. */
  const claimedIn = new Int32Array(size * size);
  const strips: Strip[] = [];
  let laid = 0;
  let attempt = 0;
  let steps = DRAW_STEPS;
  const lay = ({ strip, cells, claims }: Placing): boolean => {
    steps -= PICK_STEPS + claims.length;
    for (let index = 0; index < cells.length; index++) if (claimedIn[cells[index]] === attempt) return false;
    for (let index = 0; index < claims.length; index++) claimedIn[claims[index]] = attempt;
    strips[laid++] = strip;
    return true;
  };
  const layAll = (): boolean => {
    let ways = all;
    while (ways.covers.length > 0) {
      const { placing, rest } = coverOf(ways, random);
      if (!lay(placing)) return false;
      ways = rest;
    }
    for (const placings of ways.free) if (!lay(placings[random.below(placings.length)])) return false;
    return true;
  };
  while (steps > 0) {
    attempt++;
    laid = 0;
    if (layAll()) return strips;
  }
  return undefined;
}

/** One of the covers, as likely as the loose layouts that have it. */
function coverOf({ covers, weight }: Ways, random: Random): Ways["covers"][number] {
  const drawn = (weight * (random.below(BITS) * BITS + random.below(BITS))) / BITS ** 2;
  let index = 0;
  while (index < covers.length - 1 && covers[index].upTo <= drawn) index++;
  return covers[index];
}
