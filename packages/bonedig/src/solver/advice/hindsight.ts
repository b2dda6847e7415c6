// The odds before each dig of a review. A big yard has too many digs to count afresh for each, so odds are *carried*
// over some of them. Learning something that had a chance of 1 - p moves no other chance by more than p, which gives
// carried odds an error that can be stated.
import { POSITION_STEPS, withShare } from "@digfield/grid/internal";
import type { Cell, Site } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { oddsOf } from "../odds/odds.ts";

/** Up to this size, each dig has a hint's whole bound to itself. */
const MOST_HINTED_SIZE = 15;
/** A review of a bigger yard starts with this many steps, and earns as many again, in equal parts, over its digs. */
const REVIEW_STEPS = 2 * POSITION_STEPS;
/** Exact odds that have been carried to this error are counted afresh, on credit. */
const MOST_DRIFT = 0.05;
const CREDIT_STEPS = 4 * REVIEW_STEPS;

/** Gives the odds before each of a game's digs, in turn. */
export class Hindsight {
  private readonly budget = { steps: REVIEW_STEPS };
  private readonly earning: number;
  private latest: SiteOdds | undefined;
  /** How far the digs since `latest` may have moved any chance. */
  private drift = 0;

  constructor(digs: number) {
    this.earning = REVIEW_STEPS / digs;
  }

  /** The odds of the site as it stands before the next dig. */
  oddsAt(site: Site): SiteOdds {
    if (site.size <= MOST_HINTED_SIZE) return oddsOf(site, { steps: POSITION_STEPS });
    const { budget, latest, drift } = this;
    budget.steps += this.earning;
    const wasExact = latest !== undefined && latest.layouts !== null;
    const hasCredit = wasExact && drift > MOST_DRIFT && budget.steps > -CREDIT_STEPS;
    if (latest && budget.steps <= 0 && !hasCredit) {
      return { ...latest, layouts: null, error: Math.min(1, (latest.error ?? 0) + drift) };
    }
    const steps = wasExact ? POSITION_STEPS : Math.min(budget.steps, POSITION_STEPS);
    this.latest = withShare(budget, steps, (share) => oddsOf(site, share));
    this.drift = 0;
    return this.latest;
  }

  /** Takes note of what a dig found. */
  learn({ announce }: Site, cell: Cell, found: boolean): void {
    if (!this.latest) return;
    const { chances, error = 0 } = this.latest;
    // Where sinking is announced a hit says more than that it is one.
    if (found && announce) this.drift = 1;
    else this.drift += error + (found ? 1 - chances[cell] : chances[cell]);
  }
}
