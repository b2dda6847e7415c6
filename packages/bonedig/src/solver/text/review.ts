import { capitalize, pluralize } from "@digfield/common";
import { formatChance } from "@digfield/grid";
import type { DigReview } from "../advice/judge.ts";
import { MAX_QUOTED_ERROR, type YardAccuracy } from "../model/accuracy.ts";
import { BONEDIG, type Vocabulary } from "./vocabulary.ts";

/** The review of one dig, before it has its text. */
type JudgedDig = Omit<DigReview, "text">;

/** The review of a whole game, before it has its summary. */
interface JudgedGame {
  moves: JudgedDig[];
  won: boolean;
  luck: number;
}

/** Luck is not mentioned if it is under half a bone, or under half of its standard deviation. */
const MIN_LUCK = 0.5;
const MIN_DEVIATIONS = 0.5;

/** Describes what a dig found, and how its chance compared with the best. */
export function digText(move: JudgedDig, words = BONEDIG): string {
  const { position, found, chance, bestChance, better, exact, rough } = move;
  const dig = `${capitalize(words.cell(position))} ${found ? words.found : words.missed}`;
  if (chance === 1) return `${dig}, ${words.surely}.`;
  if (chance === 0) return `${dig}, as it had to be. ${bestText(move, words)}`;
  if (rough) return `${dig}. ${better ? bestText(move, words) : "The odds were too rough to judge that."}`;
  const own = `${dig}. Its chance was ${figure(chance, move)}`;
  if (chance === bestChance) return `${own}, and no cell was ${exact ? "" : "clearly "}likelier.`;
  if (better) return `${own}. ${bestText(move, words)}`;
  return exact
    ? `${own}. Other cells were likelier, but none narrowed the search more.`
    : `${own}. Other cells looked likelier, but it may have narrowed the search as much.`;
}

/** Names the cell that was likelier than a dig. */
function bestText(move: JudgedDig, words: Vocabulary): string {
  const { chance, best, bestChance, exact, rough } = move;
  const cell = capitalize(words.cell(best));
  if (bestChance === 1) return `${cell} was sure to hold a ${words.hidden}.`;
  if (rough) return `${cell} looked likelier.`;
  if (formatChance(chance) === formatChance(bestChance))
    return `${cell} ${exact ? "was" : "looked"} slightly more likely.`;
  return `${cell} had the best chance, ${figure(bestChance, move)}.`;
}

function isProven(chance: number): boolean {
  return chance === 0 || chance === 1;
}

function figure(chance: number, { exact }: YardAccuracy): string {
  return `${exact || isProven(chance) ? "" : "an estimated "}${formatChance(chance)}`;
}

/** Sums up a game. */
export function summaryText(game: JudgedGame, words = BONEDIG): string {
  const { moves, won } = game;
  if (moves.length === 0) return words.unplayed;
  const digs = (count: number): string => pluralize(count, words.move);
  const finds = pluralize(moves.filter(({ found }) => found).length, words.find);
  const judged = moves.filter(({ rough, better, chance }) => !rough || better || chance === 1);
  const unjudged = moves.length - judged.length;
  const count = (test: (move: JudgedDig) => boolean): number => judged.filter(test).length;
  const best = count((move) => move.chance === move.bestChance);
  const patterned = count((move) => !move.better) - best;
  const wasted = count((move) => move.chance === 0);
  const estimated = count((move) => !move.exact);
  const among = unjudged > 0 ? `the other ${judged.length}` : digs(judged.length);
  return [
    words.score(finds, digs(moves.length), won),
    unjudged > 0 && `The odds were too rough to judge ${digs(unjudged)}.`,
    judged.length > 0 &&
      `${best} of ${among} had the best chance there was${estimated > 0 ? ", as far as the estimates can tell" : ""}.`,
    patterned > 0 && `${digs(patterned)} gave up a little chance for a better search.`,
    wasted > 0 && `${digs(wasted)} went where no ${words.hidden} could be.`,
    costliestText(moves, words),
    luckText(game, words),
    estimated > 0 && `The chances for ${digs(estimated)} are estimates.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Names the dig that gave up the most chance, if any gave up enough to show. */
function costliestText(moves: JudgedDig[], words: Vocabulary): string | undefined {
  const blamed = moves.filter(
    ({ better, rough, chance, bestChance }) =>
      better && (!rough || (isProven(chance) && isProven(bestChance))),
  );
  if (blamed.length === 0) return undefined;
  const cost = ({ chance, bestChance }: JudgedDig): number => bestChance - chance;
  const worst = blamed.reduce((most, move) => (cost(move) > cost(most) ? move : most));
  if (formatChance(worst.chance) === formatChance(worst.bestChance)) return undefined;
  const move = `${words.move} ${moves.indexOf(worst) + 1}`;
  return `The costliest was ${move}, at ${figure(worst.chance, worst)} when ${words.cell(worst.best)} had ${figure(worst.bestChance, worst)}.`;
}

/** Compares the fraction of the digs that found something with their mean chance. */
function luckText({ moves, luck }: JudgedGame, words: Vocabulary): string {
  const total = (amount: (move: JudgedDig) => number): number =>
    moves.reduce((sum, move) => sum + amount(move), 0);
  const least = Math.max(MIN_LUCK, MIN_DEVIATIONS * Math.sqrt(total(({ chance }) => chance * (1 - chance))));
  const doubt = total(({ chance, error = 0 }) => (isProven(chance) ? 0 : error));
  if (doubt > MAX_QUOTED_ERROR * moves.length || doubt > Math.max(least, Math.abs(luck)))
    return "The odds are too rough to say how much was luck.";
  const verdict =
    Math.abs(luck) < least ? "luck played little part" : `luck was ${luck > 0 ? "with" : "against"} you`;
  const meanChance = total(({ chance }) => chance) / moves.length;
  const findRate = total(({ found }) => Number(found)) / moves.length;
  if (moves.length === 1 || formatChance(meanChance) === formatChance(findRate))
    return `${capitalize(verdict)}.`;
  return `The average ${words.move} had ${doubt > 0 ? "an estimated" : "a"} chance of ${formatChance(meanChance)}, and ${formatChance(findRate)} of them found a ${words.hidden}, so ${verdict}.`;
}
