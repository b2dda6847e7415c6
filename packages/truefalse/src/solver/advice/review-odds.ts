import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import type { Field } from "../../field.ts";
import { MAX_SIDE } from "../../options.ts";
import { type Assessment, assess } from "../estimate/assess.ts";
import { estimateNear } from "../estimate/nearby.ts";
import { count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { allocateOdds, type FlagOdds, isProof } from "../model/odds.ts";
import type { CellIndex } from "../model/packing.ts";
import { puzzleOf } from "../model/puzzle.ts";
import { type BoardSettings, isStandard } from "../model/standard.ts";
import type { ProvenFacts } from "./proven-facts.ts";

/** The budget that the moves of a custom board share. It leaves room to count the losing move separately. */
const CUSTOM_STEPS = POSITION_STEPS / 2;
/** A move of a big game may use at least 1 / MAX_SHARES of the remaining budget. */
const MAX_SHARES = 50;
/** The overhead of a count per board cell, mostly for creating and reading the view. */
const VIEW_STEPS = 200;
/** On a larger board, it is faster to look for a local proof before counting the whole position. */
const LARGE_BOARD_CELLS = 2000;

/** A move's cells, and its place in the game. */
export interface MoveContext {
  cell: CellIndex;
  /** The cells that it marks or reveals directly. The flood fill beyond them carries no risk. */
  asked: CellIndex[];
  /** The moves from this one to the last, both included. */
  movesLeft: number;
  lost: boolean;
}

/**
 * Computes the odds for the moves of one review. On a standard board of up to 10 by 10, and for the losing move, they
 * are the odds that a hint would use. The other moves share one budget, and are estimated once it is spent.
 */
export class ReviewOdds {
  /** The budget that the moves share. */
  readonly budget: Budget;
  private readonly isStandard: boolean;
  private readonly workspace: Workspace;
  private readonly facts: ProvenFacts;
  /** The cached odds of the whole position, which are valid until a move reveals a cell. */
  private current: Assessment | "too-big" | undefined;
  /** Exponential backoff: a position that is too big to count is seldom followed by a small one. */
  private pause = 0;
  private pauseLeft = 0;

  constructor(workspace: Workspace, facts: ProvenFacts, board: BoardSettings) {
    this.isStandard = isStandard(board);
    this.budget = { steps: this.isStandard ? POSITION_STEPS : CUSTOM_STEPS };
    this.workspace = workspace;
    this.facts = facts;
  }

  /** Clears the cached odds after the position has changed. */
  forget(): void {
    this.current = undefined;
  }

  /**
   * Returns the odds before a move. An estimate is written to `scratch`, and covers only the cells next to the move.
   */
  before(field: Field, { cell, asked, movesLeft, lost }: MoveContext, scratch: FlagOdds): Assessment {
    if (typeof this.current === "object") return this.current;
    const cells = this.facts.propagated().table.size;
    const isSmall = cells <= MAX_SIDE * MAX_SIDE;
    if (lost || (isSmall && (this.isStandard || this.budget.steps > 0))) {
      this.current = this.recorded(assess(this.workspace, puzzleOf(field.view())));
      this.budget.steps -= this.current.cost;
      return this.current;
    }
    const nearby = cells > LARGE_BOARD_CELLS ? this.estimate(cell, scratch) : undefined;
    if (nearby && asked.every((next) => isProof(nearby.odds.falseFlag[next]))) return nearby;
    this.current ??= this.countOnShare(field, cells, movesLeft);
    return this.current === "too-big"
      ? (nearby ?? this.estimate(cell, scratch))
      : this.recorded(this.current);
  }

  private recorded(assessment: Assessment): Assessment {
    this.facts.learn(assessment);
    return assessment;
  }

  private countOnShare(field: Field, cells: number, movesLeft: number): Assessment | "too-big" {
    const steps = this.budget.steps / Math.min(movesLeft, MAX_SHARES);
    if (this.pauseLeft-- > 0 || steps < VIEW_STEPS * cells) return "too-big";
    this.budget.steps -= VIEW_STEPS * cells;
    const propagated = puzzleOf(field.view());
    const odds = allocateOdds(propagated);
    return withShare(this.budget, steps, (share) => {
      const logLayouts = count(this.workspace, propagated, share, odds);
      const failed = typeof logLayouts === "string";
      this.pause = failed ? 2 * this.pause + 1 : 0;
      this.pauseLeft = this.pause >> 1;
      return failed ? "too-big" : { propagated, odds, logLayouts, cost: steps - share.steps };
    });
  }

  private estimate(cell: CellIndex, scratch: FlagOdds): Assessment {
    return this.recorded(estimateNear(this.workspace, this.facts.propagated(), cell, scratch));
  }
}
