import { withRoom } from "./buffers.ts";
import { layerSteps } from "./costs.ts";
import type { Fleets } from "./fleets.ts";
import { firstLayer, type Layer, LINK_SIZE, MOVE, NEXT, NO_LINK, PASS, SOURCE } from "./layer.ts";
import type { ProfileIndex, Profiles } from "./profiles.ts";
import type { Route, Stop } from "./route.ts";

/** Makes each layer from the one before. It keeps scratch memory between layers, and no results. */
export class Forward {
  private readonly route: Route;
  private readonly fleets: Fleets;
  private readonly profiles: Profiles;
  private firstLink = new Int32Array(0);
  private links = new Int32Array(0);
  private linksEnd = 0;
  private tallyFleets = new Uint16Array(0);
  private tallyWays = new Float64Array(0);
  /** For each fleet, the last tally that was made for it in this layer. */
  private readonly tallyOf: Int32Array;

  constructor(route: Route, fleets: Fleets, profiles: Profiles) {
    this.route = route;
    this.fleets = fleets;
    this.profiles = profiles;
    this.tallyOf = new Int32Array(fleets.count);
  }

  /** The layer before the first stop. */
  first(): Layer {
    return firstLayer(this.profiles.clear(), this.fleets.count - 1);
  }

  /** The layer that is one stop further on. */
  after(before: Layer): Layer {
    const stop = this.route.stop(before.passed);
    this.link(before, stop);
    const { profiles } = this;
    const firstTally = new Int32Array(profiles.count + 1);
    const carried = this.tally(before, stop, firstTally);
    const tallies = firstTally[profiles.count];
    return {
      passed: before.passed + 1,
      profiles: profiles.all().slice(),
      firstLink: this.firstLink.slice(0, profiles.count),
      links: this.links.slice(0, this.linksEnd),
      firstTally,
      fleets: this.tallyFleets.slice(0, tallies),
      ways: this.tallyWays.slice(0, tallies),
      steps: layerSteps(this.linksEnd / LINK_SIZE, profiles.words, carried),
    };
  }

  /** Finds what each profile can become at a stop. */
  private link(before: Layer, { column, isBone, moves }: Stop): void {
    const { profiles } = this;
    const { kindBits } = this.fleets;
    const { firstTally, fleets } = before;
    const sources = before.firstLink.length;
    const most = sources * (1 + moves.length);
    const widest = Math.max(1, ...moves.map(({ width }) => width));
    profiles.begin(before.profiles, most);
    this.firstLink = withRoom(this.firstLink, most).fill(NO_LINK, 0, most);
    this.links = withRoom(this.links, most * LINK_SIZE);
    this.linksEnd = 0;
    for (let source = 0; source < sources; source++) {
      const end = firstTally[source + 1];
      if (firstTally[source] === end) continue;
      const free = profiles.freeFrom(source, column, widest);
      // No move comes too close to a found bone, so one that is blocked is under a line.
      if (free === 0 || !isBone) this.addLink(source, PASS, profiles.afterPassing(source, column));
      if (free === 0) continue;
      let kindsLeft = 0;
      for (let tally = firstTally[source]; tally < end; tally++) kindsLeft |= kindBits[fleets[tally]];
      for (let index = 0; index < moves.length; index++) {
        const move = moves[index];
        if (move.width > free || (kindsLeft & (1 << move.kind)) === 0) continue;
        this.addLink(source, index, profiles.afterMove(source, move));
      }
    }
  }

  private addLink(source: ProfileIndex, move: number, target: ProfileIndex): void {
    const { links, firstLink, linksEnd: link } = this;
    links[link + SOURCE] = source;
    links[link + MOVE] = move;
    links[link + NEXT] = firstLink[target];
    firstLink[target] = link;
    this.linksEnd += LINK_SIZE;
  }

  /** Carries the tallies along the links, fills in where each profile's start, and says how many it carried. */
  private tally(before: Layer, { moves }: Stop, firstTally: Int32Array): number {
    const { links, firstLink, tallyOf } = this;
    const { kindBits, bones, units, count: fleetCount } = this.fleets;
    const { firstTally: firstBefore, fleets: fleetsBefore, ways: waysBefore } = before;
    const stopsAhead = this.route.cells.length - before.passed - 1;
    let { tallyFleets: fleets, tallyWays: ways } = this;
    let tallies = 0;
    let carried = 0;
    tallyOf.fill(-1);
    for (let profile = 0; profile < firstTally.length - 1; profile++) {
      const first = tallies;
      if (first + fleetCount > ways.length) {
        fleets = this.tallyFleets = withRoom(fleets, first + fleetCount);
        ways = this.tallyWays = withRoom(ways, first + fleetCount);
      }
      for (let link = firstLink[profile]; link !== NO_LINK; link = links[link + NEXT]) {
        const source = links[link + SOURCE];
        const move = links[link + MOVE];
        const needed = move === PASS ? 0 : 1 << moves[move].kind;
        const unit = move === PASS ? 0 : units[moves[move].kind];
        const end = firstBefore[source + 1];
        carried += end - firstBefore[source];
        for (let tally = firstBefore[source]; tally < end; tally++) {
          if ((kindBits[fleetsBefore[tally]] & needed) !== needed) continue;
          const fleet = fleetsBefore[tally] - unit;
          if (tallyOf[fleet] >= first) {
            ways[tallyOf[fleet]] += waysBefore[tally];
          } else if (bones[fleet] <= stopsAhead) {
            tallyOf[fleet] = tallies;
            fleets[tallies] = fleet;
            ways[tallies++] = waysBefore[tally];
          }
        }
      }
      firstTally[profile + 1] = tallies;
    }
    return carried;
  }
}
