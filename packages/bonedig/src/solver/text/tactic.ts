import { formatChance, type Position } from "@digfield/grid";
import type { YardTactic } from "../advice/tactics.ts";
import type { YardAccuracy } from "../model/accuracy.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A dig that a rule of thumb chose. */
interface Advice extends YardAccuracy {
  position: Position;
  chance: number;
}

/** Returns the sentences of an easy or medium hint: how its cell was chosen, and its chance. They never call it best. */
export function tacticText(
  { position, chance, exact, rough }: Advice,
  tactic: YardTactic,
  words: Vocabulary,
): string {
  const reasons = {
    random: "picked at random",
    checkerboard: "picked at random from a checkerboard pattern",
    adjacent: `next to a ${words.find}`,
    extend: `at the end of a row of ${words.find}s`,
  };
  const advice = `Try ${words.cell(position)}, ${reasons[tactic]}.`;
  if (chance === 1) return `${advice} It must hold a ${words.hidden}.`;
  if (chance === 0) return `${advice} A closer look would show that it cannot hold a ${words.hidden}.`;
  if (rough) return `${advice} This position is too complex to compute its chance of a ${words.find}.`;
  return `${advice} Its chance of a ${words.find} is ${exact ? "" : "an estimated "}${formatChance(chance)}.`;
}
