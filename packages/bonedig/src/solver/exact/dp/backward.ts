import { withRoom } from "./buffers.ts";
import type { Fleets } from "./fleets.ts";
import { CHOICE, type Layer, NEXT, NO_LINK, PASS, SOURCE } from "./layer.ts";
import type { Stage } from "./stages.ts";

/**
 * The backward pass. It computes each state's completions: the number of ways to finish a layout from it. The number of
 * layouts that use a link is then the count before it times the completions after it.
 */
export class BackwardPass {
  private readonly fleets: Fleets;
  /** The completions of each state in the current layer. The last layer has one state. */
  private completions = Float64Array.of(1);
  private spare = new Float64Array(0);
  /** The completions of one profile, by fleet. It is all zeros between profiles. */
  private readonly completionsOf: Float64Array;

  constructor(fleets: Fleets) {
    this.fleets = fleets;
    this.completionsOf = new Float64Array(fleets.count);
  }

  /** Steps back over the stage between two layers, and returns the number of layouts that use each of its choices. */
  over(before: Layer, { choices }: Stage, after: Layer): Float64Array {
    const { completions, completionsOf } = this;
    const { kindBits, units } = this.fleets;
    const { firstLink, links, firstState, fleets } = after;
    const { firstState: firstBefore, fleets: fleetsBefore, counts } = before;
    const completionsBefore = withRoom(this.spare, counts.length).fill(0, 0, counts.length);
    const layouts = new Float64Array(choices.length);
    for (let profile = 0; profile < firstLink.length; profile++) {
      const first = firstState[profile];
      const end = firstState[profile + 1];
      for (let state = first; state < end; state++) completionsOf[fleets[state]] = completions[state];
      for (let link = firstLink[profile]; link !== NO_LINK; link = links[link + NEXT]) {
        const source = links[link + SOURCE];
        const choice = links[link + CHOICE];
        const needed = choice === PASS ? 0 : 1 << choices[choice].kind;
        const unit = choice === PASS ? 0 : units[choices[choice].kind];
        let through = 0;
        for (let state = firstBefore[source], last = firstBefore[source + 1]; state < last; state++) {
          const fleet = fleetsBefore[state];
          if ((kindBits[fleet] & needed) !== needed) continue;
          completionsBefore[state] += completionsOf[fleet - unit];
          through += counts[state] * completionsOf[fleet - unit];
        }
        if (choice !== PASS) layouts[choice] += through;
      }
      for (let state = first; state < end; state++) completionsOf[fleets[state]] = 0;
    }
    this.spare = completions;
    this.completions = completionsBefore;
    return layouts;
  }
}
