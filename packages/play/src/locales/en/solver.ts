// The solvers write their own English, so these return it. Another language builds each sentence from the data.
import type { YardView } from "@digfield/bonedig";
import type { DigReview, YardHint, YardReview } from "@digfield/bonedig/solver";
import type { FieldView } from "@digfield/truefalse";
import type { FieldHint, FieldReview, MoveReview, Step, Substep } from "@digfield/truefalse/solver";

/** The sentences of the solvers' answers. Each also gets a view of the game, for its terms. */
export interface SolverMessages {
  /** A hint in Minesweeper or True/False, for the position in the view. */
  fieldHint(hint: FieldHint, view: FieldView): string;
  /** One step of a proof or of a worked solution. */
  fieldStep(step: Step | Substep, view: FieldView): string;
  /** One reviewed move. The view is of the end of the game. */
  fieldMove(move: MoveReview, view: FieldView): string;
  /** The summary of a review. The view is of the end of the game. */
  fieldReview(review: FieldReview, view: FieldView): string;
  /** A hint in BoneDig or Battleship, for the position in the view. */
  yardHint(hint: YardHint, view: YardView): string;
  /** One reviewed dig or shot. The view is of the end of the game. */
  yardMove(move: DigReview, view: YardView): string;
  /** The summary of a review. The view is of the end of the game. */
  yardReview(review: YardReview, view: YardView): string;
}

const ownText = ({ text }: { text: string }): string => text;
const ownSummary = ({ summary }: { summary: string }): string => summary;

export const solver: SolverMessages = {
  fieldHint: ownText,
  fieldStep: ownText,
  fieldMove: ownText,
  fieldReview: ownSummary,
  yardHint: ownText,
  yardMove: ownText,
  yardReview: ownSummary,
};
