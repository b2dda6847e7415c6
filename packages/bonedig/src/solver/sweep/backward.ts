import { withRoom } from "./buffers.ts";
import type { Fleets } from "./fleets.ts";
import { type Layer, MOVE, NEXT, NO_LINK, PASS, SOURCE } from "./layer.ts";
import type { Stop } from "./route.ts";

/**
 * Goes back from the last layer, and works out each tally's endings: the ways to finish a layout from there. The
 * layouts that use a link are then the ways before it times the endings after it.
 */
export class Backward {
  private readonly fleets: Fleets;
  /** The endings of each tally in the layer that it has come back to. The last layer has one tally. */
  private endings = Float64Array.of(1);
  private spare = new Float64Array(0);
  /** The endings of one profile, by fleet. It is all zeros between profiles. */
  private readonly endingsOf: Float64Array;

  constructor(fleets: Fleets) {
    this.fleets = fleets;
    this.endingsOf = new Float64Array(fleets.count);
  }

  /** Goes back over the stop between two layers, and gives the layouts that use each of its moves. */
  over(before: Layer, { moves }: Stop, after: Layer): Float64Array {
    const { endings, endingsOf } = this;
    const { kindBits, units } = this.fleets;
    const { firstLink, links, firstTally, fleets } = after;
    const { firstTally: firstBefore, fleets: fleetsBefore, ways } = before;
    const endingsBefore = withRoom(this.spare, ways.length).fill(0, 0, ways.length);
    const layouts = new Float64Array(moves.length);
    for (let profile = 0; profile < firstLink.length; profile++) {
      const first = firstTally[profile];
      const end = firstTally[profile + 1];
      for (let tally = first; tally < end; tally++) endingsOf[fleets[tally]] = endings[tally];
      for (let link = firstLink[profile]; link !== NO_LINK; link = links[link + NEXT]) {
        const source = links[link + SOURCE];
        const move = links[link + MOVE];
        const needed = move === PASS ? 0 : 1 << moves[move].kind;
        const unit = move === PASS ? 0 : units[moves[move].kind];
        let through = 0;
        for (let tally = firstBefore[source], last = firstBefore[source + 1]; tally < last; tally++) {
          const fleet = fleetsBefore[tally];
          if ((kindBits[fleet] & needed) !== needed) continue;
          endingsBefore[tally] += endingsOf[fleet - unit];
          through += ways[tally] * endingsOf[fleet - unit];
        }
        if (move !== PASS) layouts[move] += through;
      }
      for (let tally = first; tally < end; tally++) endingsOf[fleets[tally]] = 0;
    }
    this.spare = endings;
    this.endings = endingsBefore;
    return layouts;
  }
}
