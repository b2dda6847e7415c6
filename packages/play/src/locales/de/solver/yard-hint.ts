import type { YardHint } from "@digfield/bonedig/solver";
import { percent } from "../words.ts";
import type { YardTerms } from "./yard-terms.ts";

/** Says where to dig or shoot, and how certain that is. */
export function yardHintText(
  { position, chance, bestChance, exact, rough }: YardHint,
  terms: YardTerms,
): string {
  const cell = terms.cell(position);
  if (chance === 1)
    return `${terms.at} ${cell} muss ein ${terms.hidden} liegen: Jede mögliche Verteilung hat dort ${terms.one}.`;
  const play = `${terms.play} ${cell}.`;
  const odds = `${terms.find}chance`;
  if (rough)
    return `${play} Das ist nur grob geschätzt: Die Stellung ist zu komplex, um die ${odds} zu berechnen.`;
  const advice = `${play} Die ${odds} liegt bei`;
  const [own, best] = [chance, bestChance].map(percent);
  if (!exact) return `${advice} geschätzt ${own}, denn zum Zählen gibt es zu viele Verteilungen.`;
  if (chance === bestChance) return `${advice} ${own}, und kein Feld ist besser.`;
  return `${advice} ${own}. Ein anderes Feld hat ${own === best ? "etwas mehr" : best}, aber das empfohlene grenzt die Suche stärker ein.`;
}
