import type { Branded } from "@digfield/common";

/** A kind is all the lines of one length. They cannot be told apart, so swapping two is the same layout. */
export interface Kind {
  length: number;
  copies: number;
}

/** A kind's index in the result of {@link kindsOf}. */
export type KindIndex = Branded<"kind">;

/** Groups lines by length, longest first. */
export function kindsOf(lines: readonly number[]): Kind[] {
  const kinds: Kind[] = [];
  for (const length of lines) {
    let index = 0;
    while (index < kinds.length && kinds[index].length > length) index++;
    if (index === kinds.length) kinds.push({ length, copies: 1 });
    else if (kinds[index].length === length) kinds[index].copies++;
    else kinds.splice(index, 0, { length, copies: 1 });
  }
  return kinds;
}
