import { type Budget, POSITION_STEPS, pluralize, seedText, VectorEnvironment } from "@digfield/common";
import { DigfieldError, Random } from "@digfield/grid";
import { bury } from "../deal/bury.ts";
import { dropSteps } from "../deal/costs.ts";
import { rearrange } from "../deal/rearrange.ts";
import { dealHiddenState } from "../hidden-state.ts";
import type { Placement } from "../layout.ts";
import { nounsOf } from "../nouns.ts";
import { bonesIn, type YardOptions } from "../options.ts";
import type { Rules } from "../rules.ts";
import { isUsualGame } from "../solver/advice/game-bound.ts";
import { analyze, analyzeWithin } from "../solver/analyze.ts";
import { Yard } from "../yard.ts";

const SEEN_EMPTY = 0;
const SEEN_BONE = 1;
const SEEN_SUNK = 2;

/** A seed must keep its board, so this number and the order of the random draws must never change. */
const UNIFORM_TRIES = 200_000;
/**
 * The first deals of a batch share one work limit, so that a batch with slow deals is refused early. They show that a
 * deal is cheap. No later deal is refused, because a step must not fail halfway.
 */
const TRIAL_DEALS = 64;
const TRIAL_STEPS = 400_000_000;

/**
 * What each custom game adds to the budget of one `odds` call, so that one hard position cannot starve the others.
 * With much less, an estimate is too rough to use.
 */
const ODDS_STEPS_PER_CELL = 100_000;
const MAX_ODDS_STEPS_PER_GAME = POSITION_STEPS / 8;

/** The rules of {@link Yard}, for many games in flat arrays. */
export class YardEnvironment extends VectorEnvironment {
  private readonly rules: Rules;
  private readonly lengths: number[];
  /** The indices of the lines, longest first. In this order a failing attempt fails soonest. */
  private readonly order: number[];
  private readonly bones: number;
  /** For each cell, the index of the line on it plus 1, or 0 if it is empty. */
  private readonly owners: Uint8Array;
  // These four have an item for each line of each game.
  private readonly tops: Uint8Array;
  private readonly lefts: Uint8Array;
  private readonly downs: Uint8Array;
  private readonly unfound: Uint8Array;
  private readonly bonesLeft: Int32Array;
  /** A layout that is known to fit, for a yard so crowded that a search can give up. */
  private readonly fallback: Placement[];
  private readonly budget = { steps: TRIAL_STEPS };
  private trialDeals: number;
  /** The odds of a yard with no digs. They are the slowest to compute, and every game needs them. */
  private undugChances: (number | null)[][] | undefined;

  constructor(games: number, options: YardOptions) {
    const seed = seedText(options.seed);
    const { layout, rules } = dealHiddenState({ ...options, seed });
    const lines = layout.lines.map((line) => line.length);
    super(games, layout.size, layout.size, seed);
    this.rules = rules;
    this.lengths = lines;
    this.order = [...lines.keys()].sort((a, b) => lines[b] - lines[a]);
    this.bones = bonesIn(lines);
    this.owners = new Uint8Array(games * this.cells);
    this.tops = new Uint8Array(games * lines.length);
    this.lefts = new Uint8Array(games * lines.length);
    this.downs = new Uint8Array(games * lines.length);
    this.unfound = new Uint8Array(games * lines.length);
    this.bonesLeft = new Int32Array(games);
    this.fallback = layout.lines;
    this.trialDeals = Math.min(games, TRIAL_DEALS);
    this.begin();
  }

  /** Returns one game as an immutable {@link Yard}. */
  yard(game: number): Yard {
    const size = this.rows;
    const lines = this.lengths.map((length, line): Placement => {
      const at = game * this.lengths.length + line;
      return { start: this.tops[at] * size + this.lefts[at], step: this.downs[at] ? size : 1, length };
    });
    return Yard.replay({ layout: { size, lines }, rules: this.rules, seed: undefined }, this.movesOf(game));
  }

  protected override describeRules(): string {
    return `lines ${this.lengths}, touching ${this.rules.touching}, announce ${this.rules.announce}`;
  }

  protected override deal(game: number): void {
    const { lengths, owners, cells } = this;
    if (this.trialDeals > 0) this.checkTrial(game);
    if (!this.placeByRejection(game)) this.dealCrowded(game);
    owners.fill(0, game * cells, (game + 1) * cells);
    for (let line = 0; line < lengths.length; line++) {
      this.fillLine(owners, game, line, line + 1);
      this.unfound[game * lengths.length + line] = lengths[line];
    }
    this.bonesLeft[game] = this.bones;
  }

  protected override play(game: number, cell: number): number {
    const line = this.owners[game * this.cells + cell] - 1;
    this.observations[game * this.cells + cell] = line < 0 ? SEEN_EMPTY : SEEN_BONE;
    if (line < 0) return 0;
    if (--this.unfound[game * this.lengths.length + line] === 0 && this.rules.announce)
      this.fillLine(this.observations, game, line, SEEN_SUNK);
    if (--this.bonesLeft[game] === 0) this.status[game] = 1;
    return 1;
  }

  protected override chances(game: number, budget: Budget): (number | null)[][] {
    const view = this.yard(game).view();
    if (this.moveCounts[game] === 0) {
      this.undugChances ??= analyze(view).bone;
      return this.undugChances;
    }
    if (isUsualGame(view)) return analyze(view).bone;
    // An estimate may overrun its limit, and the next game must not pay for that.
    budget.steps =
      Math.max(budget.steps, 0) + Math.min(ODDS_STEPS_PER_CELL * this.cells, MAX_ODDS_STEPS_PER_GAME);
    return analyzeWithin(view, Math.min(budget.steps, POSITION_STEPS), budget).bone;
  }

  /** Throws if the deals before this game's have used up the work limit. */
  private checkTrial(game: number): void {
    this.trialDeals--;
    if (this.budget.steps > 0) return;
    const { board, line } = nounsOf(this.rules);
    throw new DigfieldError(
      "limit-exceeded",
      `This ${board} is too crowded to deal ${this.games} games at once: the bound on work ran out after ${pluralize(game, "game")}. Use fewer games, a bigger ${board}, or fewer or shorter ${line}s.`,
    );
  }

  /** Writes a value to the cells of a line. */
  private fillLine(target: Uint8Array | Int8Array, game: number, line: number, value: number): void {
    const at = game * this.lengths.length + line;
    const start = game * this.cells + this.tops[at] * this.columns + this.lefts[at];
    const step = this.downs[at] ? this.columns : 1;
    for (let bone = 0; bone < this.lengths[line]; bone++) target[start + bone * step] = value;
  }

  /** Places every line at random, and restarts if two collide, so that layouts are uniform (B5). */
  private placeByRejection(game: number): boolean {
    const { lengths, order, tops, lefts, downs, generator, rows: size } = this;
    const first = game * lengths.length;
    this.startGenerator(game);
    for (let attempt = 0; attempt < UNIFORM_TRIES; attempt++) {
      let placed = 0;
      for (; placed < order.length; placed++) {
        const line = order[placed];
        const lane = generator.below(2 * size);
        const offset = generator.below(size - lengths[line] + 1);
        const down = lane & 1;
        downs[first + line] = down;
        tops[first + line] = down ? offset : lane >> 1;
        lefts[first + line] = down ? lane >> 1 : offset;
        if (this.meetsEarlier(first, placed)) break;
      }
      this.budget.steps -= (placed + 1) * dropSteps(placed >> 1);
      if (placed === order.length) return true;
    }
    return false;
  }

  /** Whether the line that was dropped last crosses an earlier one, or touches it where it may not (S3). */
  private meetsEarlier(first: number, placed: number): boolean {
    const { lengths, order, tops, lefts, downs } = this;
    const gap = this.rules.touching ? 0 : 1;
    const at = first + order[placed];
    const tail = lengths[order[placed]] - 1;
    const top = tops[at] - gap;
    const left = lefts[at] - gap;
    const bottom = tops[at] + downs[at] * tail + gap;
    const right = lefts[at] + (1 - downs[at]) * tail + gap;
    for (let earlier = 0; earlier < placed; earlier++) {
      const other = first + order[earlier];
      const otherTail = lengths[order[earlier]] - 1;
      const sharesRows = tops[other] <= bottom && top <= tops[other] + downs[other] * otherTail;
      if (sharesRows && lefts[other] <= right && left <= lefts[other] + (1 - downs[other]) * otherTail)
        return true;
    }
    return false;
  }

  /** Deals a crowded yard with the engine's search. If that gives up, it rearranges the fallback layout instead. */
  private dealCrowded(game: number): void {
    const { rows: size, lengths } = this;
    const random = new Random(this.seedFor(game));
    let placements: Placement[];
    try {
      placements = bury(size, lengths, random, this.rules, this.budget);
    } catch (error) {
      if (!(error instanceof DigfieldError && error.code === "too-crowded")) throw error;
      placements = rearrange(this.fallback, size, random, this.rules.touching ? 0 : 1);
    }
    for (const [line, { start, step }] of placements.entries()) {
      const at = game * lengths.length + line;
      this.tops[at] = Math.floor(start / size);
      this.lefts[at] = start % size;
      this.downs[at] = step > 1 ? 1 : 0;
    }
  }
}
