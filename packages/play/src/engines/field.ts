import { Field, formatView, parseView } from "@digfield/truefalse";
import {
  analyze,
  autoplay,
  type FieldAnalysis,
  hint,
  type MoveReview,
  review,
  solve,
} from "@digfield/truefalse/solver";
import { lit } from "../tile.ts";
import type { Engine } from "./engine.ts";

export const fieldEngine: Engine<Field> = {
  format: "digfield-truefalse",
  signs: {
    title: /\b(mine)?field:\s\d+\sby\s/i,
    headers: ["false-flags", "true-flags", "difficulty", "mines"],
  },
  load: (saved) => Field.load(saved),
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
  mattered: ({ kind, risk, better }: MoveReview) => kind !== "mark" && (risk > 0 || better !== null),
  reviewLights: ({ position, better, culprits }: MoveReview) => [
    ...lit("played", [position]),
    ...lit("target", better ? [better.position] : []),
    ...lit("culprit", culprits),
  ],
};
