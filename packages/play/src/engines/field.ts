import type { Position } from "@digfield/grid";
import { type Field, type FieldView, formatView, parseView } from "@digfield/truefalse";
import {
  analyze,
  autoplay,
  type FieldHint,
  type FieldReview,
  load,
  type MoveReview,
  type Step,
  solve,
} from "@digfield/truefalse/solver";
import type { Messages } from "../locales/messages.ts";
import type { Engine } from "./engine.ts";

export const fieldEngine: Engine<Field> = {
  format: "digfield-truefalse",
  load,
  parseView,
  formatView,
  moves: (field) => field.moves(),
  analyze,
  autoplay,
  solve,
  phraseHint: (hint: FieldHint, view, messages) => ({
    ...hint,
    steps: phraseSteps(hint.steps, view, messages),
    text: messages.solver.fieldHint(hint, view),
  }),
  phraseReview: (review: FieldReview, view, { solver }) => ({
    ...review,
    moves: review.moves.map((move) => ({ ...move, text: solver.fieldMove(move, view) })),
    summary: solver.fieldReview(review, view),
  }),
  isKeyMove,
};

/** Returns copies of some steps with their sentences in the words of a catalogue. */
export function phraseSteps(steps: Step[], view: FieldView, { solver }: Messages): Step[] {
  return steps.map((step) => ({
    ...step,
    ...(step.substeps && {
      substeps: step.substeps.map((part) => ({ ...part, text: solver.fieldStep(part, view) })),
    }),
    text: solver.fieldStep(step, view),
  }));
}

/** The key moves are guesses, moves that had a better one, and a wrong mark that made the last chord lose. */
function isKeyMove(
  { kind, position, risk, better }: MoveReview,
  index: number,
  moves: MoveReview[],
): boolean {
  if (kind !== "mark") return risk > 0 || better !== null;
  const isHere = ({ row, column }: Position): boolean => row === position.row && column === position.column;
  const { culprits } = moves[moves.length - 1];
  if (!culprits.some(isHere)) return false;
  // A chord's culprits include the mine that it hit. An even number of toggles there left no mark.
  const marks = moves.flatMap((move, at) => (move.kind === "mark" && isHere(move.position) ? [at] : []));
  return marks.length % 2 === 1 && marks.at(-1) === index;
}
