import type { YardHint, YardTactic } from "@digfield/bonedig/solver";
import { percent } from "../words.ts";
import type { YardTerms } from "./yard-terms.ts";

/** Says where to dig or shoot, and how certain that is. */
export function yardHintText(
  { position, chance, bestChance = chance, exact, rough, tactic }: YardHint,
  terms: YardTerms,
): string {
  const cell = terms.cell(position);
  if (tactic)
    return `${terms.play} ${cell}, ${tacticText(tactic, terms)}. ${chanceText({ chance, exact, rough }, terms)}`;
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

/** Says how an easy or medium hint chose its cell. */
function tacticText(tactic: YardTactic, { find }: YardTerms): string {
  return {
    random: "zufällig gewählt",
    checkerboard: "zufällig aus einem Schachbrettmuster gewählt",
    adjacent: `neben einem ${find}`,
    extend: `am Ende einer ${find}reihe`,
  }[tactic];
}

/** States the chance of such a cell, without calling it the best. */
function chanceText(
  { chance, exact, rough }: Pick<YardHint, "chance" | "exact" | "rough">,
  terms: YardTerms,
): string {
  const odds = `${terms.find}chance`;
  if (chance === 1) return `Dort muss ein ${terms.hidden} liegen.`;
  if (chance === 0) return `Bei genauem Hinsehen kann dort kein ${terms.hidden} liegen.`;
  if (rough) return `Die Stellung ist zu komplex, um die ${odds} zu berechnen.`;
  return `Die ${odds} liegt bei ${exact ? "" : "geschätzt "}${percent(chance)}.`;
}
