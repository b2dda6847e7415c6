// A chain wanders among the layouts that fit, and in the long run spends as long in each as in any other. It is the
// Metropolis-Hastings method, with two moves: a regrowth, and a *hop*, which sends a loose line to any loose berth.
import { type Atlas, type Berth, findsOf, firstOf, stepOf } from "./atlas.ts";
import type { Dice } from "./dice.ts";
import { Draft, NONE, SQUARE_STEPS } from "./draft.ts";
import type { Sampler } from "./poll.ts";
import { Regrowth } from "./regrowth.ts";

const HOP_STEPS = 100;

/** One walk among the layouts, and its record of where the lines have been. */
export class Chain implements Sampler {
  readonly draft: Draft;
  private readonly atlas: Atlas;
  private readonly dice: Dice;
  private readonly regrowth: Regrowth;
  /** The rounds since the record began. */
  private clock = 0;
  /** When each line was last entered in the record. */
  private readonly since: Float64Array;
  /** For each square, the rounds during which a line lay on it. */
  private readonly dwell: Float64Array;
  private steps = 0;

  constructor(atlas: Atlas, dice: Dice) {
    this.atlas = atlas;
    this.dice = dice;
    this.draft = new Draft(atlas);
    this.since = new Float64Array(atlas.lines.length);
    this.dwell = new Float64Array(atlas.findAt.length);
    this.regrowth = new Regrowth(this.draft, dice);
  }

  /** Tries so many rounds of moves, on a draft that is a whole layout. Returns the steps that they took. */
  run(rounds: number): number {
    const { lines, found } = this.atlas;
    const regrowths = Math.min(found.length, lines.length);
    this.steps = 0;
    for (let round = 0; round < rounds; round++) {
      this.clock++;
      for (let line = 0; line < lines.length; line++) this.hop(line);
      for (let move = 0; move < regrowths; move++) this.regrow();
    }
    return this.steps;
  }

  /** Drops the record so far, which still bears the mark of the first layout. */
  forget(): void {
    this.clock = 0;
    this.since.fill(0);
    this.dwell.fill(0);
  }

  /** Counts the draft as it stands for one more round. */
  rest(): void {
    this.clock++;
  }

  /** Writes the share of the rounds in which each square was covered. */
  readShares(shares: Float64Array): void {
    for (const [line, berth] of this.draft.berths.entries()) if (berth !== NONE) this.record(line, berth);
    for (let square = 0; square < shares.length; square++) shares[square] = this.dwell[square] / this.clock;
  }

  private record(line: number, berth: Berth): void {
    const { atlas, dwell } = this;
    const time = this.clock - this.since[line];
    this.since[line] = this.clock;
    const step = stepOf(atlas, berth);
    let square: number = firstOf(berth);
    for (let left = atlas.lines[line].length; left > 0; left--, square += step) dwell[square] += time;
  }

  private hop(line: number): void {
    const { draft } = this;
    const old = draft.berths[line];
    if (findsOf(old) > 0) return;
    const { loose, length } = this.atlas.lines[line];
    const berth = loose[this.dice.below(loose.length)];
    this.steps += HOP_STEPS + SQUARE_STEPS * length;
    if (!draft.fits(line, berth)) return;
    this.steps += 3 * SQUARE_STEPS * length;
    this.record(line, old);
    draft.lift(line);
    draft.lay(line, berth);
  }

  private regrow(): void {
    const { regrowth } = this;
    if (regrowth.attempt()) {
      for (let member = 0; member < regrowth.crewSize; member++)
        this.record(regrowth.crew[member], regrowth.before[member]);
    }
    this.steps += regrowth.steps;
  }
}
