import { Field, type FieldView, formatCell, type MoveKind, parseView } from "@digfield/truefalse";
import { analyze, type FieldAnalysis, hint, review } from "@digfield/truefalse/solver";
import type { Engine } from "./engine.ts";
import { fieldText } from "./field-text.ts";

export const fieldEngine: Engine<Field, FieldView, FieldAnalysis> = {
  name: "truefalse",
  kinds: ["reveal", "mark", "chord"] satisfies MoveKind[],
  move: (field, kind, at) => field[kind as MoveKind](at),
  load: Field.load,
  parseView,
  analyze,
  hint,
  review,
  odds: ({ exact, falseFlag, trueFlag }) => [
    { of: "a false-flag", wanted: false, exact, chances: falseFlag },
    { of: "treasure", wanted: true, exact, chances: trueFlag },
  ],
  cells: ({ cells }) => cells.map((row) => row.map(formatCell)),
  board: fieldText,
};
