import { DigfieldError } from "@digfield/grid";
import { counted, describe } from "@digfield/grid/internal";

/**
 * Refuses a call that has more arguments than the function reads. An extra `undefined` asks for nothing, and passes.
 * Callers pass `arguments`, since a rest parameter would show in their public types.
 */
export function checkArguments(name: string, given: ArrayLike<unknown>, most: number): void {
  for (let index = most; index < given.length; index++) {
    if (given[index] === undefined) continue;
    const taken = most === 0 ? "no arguments" : `only ${counted(most, "argument")}`;
    throw new DigfieldError(
      "invalid-option",
      `${name} takes ${taken}, but argument ${index + 1} is ${describe(given[index])}.`,
    );
  }
}
