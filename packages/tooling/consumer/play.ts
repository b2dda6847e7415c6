// What a user might write. The install check runs it in empty folders, against the packed packages.
import { Yard } from "@digfield/bonedig";
import * as yardSolver from "@digfield/bonedig/solver";
import { DigfieldError } from "@digfield/grid";
import { Match } from "@digfield/play";
import { Field } from "@digfield/truefalse";
import { createNoGuess, hint } from "@digfield/truefalse/solver";

let yard: Yard = Yard.create({ seed: "rex" });
for (let next = yardSolver.hint(yard.view()); next; next = yardSolver.hint(yard.view()))
  yard = yard.dig(next.position).game;

let field: Field = createNoGuess({ difficulty: "hard", seed: "2026-12-25" });
for (let next = hint(field.view()); next; next = hint(field.view())) field = field.reveal(next.position).game;

let match: Match = Match.load(Yard.create({ seed: "rex" }).save());
for (const at of yard.moves()) match = match.play("reveal", at).game;
const statuses = [yard, field, match.seek(0), match.undo().redo()].map(({ status }) => status);

let oneErrorClass = false;
try {
  // @ts-expect-error The types know that there is no such difficulty.
  createNoGuess({ difficulty: "extreme" });
} catch (error) {
  oneErrorClass = error instanceof DigfieldError;
}
const firstRows = [yard.save().layout[0], field.save().layout[0]];
console.log([...statuses, oneErrorClass, field instanceof Field, ...firstRows].join(" "));
