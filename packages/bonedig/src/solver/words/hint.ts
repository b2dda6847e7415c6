import { formatChance, type Position } from "@digfield/grid";
import { capital } from "@digfield/grid/internal";
import { BONEDIG } from "./vocabulary.ts";

/** Says where to dig, and how sure that is. */
export function hintText(position: Position, chance: number, exact: boolean, words = BONEDIG): string {
  const cell = words.cell(position);
  if (chance === 1)
    return `${capital(cell)} must hold a ${words.hidden}: every layout that fits has one there.`;
  const advice = `Try ${cell}. Its chance of a ${words.find} is`;
  return exact
    ? `${advice} ${formatChance(chance)}, and no cell has a better one.`
    : `${advice} an estimated ${formatChance(chance)}, as there are too many layouts to count.`;
}
