import { capitalize, pluralize } from "@digfield/common";
import { formatChance } from "@digfield/grid";
import type { YardView } from "../../view.ts";
import type { JudgedDig } from "../advice/judge.ts";
import type { DigTally } from "../advice/tally.ts";
import type { YardAccuracy } from "../model/accuracy.ts";
import { isProven } from "../model/odds.ts";
import { BONEDIG, type Vocabulary } from "./vocabulary.ts";

/** The review of a whole game, before it has its summary. */
interface JudgedGame {
  moves: JudgedDig[];
  status: YardView["status"];
  tally: DigTally;
}

const LUCK = { good: "luck was with you", bad: "luck was against you", slight: "luck played little part" };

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

function figure(chance: number, { exact }: YardAccuracy): string {
  return `${exact || isProven(chance) ? "" : "an estimated "}${formatChance(chance)}`;
}

/** Sums up a game. */
export function summaryText(game: JudgedGame, words = BONEDIG): string {
  const { moves, status, tally } = game;
  if (moves.length === 0) return words.unplayed;
  const digs = (count: number): string => pluralize(count, words.move);
  const { found, unjudged, best, patterned, wasted, estimated, costliest } = tally;
  const judged = moves.length - unjudged;
  const among = unjudged > 0 ? `the other ${judged}` : digs(judged);
  return [
    words.score(pluralize(found, words.find), digs(moves.length), status === "won"),
    unjudged > 0 && `The odds were too rough to judge ${digs(unjudged)}.`,
    judged > 0 &&
      `${best} of ${among} had the best chance there was${estimated > 0 ? ", as far as the estimates can tell" : ""}.`,
    patterned > 0 && `${digs(patterned)} gave up a little chance for a better search.`,
    wasted > 0 && `${digs(wasted)} went where no ${words.hidden} could be.`,
    costliest !== null && costliestText(moves[costliest], costliest, words),
    luckText(game, words),
    estimated > 0 && `The chances for ${digs(estimated)} are estimates.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function costliestText(worst: JudgedDig, index: number, words: Vocabulary): string {
  const move = `${words.move} ${index + 1}`;
  return `The costliest was ${move}, at ${figure(worst.chance, worst)} when ${words.cell(worst.best)} had ${figure(worst.bestChance, worst)}.`;
}

/** Compares the fraction of the digs that found something with their mean chance. */
function luckText({ moves, tally }: JudgedGame, words: Vocabulary): string {
  const { luck, found, meanChance, meanIsExact } = tally;
  if (luck === "unknown") return "The odds are too rough to say how much was luck.";
  const verdict = LUCK[luck];
  const findRate = found / moves.length;
  if (moves.length === 1 || formatChance(meanChance) === formatChance(findRate))
    return `${capitalize(verdict)}.`;
  return `The average ${words.move} had ${meanIsExact ? "a" : "an estimated"} chance of ${formatChance(meanChance)}, and ${formatChance(findRate)} of them found a ${words.hidden}, so ${verdict}.`;
}
