import { formatChance, type Position } from "@digfield/grid";
import { capital, counted } from "@digfield/grid/internal";
import { BONEDIG } from "./vocabulary.ts";

/** What a review found out about one dig. */
interface JudgedDig {
  position: Position;
  found: boolean;
  chance: number;
  best: Position;
  bestChance: number;
  exact: boolean;
}

/** Says what a dig found, and how its chance stood beside the best. */
export function digText(
  { position, found, chance, best, bestChance, exact }: JudgedDig,
  words = BONEDIG,
): string {
  const figure = (value: number): string => `${exact ? "" : "an estimated "}${formatChance(value)}`;
  const dig = `${capital(words.cell(position))} ${found ? words.found : words.missed}`;
  if (chance === 1) return `${dig}, ${words.surely}.`;
  const own = chance === 0 ? `${dig}, as it had to be.` : `${dig}. Its chance was ${figure(chance)}`;
  if (chance === bestChance) return `${own}, and no cell was ${exact ? "" : "clearly "}likelier.`;
  const other =
    bestChance === 1
      ? `was sure to hold a ${words.hidden}`
      : formatChance(chance) === formatChance(bestChance)
        ? `${exact ? "was" : "looked"} a shade likelier`
        : `had the best chance, ${figure(bestChance)}`;
  return `${own}${chance === 0 ? "" : "."} ${capital(words.cell(best))} ${other}.`;
}

/** Sums up a game. */
export function summaryText(moves: JudgedDig[], won: boolean, words = BONEDIG): string {
  if (moves.length === 0) return words.unplayed;
  const count = (test: (move: JudgedDig) => boolean): number => moves.filter(test).length;
  const finds = counted(
    count((move) => move.found),
    words.find,
  );
  const digs = counted(moves.length, words.move);
  const best = count((move) => move.chance === move.bestChance);
  const wasted = count((move) => move.chance === 0);
  const estimated = count((move) => !move.exact);
  return [
    words.score(finds, digs, won),
    `${best} of ${digs} had the best chance there was${estimated > 0 ? ", as far as the estimates can tell" : ""}.`,
    wasted > 0 && `${counted(wasted, words.move)} went where no ${words.hidden} could be.`,
    estimated > 0 && `The chances for ${counted(estimated, words.move)} are estimates.`,
  ]
    .filter(Boolean)
    .join(" ");
}
