// A *cover* is a way to lay some of the lines so that every found bone is under one. This weighs all the covers as if
// lines could overlap on undug cells. Then all that matters of a part of a cover is which bones and which lines it has
// used, so the weights are a small table. A cover drawn from it never runs out of lines, and is nearly as likely as it
// should be.
import type { Budget } from "@digfield/common";
import { type Atlas, type Berth, type Berths, firstOf, stepOf } from "./atlas.ts";

/** The found bones are the bits of one number. */
export const MOST_FINDS = 30;

const STATE_STEPS = 1000;
const OPTION_STEPS = 40;

/** A way to cover the first bare bone. */
export interface Branch {
  berths: Berths;
  berth: Berth;
  /** The weight of this branch and of those before it. */
  upTo: number;
  /** The bones that it leaves bare, and the lines that it leaves. */
  bare: number;
  fleet: number;
  /** The fork that it leads to, once a draw has gone this way. */
  next: Fork | undefined;
}

/** A part of a cover, and how it can go on. */
export interface Fork {
  /** None, if the cover is complete. */
  branches: Branch[];
  /** The lines that a complete cover leaves loose, longest first. */
  left: Berths[];
}

/** A berth through a found bone, with its line's kind and all the bones that it covers. */
interface Option {
  kind: number;
  berth: Berth;
  bones: number;
}

/** The table of covers. A `fleet` is the lines that are left, as a number with one digit for each kind. */
export class Covers {
  private readonly kinds: { berths: Berths; copies: number; place: number }[] = [];
  /** For each find, the options in which it is the first bone. */
  private readonly options: Option[][];
  private readonly weights = new Map<number, Map<number, number>>();
  private readonly forks = new Map<string, Fork>();
  private readonly budget: Budget;
  private readonly allBones: number;
  private readonly allLines: number;

  constructor(atlas: Atlas, budget: Budget) {
    this.budget = budget;
    let place = 1;
    for (const berths of new Set(atlas.lines)) {
      const copies = atlas.lines.filter((line) => line === berths).length;
      this.kinds.push({ berths, copies, place });
      place *= copies + 1;
    }
    this.allLines = place - 1;
    this.allBones = 2 ** atlas.found.length - 1;
    this.options = atlas.found.map((_, find) =>
      this.kinds
        .flatMap(({ berths }, kind) =>
          berths.through(find).map((berth) => ({
            kind,
            berth,
            bones: bonesUnder(atlas, berth, berths.length),
          })),
        )
        .filter(({ bones }) => firstIn(bones) === find),
    );
  }

  /** Fills the table, and gives the first fork. Gives nothing if the budget runs out, or if there is no cover. */
  root(): Fork | undefined {
    const weight = this.weigh(this.allBones, this.allLines);
    return weight > 0 && this.budget.steps > 0 ? this.forkAt(this.allBones, this.allLines) : undefined;
  }

  /** The fork that a branch leads to. */
  follow(branch: Branch): Fork {
    branch.next ??= this.forkAt(branch.bare, branch.fleet);
    return branch.next;
  }

  private copiesIn(fleet: number, kind: number): number {
    const { place, copies } = this.kinds[kind];
    return ((fleet / place) | 0) % (copies + 1);
  }

  /** The layouts that go on from here, if overlaps on undug cells were allowed. */
  private weigh(bare: number, fleet: number): number {
    let byBare = this.weights.get(fleet);
    if (!byBare) {
      byBare = new Map();
      this.weights.set(fleet, byBare);
    }
    let weight = byBare.get(bare);
    if (weight !== undefined) return weight;
    if (this.budget.steps <= 0) return 0;
    weight = bare === 0 ? this.looseWays(fleet) : 0;
    const options = bare === 0 ? [] : this.options[firstIn(bare)];
    this.budget.steps -= STATE_STEPS + OPTION_STEPS * options.length;
    for (const { kind, bones } of options) {
      if ((bones & bare) === bones && this.copiesIn(fleet, kind) > 0) {
        weight += this.weigh(bare ^ bones, fleet - this.kinds[kind].place);
      }
    }
    byBare.set(bare, weight);
    return weight;
  }

  private looseWays(fleet: number): number {
    let ways = 1;
    for (const [kind, { berths }] of this.kinds.entries()) {
      for (let copy = this.copiesIn(fleet, kind); copy > 0; copy--) ways *= berths.loose.length / copy;
    }
    return ways;
  }

  private forkAt(bare: number, fleet: number): Fork {
    const key = `${bare} ${fleet}`;
    const known = this.forks.get(key);
    if (known) return known;
    const branches: Branch[] = [];
    let upTo = 0;
    for (const { kind, berth, bones } of bare === 0 ? [] : this.options[firstIn(bare)]) {
      if ((bones & bare) !== bones || this.copiesIn(fleet, kind) === 0) continue;
      const { berths, place } = this.kinds[kind];
      const weight = this.weigh(bare ^ bones, fleet - place);
      upTo += weight;
      if (weight > 0)
        branches.push({ berths, berth, upTo, bare: bare ^ bones, fleet: fleet - place, next: undefined });
    }
    const left = this.kinds.flatMap(({ berths }, kind) =>
      new Array<Berths>(bare === 0 ? this.copiesIn(fleet, kind) : 0).fill(berths),
    );
    const fork = { branches, left };
    this.forks.set(key, fork);
    return fork;
  }
}

function firstIn(bones: number): number {
  return 31 - Math.clz32(bones & -bones);
}

function bonesUnder(atlas: Atlas, berth: Berth, length: number): number {
  let bones = 0;
  for (let bone = 0; bone < length; bone++) {
    const find = atlas.findAt[firstOf(berth) + bone * stepOf(atlas, berth)];
    if (find >= 0) bones |= 1 << find;
  }
  return bones;
}
