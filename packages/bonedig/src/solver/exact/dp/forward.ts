import { withRoom } from "./buffers.ts";
import { layerSteps } from "./costs.ts";
import type { Fleets } from "./fleets.ts";
import { CHOICE, firstLayer, type Layer, LINK_SIZE, NEXT, NO_LINK, PASS, SOURCE } from "./layer.ts";
import type { ProfileIndex, Profiles } from "./profiles.ts";
import type { Stage, Stages } from "./stages.ts";

/** The forward pass, which builds each layer from the one before. It reuses scratch memory between layers. */
export class ForwardPass {
  private readonly stages: Stages;
  private readonly fleets: Fleets;
  private readonly profiles: Profiles;
  private firstLink = new Int32Array(0);
  private links = new Int32Array(0);
  private linksEnd = 0;
  private stateFleets = new Uint16Array(0);
  private stateCounts = new Float64Array(0);
  /** For each fleet, the last state that was made for it in this layer. */
  private readonly stateOf: Int32Array;

  constructor(stages: Stages, fleets: Fleets, profiles: Profiles) {
    this.stages = stages;
    this.fleets = fleets;
    this.profiles = profiles;
    this.stateOf = new Int32Array(fleets.count);
  }

  /** The layer before the first stage. */
  first(): Layer {
    return firstLayer(this.profiles.clear(), this.fleets.count - 1);
  }

  /** The layer that is one stage further on. */
  after(before: Layer): Layer {
    const stage = this.stages.at(before.passed);
    this.link(before, stage);
    const { profiles } = this;
    const firstState = new Int32Array(profiles.count + 1);
    const carried = this.carryCounts(before, stage, firstState);
    const stateCount = firstState[profiles.count];
    return {
      passed: before.passed + 1,
      profiles: profiles.copy(),
      firstLink: this.firstLink.slice(0, profiles.count),
      links: this.links.slice(0, this.linksEnd),
      firstState,
      fleets: this.stateFleets.slice(0, stateCount),
      counts: this.stateCounts.slice(0, stateCount),
      steps: layerSteps(this.linksEnd / LINK_SIZE, profiles.words, carried),
    };
  }

  /** Finds what each profile can become at a stage. */
  private link(before: Layer, { column, isBone, choices }: Stage): void {
    const { profiles } = this;
    const { kindBits } = this.fleets;
    const { firstState, fleets } = before;
    const sources = before.firstLink.length;
    const most = sources * (1 + choices.length);
    const widest = Math.max(1, ...choices.map(({ width }) => width));
    profiles.begin(before.profiles, most);
    this.firstLink = withRoom(this.firstLink, most).fill(NO_LINK, 0, most);
    this.links = withRoom(this.links, most * LINK_SIZE);
    this.linksEnd = 0;
    for (let source = 0; source < sources; source++) {
      const end = firstState[source + 1];
      if (firstState[source] === end) continue;
      const free = profiles.freeFrom(source, column, widest);
      // No choice comes too close to a found bone without covering it, so a blocked bone is under a line.
      if (free === 0 || !isBone) this.addLink(source, PASS, profiles.afterPassing(source, column));
      if (free === 0) continue;
      let kindsLeft = 0;
      for (let state = firstState[source]; state < end; state++) kindsLeft |= kindBits[fleets[state]];
      for (let index = 0; index < choices.length; index++) {
        const choice = choices[index];
        if (choice.width > free || (kindsLeft & (1 << choice.kind)) === 0) continue;
        this.addLink(source, index, profiles.afterChoice(source, choice));
      }
    }
  }

  private addLink(source: ProfileIndex, choice: number, target: ProfileIndex): void {
    const { links, firstLink, linksEnd: link } = this;
    links[link + SOURCE] = source;
    links[link + CHOICE] = choice;
    links[link + NEXT] = firstLink[target];
    firstLink[target] = link;
    this.linksEnd += LINK_SIZE;
  }

  /** Carries the counts along the links, and fills in `firstState`. Returns the number of counts carried. */
  private carryCounts(before: Layer, { choices }: Stage, firstState: Int32Array): number {
    const { links, firstLink, stateOf } = this;
    const { kindBits, bones, units, count: fleetCount } = this.fleets;
    const { firstState: firstBefore, fleets: fleetsBefore, counts: countsBefore } = before;
    const stagesAhead = this.stages.count - before.passed - 1;
    let { stateFleets: fleets, stateCounts: counts } = this;
    let stateCount = 0;
    let carried = 0;
    stateOf.fill(-1);
    for (let profile = 0; profile < firstState.length - 1; profile++) {
      const first = stateCount;
      if (first + fleetCount > counts.length) {
        fleets = this.stateFleets = withRoom(fleets, first + fleetCount);
        counts = this.stateCounts = withRoom(counts, first + fleetCount);
      }
      for (let link = firstLink[profile]; link !== NO_LINK; link = links[link + NEXT]) {
        const source = links[link + SOURCE];
        const choice = links[link + CHOICE];
        const needed = choice === PASS ? 0 : 1 << choices[choice].kind;
        const unit = choice === PASS ? 0 : units[choices[choice].kind];
        const end = firstBefore[source + 1];
        carried += end - firstBefore[source];
        for (let state = firstBefore[source]; state < end; state++) {
          if ((kindBits[fleetsBefore[state]] & needed) !== needed) continue;
          const fleet = fleetsBefore[state] - unit;
          if (stateOf[fleet] >= first) {
            counts[stateOf[fleet]] += countsBefore[state];
          } else if (bones[fleet] <= stagesAhead) {
            stateOf[fleet] = stateCount;
            fleets[stateCount] = fleet;
            counts[stateCount++] = countsBefore[state];
          }
        }
      }
      firstState[profile + 1] = stateCount;
    }
    return carried;
  }
}
