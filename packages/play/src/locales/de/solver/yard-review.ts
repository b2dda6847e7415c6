import type { DigReview, YardReview } from "@digfield/bonedig/solver";
import { german, percent } from "../words.ts";
import type { YardTerms } from "./yard-terms.ts";

/** Each verdict on luck as a sentence, and as a conclusion. */
const LUCK = {
  good: ["Du hattest Glück", "du hattest also Glück"],
  bad: ["Du hattest Pech", "du hattest also Pech"],
  slight: ["Glück spielte kaum eine Rolle", "Glück spielte also kaum eine Rolle"],
};

/** Describes what a dig or a shot found, and how its chance compared with the best. */
export function yardMoveText(move: DigReview, terms: YardTerms): string {
  const { position, found, chance, bestChance, better, exact, rough } = move;
  const result = terms.result(terms.cell(position), found);
  if (chance === 1) return `${result}, das stand schon fest.`;
  if (chance === 0) return `${result}, das stand schon fest. ${bestText(move, terms)}`;
  if (rough)
    return `${result}. ${better ? bestText(move, terms) : "Für ein Urteil waren die Werte zu ungenau."}`;
  const own = `${result}. Die Chance lag bei ${figure(chance, exact)}`;
  if (chance === bestChance) return `${own}, und kein Feld war ${exact ? "" : "klar "}besser.`;
  if (better) return `${own}. ${bestText(move, terms)}`;
  return exact
    ? `${own}. Andere Felder hatten mehr, aber keines grenzte die Suche stärker ein.`
    : `${own}. Andere Felder schienen besser, aber das gewählte grenzte die Suche vielleicht ebenso gut ein.`;
}

/** Names the cell that was likelier than a move. */
function bestText({ chance, best, bestChance, exact, rough }: DigReview, terms: YardTerms): string {
  const cell = terms.cell(best);
  if (bestChance === 1) return `${terms.at} ${cell} lag mit Sicherheit ein ${terms.hidden}.`;
  if (rough) return `${cell} schien aussichtsreicher.`;
  if (percent(chance) === percent(bestChance))
    return `${cell} ${exact ? "war" : "schien"} etwas aussichtsreicher.`;
  return `${cell} hatte mit ${figure(bestChance, exact)} die beste Chance.`;
}

/** A 0 or a 1 is proven even in an estimate. */
function figure(chance: number, exact: boolean): string {
  return `${exact || chance === 0 || chance === 1 ? "" : "geschätzt "}${percent(chance)}`;
}

/** Sums up a game. */
export function yardSummaryText(review: YardReview, terms: YardTerms): string {
  const { moves, status, tally } = review;
  if (moves.length === 0) return terms.unplayed;
  const { found, unjudged, best, patterned, wasted, estimated, costliest } = tally;
  const dative = (count: number): string => german.count(count, terms.move, terms.movesDative);
  const judged = moves.length - unjudged;
  const among = unjudged > 0 ? `${judged} übrigen` : dative(judged);
  return [
    terms.score(found, dative(moves.length), status === "won"),
    unjudged > 0 && `Bei ${dative(unjudged)} waren die Werte zu ungenau für ein Urteil.`,
    judged > 0 &&
      `${best} von ${among} ${german.plural(best, "hatte", "hatten")} die bestmögliche Chance${estimated > 0 ? ", soweit die Schätzungen das zeigen" : ""}.`,
    patterned > 0 && `Bei ${dative(patterned)} hast du auf etwas Chance verzichtet, um besser zu suchen.`,
    wasted > 0 &&
      `${german.count(wasted, `${terms.move} ging`, `${terms.moves} gingen`)} dorthin, wo kein ${terms.hidden} liegen konnte.`,
    costliest !== null && costliestText(moves[costliest], costliest, terms),
    luckText(review, terms),
    estimated > 0 && `Bei ${dative(estimated)} sind die Chancen geschätzt.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function costliestText(
  { chance, best, bestChance, exact }: DigReview,
  index: number,
  terms: YardTerms,
): string {
  return `Am teuersten war ${terms.move} ${index + 1}: Seine Chance lag bei ${figure(chance, exact)}, die von ${terms.cell(best)} bei ${figure(bestChance, exact)}.`;
}

/** Compares the fraction of the moves that found something with their mean chance. */
function luckText({ moves, tally }: YardReview, terms: YardTerms): string {
  const { luck, found, meanChance, meanIsExact } = tally;
  if (luck === "unknown") return "Die Werte sind zu ungenau, um zu sagen, wie viel Glück dabei war.";
  const [verdict, conclusion] = LUCK[luck];
  const rate = percent(found / moves.length);
  if (moves.length === 1 || percent(meanChance) === rate) return `${verdict}.`;
  return `Die Chance lag im Schnitt bei ${figure(meanChance, meanIsExact)}, und ${rate} der ${terms.moves} hatten Erfolg, ${conclusion}.`;
}
