// What a user might write. The install check runs it in empty folders, against the packed packages.
import { Yard } from "@digfield/bonedig";
import { DigfieldError } from "@digfield/grid";
import { Field } from "@digfield/truefalse";

let yard: Yard = Yard.create({ seed: 1 });
for (const at of yard.solution().positions()) yard = yard.dig(at).game;

let field: Field = Field.create({ seed: 1 });
const cells = field.solution();
for (const at of cells.positions()) if (cells.get(at).content !== "false-flag") field = field.reveal(at).game;

let oneErrorClass = false;
try {
  // @ts-expect-error The types know that there is no such difficulty.
  Field.create({ difficulty: "extreme" });
} catch (error) {
  oneErrorClass = error instanceof DigfieldError;
}
console.log([yard.status, field.status, oneErrorClass].join(" "));
