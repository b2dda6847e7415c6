import type { Position } from "@digfield/grid";
import type { MoveKind } from "../../move.ts";

/**
 * The classification of a move, by what the player could know when it was made.
 *
 * | verdict | meaning |
 * | --- | --- |
 * | `safe` | It was proven safe. |
 * | `forced-guess` | It was a guess, and no cell was proven safe. |
 * | `needless-guess` | It was a guess, while another cell was proven safe. |
 * | `false-flag` | It was certain to lose. |
 * | `mark` | It only added or removed a mark. Its `risk` is that of the marked cell. |
 *
 * A verdict does not assign blame. {@link MoveReview.better} says whether a better move was available.
 * @category Solver
 */
export type Verdict = "safe" | "forced-guess" | "needless-guess" | "false-flag" | "mark";

/**
 * The review of one move, based only on what the player could see.
 * @category Solver
 */
export interface MoveReview {
  /** The kind of move. */
  kind: MoveKind;
  /** The cell that was played. */
  position: Position;
  /** Whether the move was safe, a guess or certain to lose. */
  verdict: Verdict;
  /** The probability of a false-flag in the cell or, for a chord, in any of the cells that it revealed. */
  risk: number;
  /** Whether the risk and the verdict are exact, rather than an estimate. */
  exact: boolean;
  /**
   * If the move took a risk while some cell was provably safe, the safe cell with the easiest proof. Otherwise `null`.
   */
  safeCell: Position | null;
  /**
   * A cell that was provably safe or clearly a better guess. It is `null` if the move was as good as any other, which
   * includes an unavoidable guess such as a 50/50. It is also `null` if the only evidence against the move is an
   * estimate.
   */
  better: {
    /** The cell that should have been revealed. */
    position: Position;
    /** The probability of a false-flag there. 0 means that the cell was provably safe. */
    risk: number;
  } | null;
  /** For a chord that lost, the wrong marks around it and then the false-flags that it hit. Otherwise it is empty. */
  culprits: Position[];
  /**
   * Present if the odds alone do not show why the move is not blamed. `given`: it was part of the starting position.
   * `first-reveal`: it was a protected first reveal, or a mark before one. `fifty-fifty`: it was a 50/50 that no other
   * move could resolve. `isolated`: no move elsewhere could reveal anything about its group of cells.
   */
  excuse?: "given" | "first-reveal" | "fifty-fifty" | "isolated";
  /** What a mark did. It is absent for other moves, and for a mark that was `given`. */
  mark?: {
    /** Whether the mark was placed, rather than removed. */
    isOn: boolean;
    /**
     * Whether the cell holds a false-flag. It is absent if the board was not yet dealt, and while the game is in progress
     * for a hidden cell that was not proven.
     */
    onFalseFlag?: boolean;
  };
  /** Present only on the move that lost the game. */
  loss?: {
    /** The false-flags that it revealed. */
    hit: Position[];
    /** For a chord, the wrong marks around it. */
    wrongMarks: Position[];
  };
  /** The review of this move in English. */
  text: string;
}

/** A move's review, without the fields that follow from the others. */
export type Judgement = Omit<MoveReview, "text" | "culprits">;

/**
 * How many guesses of each kind a player survived. Each guess is counted once.
 * @category Solver
 */
export interface GuessCounts {
  /** The guesses that had no `better` move. */
  forced: number;
  /** The guesses for which a proven safe cell was better. */
  needless: number;
  /** The guesses for which a clearly safer guess was better. */
  risky: number;
  /** The moves whose risk is only an estimate. If there are any, the review's `luck` is an estimate too. */
  unjudged: number;
}

/** Counts some guesses by their kind. */
export function countGuesses(guesses: Judgement[]): GuessCounts {
  const counts = { forced: 0, needless: 0, risky: 0, unjudged: 0 };
  for (const { exact, better } of guesses) {
    if (!exact) counts.unjudged++;
    else if (!better) counts.forced++;
    else counts[better.risk === 0 ? "needless" : "risky"]++;
  }
  return counts;
}
