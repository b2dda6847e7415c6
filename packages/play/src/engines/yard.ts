import { formatView, parseView, Yard } from "@digfield/bonedig";
import { analyze, autoplay, type YardHint, type YardReview } from "@digfield/bonedig/solver";
import type { Engine } from "./engine.ts";

export const yardEngine: Engine<Yard> = {
  format: "digfield-bonedig",
  load: (saved) => Yard.load(saved),
  parseView,
  formatView,
  moves: (yard) => yard.moves().map((position) => ({ kind: "reveal", position })),
  analyze,
  autoplay,
  phraseHint: (hint: YardHint, view, { solver }) => ({ ...hint, text: solver.yardHint(hint, view) }),
  phraseReview: (review: YardReview, view, { solver }) => ({
    ...review,
    moves: review.moves.map((move) => ({ ...move, text: solver.yardMove(move, view) })),
    summary: solver.yardReview(review, view),
  }),
};
