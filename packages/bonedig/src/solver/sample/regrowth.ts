// A regrowth lifts a few lines around a found bone, its *crew*, and lays them again, bare bones first. The change is
// kept as often as the way back is likely beside the way there, as in configurational-bias Monte Carlo.
import { type Atlas, type Find, findsOf, firstOf, stepOf } from "./atlas.ts";
import type { Dice } from "./dice.ts";
import { type Draft, NONE, SQUARE_STEPS } from "./draft.ts";

/** How many lines a regrowth lifts: any one of these. */
const CREW_SIZES = [1, 2, 2, 2, 2, 3, 3, 4];
/** A regrowth favours a berth by this factor for each bone that it covers. It changes the speed, and not the odds. */
const PULL = 4;
const PULLS = new Float64Array(128).fill(1);
for (let finds = 1; finds < PULLS.length; finds++) PULLS[finds] = PULLS[finds - 1] * PULL;

const REGROW_STEPS = 700;

/** The move that changes which lines cover the found bones, and how. */
export class Regrowth {
  /** The steps that the last attempt took. */
  steps = 0;
  private readonly atlas: Atlas;
  private readonly draft: Draft;
  private readonly dice: Dice;
  /** The lines that the last attempt lifted: the first `crewSize` of these. */
  readonly crew = new Int32Array(Math.max(...CREW_SIZES));
  crewSize = 0;
  /** Where each of the crew lay. */
  readonly before = new Int32Array(this.crew.length);
  private readonly after = new Int32Array(this.crew.length);
  /** The found bones that were under the crew. */
  private readonly bared: Int32Array;
  private baredCount = 0;
  /** The ways to cover one bone, each as a member of the crew and a berth. */
  private readonly choices: Int32Array;
  private readonly weights: Float64Array;

  constructor(draft: Draft, dice: Dice) {
    const { atlas } = draft;
    this.atlas = atlas;
    this.draft = draft;
    this.dice = dice;
    const most = this.crew.length * atlas.lines[0].length;
    this.bared = new Int32Array(most);
    this.choices = new Int32Array(4 * most);
    this.weights = new Float64Array(2 * most);
  }

  /** Tries one regrowth, and says whether the draft changed. */
  attempt(): boolean {
    const { draft, dice, before, after } = this;
    const { found, mates, lines } = this.atlas;
    const find = dice.below(found.length);
    const size = Math.min(lines.length, CREW_SIZES[dice.below(CREW_SIZES.length)]);
    const mate = size > 1 ? mates[find][dice.below(mates[find].length)] : find;
    const wasShared = this.pickCrew(find, mate, size);
    this.steps = REGROW_STEPS * size;

    this.liftCrew();
    const forth = this.layCrew(after, before, false);
    const isShared = draft.owners[found[find]] === draft.owners[found[mate]];
    let isSame = forth > 0;
    for (let member = 0; member < size; member++) isSame &&= before[member] === after[member];
    if (isSame) return false;
    this.liftCrew();
    if (forth === 0) {
      this.putCrew(before);
      return false;
    }
    let back = this.layCrew(before, after, true);
    // Where one line covers both bones, one more of the crew was drawn by lot, so this crew was that much less likely.
    if (isShared !== wasShared)
      back *= isShared ? (size - 1) / (lines.length - 1) : (lines.length - 1) / (size - 1);
    if (dice.fraction() * forth >= back) return false;
    this.liftCrew();
    this.putCrew(after);
    return true;
  }

  /** Picks the lines on two bones, and others by lot, and lists the bones under them. Says if one line has both. */
  private pickCrew(find: Find, mate: Find, size: number): boolean {
    const { atlas, crew, bared } = this;
    const { owners, berths } = this.draft;
    const first = owners[atlas.found[find]];
    const second = owners[atlas.found[mate]];
    crew[0] = first;
    crew[1] = second;
    for (let picked = first === second ? 1 : 2; picked < size; ) {
      crew[picked] = this.dice.below(berths.length);
      let twin = 0;
      while (crew[twin] !== crew[picked]) twin++;
      if (twin === picked) picked++;
    }
    let count = 0;
    for (let member = 0; member < size; member++) {
      const berth = berths[crew[member]];
      this.before[member] = berth;
      const step = stepOf(atlas, berth);
      for (let square: number = firstOf(berth), end = count + findsOf(berth); count < end; square += step) {
        if (atlas.findAt[square] >= 0) bared[count++] = atlas.findAt[square];
      }
    }
    this.crewSize = size;
    this.baredCount = count;
    return first === second;
  }

  private liftCrew(): void {
    for (let member = 0; member < this.crewSize; member++) this.draft.lift(this.crew[member]);
  }

  private putCrew(berths: Int32Array): void {
    for (let member = 0; member < this.crewSize; member++) this.draft.lay(this.crew[member], berths[member]);
  }

  /**
   * Lays the lifted crew, who came `from` some berths, and returns the chance of the choices made, or 0 at a dead end.
   * It writes those choices in `to`. To `retrace` is to follow the ones that are there instead, to learn their chance.
   */
  private layCrew(to: Int32Array, from: Int32Array, retrace: boolean): number {
    const { draft, dice, crew, crewSize, choices, weights } = this;
    const { lines, found } = this.atlas;
    let chance = 1;
    let room = 0;
    for (let member = 0; member < crewSize; member++) room += lines[crew[member]].length;
    for (let bare = this.baredCount; bare > 0; ) {
      let find = found.length;
      for (let index = 0; index < this.baredCount; index++) {
        if (this.bared[index] < find && draft.owners[found[this.bared[index]]] === NONE)
          find = this.bared[index];
      }
      let count = 0;
      let total = 0;
      let chosen = 0;
      for (let member = 0; member < crewSize; member++) {
        const line = crew[member];
        if (draft.berths[line] !== NONE) continue;
        const { through, loose, length } = lines[line];
        const berths = through(find);
        this.steps += berths.length * (30 + SQUARE_STEPS * length);
        for (let index = 0; index < berths.length; index++) {
          const berth = berths[index];
          const finds = findsOf(berth);
          if (finds > bare || bare - finds > room - length || !draft.fits(line, berth)) continue;
          if (retrace && berth === to[member]) chosen = count;
          choices[2 * count] = member;
          choices[2 * count + 1] = berth;
          weights[count] = PULLS[finds] / (loose.length + 1);
          total += weights[count++];
        }
      }
      if (count === 0) return 0;
      if (!retrace) {
        for (let rest = dice.fraction() * total; chosen < count - 1 && rest >= weights[chosen]; chosen++) {
          rest -= weights[chosen];
        }
      }
      const member = choices[2 * chosen];
      to[member] = choices[2 * chosen + 1];
      draft.lay(crew[member], to[member]);
      chance *= weights[chosen] / total;
      bare -= findsOf(to[member]);
      room -= lines[crew[member]].length;
    }
    for (let member = 0; member < crewSize; member++) {
      const line = crew[member];
      if (draft.berths[line] !== NONE) continue;
      const { loose } = lines[line];
      // A line that was loose, and still is, stays where it was.
      if (findsOf(from[member]) === 0) to[member] = from[member];
      else {
        if (loose.length === 0) return 0;
        if (!retrace) to[member] = loose[dice.below(loose.length)];
        chance /= loose.length;
      }
      if (!draft.fits(line, to[member])) return 0;
      draft.lay(line, to[member]);
    }
    return chance;
  }
}
