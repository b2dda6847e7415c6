import type { Position } from "@digfield/grid";
import { type Field, formatView, parseView } from "@digfield/truefalse";
import {
  analyze,
  autoplay,
  type FieldAnalysis,
  hint,
  load,
  type MoveReview,
  review,
  solve,
} from "@digfield/truefalse/solver";
import { highlight } from "../tile.ts";
import type { Engine } from "./engine.ts";

export const fieldEngine: Engine<Field> = {
  format: "digfield-truefalse",
  load,
  parseView,
  formatView,
  move: (field, kind, at) => field[kind](at),
  moves: (field) => field.moves(),
  analyze,
  hint,
  review,
  autoplay,
  chances: ({ falseFlag, trueFlag }: FieldAnalysis) => [falseFlag, trueFlag],
  solve,
  isKeyMove,
  reviewHighlights: ({ position, better, culprits }: MoveReview) => [
    ...highlight("played", [position]),
    ...highlight("culprit", culprits),
    // The better cell may be the one with the wrong mark, and a cell's last highlight is the one drawn.
    ...highlight("target", better ? [better.position] : []),
  ],
};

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
