import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import type { Strip } from "../../layout.ts";
import type { Site } from "../model/site.ts";
import type { Ways } from "./loose.ts";

/** Picking a placement costs about as much as claiming this many cells. */
const PICK_STEPS = 12;
const BITS = 2 ** 26;

/** Draws the layouts that fit a site, by drawing loose layouts until one has no clash. */
export class FittingLayouts {
  private readonly all: Ways;
  private readonly random: Random;
  private readonly size: number;
  private readonly margin: number;
  /** By cell: the last try that claimed it. A line claims its own cells, and those around it if lines may not touch. */
  private readonly claimedIn: Int32Array;
  private readonly strips: Strip[] = [];
  private laid = 0;
  private attempt = 0;

  constructor(all: Ways, { size, touching }: Site, random: Random) {
    this.all = all;
    this.random = random;
    this.size = size;
    this.margin = touching ? 0 : 1;
    this.claimedIn = new Int32Array(size * size);
  }

  /**
   * A layout, or nothing if the budget runs out. A clash starts the whole layout again, as moving only the line that
   * clashed would not be uniform.
   */
  draw(budget: Budget): Strip[] | undefined {
    this.claimedIn.fill(0);
    for (this.attempt = 1; budget.steps > 0; this.attempt++) {
      this.laid = 0;
      if (this.layAll(budget)) return this.strips.slice(0, this.laid);
    }
    return undefined;
  }

  private layAll(budget: Budget): boolean {
    const { random } = this;
    let ways = this.all;
    while (ways.covers.length > 0) {
      const { strip, rest } = coverOf(ways, random);
      budget.steps -= 2 * PICK_STEPS;
      if (!this.lay(strip, budget)) return false;
      ways = rest;
    }
    for (const strips of ways.free) if (!this.lay(strips[random.below(strips.length)], budget)) return false;
    return true;
  }

  private lay(strip: Strip, budget: Budget): boolean {
    const { claimedIn, attempt, size, margin } = this;
    const { start, step, length } = strip;
    budget.steps -= PICK_STEPS + (1 + 2 * margin) * (length + 2 * margin);
    const last = start + (length - 1) * step;
    for (let cell = start; cell <= last; cell += step) if (claimedIn[cell] === attempt) return false;
    const top = (start / size) | 0;
    const left = start - top * size;
    const bottom = Math.min((step === 1 ? top : top + length - 1) + margin, size - 1);
    const right = Math.min((step === 1 ? left + length - 1 : left) + margin, size - 1);
    for (let row = Math.max(top - margin, 0); row <= bottom; row++) {
      for (let column = Math.max(left - margin, 0); column <= right; column++)
        claimedIn[row * size + column] = attempt;
    }
    this.strips[this.laid++] = strip;
    return true;
  }
}

/** One of the covers, as likely as the loose layouts that have it. */
function coverOf({ covers, weight }: Ways, random: Random): Ways["covers"][number] {
  const drawn = (weight * (random.below(BITS) * BITS + random.below(BITS))) / BITS ** 2;
  let index = 0;
  while (index < covers.length - 1 && covers[index].upTo <= drawn) index++;
  return covers[index];
}
