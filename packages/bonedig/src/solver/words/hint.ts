import { formatChance, type Position } from "@digfield/grid";
import { capital, place } from "@digfield/grid/internal";

/** Says where to dig, and how sure that is. */
export function hintText(position: Position, chance: number, exact: boolean): string {
  if (chance === 1)
    return `${capital(place(position))} must hold a bone: every layout that fits has one there.`;
  return exact
    ? `Try ${place(position)}. Its chance of a bone is ${formatChance(chance)}, and no cell has a better one.`
    : `Try ${place(position)}. Its chance of a bone is an estimated ${formatChance(chance)}, as there are too many layouts to count.`;
}
