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
  /** The review of this move in English. */
  text: string;
}

/** A move's review without its text, plus the facts that only the text needs. */
export interface Judgement extends Omit<MoveReview, "text" | "culprits"> {
  /** Why the move is not blamed, if the odds alone do not show that. */
  excuse?: "given" | "first-reveal" | "fifty-fifty" | "isolated";
  /** What a mark did. While the game is in progress, `onFalseFlag` is `undefined` for an unproven cell. */
  mark?: { isOn: boolean; onFalseFlag: boolean | undefined };
  /** Set only on the losing move: the false-flags that it revealed and, for a chord, the wrong marks. */
  loss?: { hit: Position[]; wrongMarks: Position[] };
}
