import { Field, parseView } from "@digfield/truefalse";
import {
  analyze,
  type FieldAnalysis,
  type FieldHint,
  hint,
  type MoveReview,
  review,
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
  move: (field, kind, at) => field[kind](at),
  moves: (field) => field.moves(),
  analyze,
  hint,
  review,
  chances: ({ falseFlag, trueFlag }: FieldAnalysis) => [falseFlag, trueFlag],
  hintLights: ({ position, clues }: FieldHint) => [...lit("target", [position]), ...lit("proof", clues)],
  reviewLights: ({ position, safeCell }: MoveReview) => [
    ...lit("played", [position]),
    ...lit("target", safeCell ? [safeCell] : []),
  ],
};
