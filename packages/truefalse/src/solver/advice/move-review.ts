import type { Position } from "@digfield/grid";
import type { MoveKind } from "../../rules.ts";

/**
 * What could be known of a move when it was made.
 *
 * | verdict | meaning |
 * | --- | --- |
 * | `safe` | It was proven safe. |
 * | `forced-guess` | It was a guess, and no cell was proven safe. |
 * | `needless-guess` | It was a guess, while another cell was proven safe. |
 * | `false-flag` | It was proven to lose. |
 * | `mark` | It only put a mark on or took one off. Its `risk` says what was known of the cell. |
 *
 * A verdict is no blame: {@link MoveReview.better} says whether the move could have been helped.
 * @category Solver
 */
export type Verdict = "safe" | "forced-guess" | "needless-guess" | "false-flag" | "mark";

/**
 * One move, judged by what the player could see.
 * @category Solver
 */
export interface MoveReview {
  /** What was done. */
  kind: MoveKind;
  /** The cell that it was done to. */
  position: Position;
  /** What could be known of it. */
  verdict: Verdict;
  /** The chance of a false-flag in the cell, or for a chord in any of the cells that it revealed. */
  risk: number;
  /** Whether the risk and the verdict are exact, rather than an estimate. */
  exact: boolean;
  /** The cell with the easiest proof that it was safe, if the move took a risk while there was one. */
  safeCell: Position | null;
  /**
   * A cell that was proven safe or clearly the better guess. It is `null` for a move as good as any, which includes a
   * guess that no move elsewhere could have spared, such as a 50/50, and where only an estimate speaks against the move.
   */
  better: {
    /** The cell to have revealed. */
    position: Position;
    /** The chance of a false-flag there. 0 is a proof. */
    risk: number;
  } | null;
  /** For a chord that lost, the wrong marks around it and then the false-flags that it hit. Otherwise it is empty. */
  culprits: Position[];
  /** The same in a player's words. */
  text: string;
}

/** A move's review before it is put into words, with the facts that only the words need. */
export interface Judgement extends Omit<MoveReview, "text" | "culprits"> {
  /** Why the move could not be helped, where the odds do not show that. */
  excuse?: "given" | "first-reveal" | "fifty-fifty" | "isolated";
  /** What a mark did. A game that is still on keeps the secret of a cell that nothing has proven. */
  mark?: { isOn: boolean; onFalseFlag: boolean | undefined };
  /** Only on the move that lost: the false-flags that it revealed, and for a chord the wrong marks that led to that. */
  loss?: { hit: Position[]; wrongMarks: Position[] };
}
