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
import { lit } from "../tile.ts";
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
  mattered,
  reviewLights: ({ position, better, culprits }: MoveReview) => [
    ...lit("played", [position]),
    ...lit("culprit", culprits),
    // The better cell may be the one with the wrong mark, and the last light on a cell is the one that shows.
    ...lit("target", better ? [better.position] : []),
  ],
};

/** A guess mattered, and so did a move with a better one, and a wrong mark that made the last chord lose. */
function mattered({ kind, position, risk, better }: MoveReview, index: number, moves: MoveReview[]): boolean {
  if (kind !== "mark") return risk > 0 || better !== null;
  const isHere = ({ row, column }: Position): boolean => row === position.row && column === position.column;
  const { culprits } = moves[moves.length - 1];
  if (!culprits.some(isHere)) return false;
  // A chord's culprits also hold what it hit, where any mark had come off again.
  const marks = moves.flatMap((move, at) => (move.kind === "mark" && isHere(move.position) ? [at] : []));
  return marks.length % 2 === 1 && marks.at(-1) === index;
}
