import { formatChance, type Position } from "@digfield/grid";
import { capital, counted } from "@digfield/grid/internal";
import { BONEDIG, type Vocabulary } from "./vocabulary.ts";

/** What a review found out about one dig. */
interface JudgedDig {
  position: Position;
  found: boolean;
  chance: number;
  best: Position;
  bestChance: number;
  better: object | null;
  exact: boolean;
}

/** What a review found out about a whole game. */
interface JudgedGame {
  moves: JudgedDig[];
  won: boolean;
  luck: number;
  /** The greatest error of any dig's odds. */
  worstError: number;
}

/** Past this error, a dig's chance says too little of what to expect. */
const ROUGH_ERROR = 0.25;
/** Luck that comes to less than half a bone is not worth a name. */
const LEAST_LUCK = 0.5;

/** Says what a dig found, and how its chance stood beside the best. */
export function digText(
  { position, found, chance, best, bestChance, better, exact }: JudgedDig,
  words = BONEDIG,
): string {
  const figure = (value: number): string => `${exact ? "" : "an estimated "}${formatChance(value)}`;
  const dig = `${capital(words.cell(position))} ${found ? words.found : words.missed}`;
  if (chance === 1) return `${dig}, ${words.surely}.`;
  const own = chance === 0 ? `${dig}, as it had to be.` : `${dig}. Its chance was ${figure(chance)}`;
  if (chance === bestChance) return `${own}, and no cell was ${exact ? "" : "clearly "}likelier.`;
  if (!better) return `${own}. Other cells were likelier, but none did more for the search.`;
  const other =
    bestChance === 1
      ? `was sure to hold a ${words.hidden}`
      : formatChance(chance) === formatChance(bestChance)
        ? `${exact ? "was" : "looked"} a shade likelier`
        : `had the best chance, ${figure(bestChance)}`;
  return `${own}${chance === 0 ? "" : "."} ${capital(words.cell(best))} ${other}.`;
}

/** Sums up a game. */
export function summaryText(game: JudgedGame, words = BONEDIG): string {
  const { moves, won } = game;
  if (moves.length === 0) return words.unplayed;
  const count = (test: (move: JudgedDig) => boolean): number => moves.filter(test).length;
  const finds = counted(
    count((move) => move.found),
    words.find,
  );
  const digs = counted(moves.length, words.move);
  const best = count((move) => move.chance === move.bestChance);
  const patterned = count((move) => !move.better) - best;
  const wasted = count((move) => move.chance === 0);
  const estimated = count((move) => !move.exact);
  return [
    words.score(finds, digs, won),
    `${best} of ${digs} had the best chance there was${estimated > 0 ? ", as far as the estimates can tell" : ""}.`,
    patterned > 0 && `${counted(patterned, words.move)} gave up a little chance for a better search.`,
    wasted > 0 && `${counted(wasted, words.move)} went where no ${words.hidden} could be.`,
    costliestText(moves, words),
    luckText(game, words),
    estimated > 0 && `The chances for ${counted(estimated, words.move)} are estimates.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Names the dig that gave up the most chance, if any gave up enough to show. */
function costliestText(moves: JudgedDig[], words: Vocabulary): string | undefined {
  const blamed = moves.filter(({ better }) => better);
  if (blamed.length === 0) return undefined;
  const cost = ({ chance, bestChance }: JudgedDig): number => bestChance - chance;
  const worst = blamed.reduce((most, move) => (cost(move) > cost(most) ? move : most));
  const [chance, bestChance] = [worst.chance, worst.bestChance].map(formatChance);
  if (chance === bestChance) return undefined;
  const move = `${words.move} ${moves.indexOf(worst) + 1}`;
  return `The costliest was ${move}, at ${chance} when ${words.cell(worst.best)} had ${bestChance}.`;
}

function luckText({ moves, luck, worstError }: JudgedGame, words: Vocabulary): string {
  if (worstError > ROUGH_ERROR) return "The odds are too rough to say how much was luck.";
  const finds = (amount: number): string => counted(Number(amount.toFixed(1)), words.find);
  const expected = `The odds led one to expect ${finds(moves.reduce((sum, move) => sum + move.chance, 0))}`;
  if (Math.abs(luck) < LEAST_LUCK) return `${expected}, so luck played little part.`;
  return `${expected}, so ${luck > 0 ? "good luck gave" : "bad luck cost"} you ${finds(Math.abs(luck))}.`;
}
