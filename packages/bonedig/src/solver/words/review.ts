import { formatChance, type Position } from "@digfield/grid";
import { capital, counted, place } from "@digfield/grid/internal";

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
export function digText({ position, found, chance, best, bestChance, exact }: JudgedDig): string {
  const figure = (value: number): string => `${exact ? "" : "an estimated "}${formatChance(value)}`;
  const dig = `${capital(place(position))} ${found ? "held a bone" : "was empty"}`;
  if (chance === 1) return `${dig}, as it had to.`;
  const own = chance === 0 ? `${dig}, as it had to be.` : `${dig}. Its chance was ${figure(chance)}`;
  if (chance === bestChance) return `${own}, and no cell ${exact ? "was" : "looked"} likelier.`;
  const other =
    bestChance === 1
      ? "was sure to hold a bone"
      : formatChance(chance) === formatChance(bestChance)
        ? `${exact ? "was" : "looked"} a shade likelier`
        : `had the best chance, ${figure(bestChance)}`;
  return `${own}${chance === 0 ? "" : "."} ${capital(place(best))} ${other}.`;
}

/** Sums up a game. */
export function summaryText(moves: JudgedDig[], won: boolean): string {
  if (moves.length === 0) return "Nothing has been dug yet.";
  const count = (test: (move: JudgedDig) => boolean): number => moves.filter(test).length;
  const bones = counted(
    count((move) => move.found),
    "bone",
  );
  const digs = counted(moves.length, "dig");
  const best = count((move) => move.chance === move.bestChance);
  const wasted = count((move) => move.chance === 0);
  const estimated = count((move) => !move.exact);
  return [
    won ? `You won, finding ${bones} in ${digs}.` : `You have found ${bones} in ${digs} so far.`,
    `${best} of ${digs} had the best chance there was.`,
    wasted > 0 && `${counted(wasted, "dig")} went where no bone could be.`,
    estimated > 0 && `The chances for ${counted(estimated, "dig")} are estimates.`,
  ]
    .filter(Boolean)
    .join(" ");
}
