// The solvers' sentences in German. Each is built from an answer's data, and never from its English text.
import type { Messages } from "../../messages.ts";
import { fieldHintText } from "./field-hint.ts";
import { fieldMoveText, fieldSummaryText } from "./field-review.ts";
import { stepText } from "./step.ts";
import { termsOf } from "./terms.ts";
import { yardHintText } from "./yard-hint.ts";
import { yardMoveText, yardSummaryText } from "./yard-review.ts";
import { yardTermsOf } from "./yard-terms.ts";

export const solver: Messages["solver"] = {
  fieldHint: (hint, view) => fieldHintText(hint, termsOf(view)),
  fieldStep: (step, view) => stepText(step, termsOf(view)).text,
  fieldMove: fieldMoveText,
  fieldReview: fieldSummaryText,
  yardHint: (hint, view) => yardHintText(hint, yardTermsOf(view)),
  yardMove: (move, view) => yardMoveText(move, yardTermsOf(view)),
  yardReview: (review, view) => yardSummaryText(review, yardTermsOf(view)),
};
