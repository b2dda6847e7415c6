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
  signs: { title: /\bfield:\s\d+\sby\s/i, headers: ["false-flags", "true-flags", "difficulty"] },
  load: (saved) => Field.load(saved),
  parseView,
  move: (field, kind, at) => field[kind](at),
  moves: (field) => field.moves(),
  analyze,
  hint,
  review,
  chances: ({ falseFlag, trueFlag }: FieldAnalysis) => ({ "false-flag": falseFlag, treasure: trueFlag }),
  hintLights: ({ position, clues }: FieldHint) => [...lit("target", [position]), ...lit("proof", clues)],
  reviewLights: ({ position, safeCell }: MoveReview) => [
    ...lit("played", [position]),
    ...lit("target", safeCell ? [safeCell] : []),
  ],
};
