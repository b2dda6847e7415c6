import { capitalize } from "@digfield/common";
import { formatChance, type Position } from "@digfield/grid";
import type { YardAccuracy } from "../model/accuracy.ts";
import { BONEDIG } from "./vocabulary.ts";

/** A dig to suggest, and the best chance of any cell if that is higher. */
interface Advice extends YardAccuracy {
  position: Position;
  chance: number;
  bestChance?: number;
}

/** Returns the sentences that say where to dig, and how certain that is. */
export function hintText(
  { position, chance, bestChance = chance, exact, rough }: Advice,
  words = BONEDIG,
): string {
  const cell = words.cell(position);
  if (chance === 1)
    return `${capitalize(cell)} must hold a ${words.hidden}: every layout that fits has one there.`;
  if (rough)
    return `Try ${cell}. That is a rough guess: this position is too complex to compute its chance of a ${words.find}.`;
  const advice = `Try ${cell}. Its chance of a ${words.find} is`;
  const [own, best] = [chance, bestChance].map(formatChance);
  if (!exact) return `${advice} an estimated ${own}, as there are too many layouts to count.`;
  if (chance === bestChance) return `${advice} ${own}, and no cell has a better one.`;
  const other = own === best ? "is slightly more likely" : `has ${best}`;
  return `${advice} ${own}. Another cell ${other}, but this one narrows the search more.`;
}
