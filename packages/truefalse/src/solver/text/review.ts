import { capitalize, pluralize } from "@digfield/common";
import { formatChance, formatPosition, type Position } from "@digfield/grid";
import type { Field } from "../../field.ts";
import type { GuessCounts, Judgement, MoveReview } from "../advice/move-review.ts";
import { listed } from "./phrases.ts";
import type { Terms } from "./terms.ts";

/** The terms of a review. On a no-guess board, a risk is a fraction of the layouts and not a probability. */
export interface ReviewTerms extends Terms {
  noGuess: boolean;
}

/** Returns the text of one move. It is shown alone, so that of the losing move says whether it was avoidable. */
export function moveText(move: Judgement, terms: ReviewTerms): string {
  const { kind, position, verdict, better, exact, excuse, mark, loss } = move;
  if (excuse === "given")
    return `${capitalize(formatPosition(position))} was part of the starting position, so it is not judged.`;
  if (mark) return markText(move, mark, terms);
  const where = formatPosition(position);
  const subject = kind === "chord" ? `The chord on ${where}` : capitalize(where);
  if (excuse === "first-reveal") return `${subject} was the first reveal, which is always safe.`;
  if (verdict === "safe") return `${subject} was proven safe.`;

  const sentences = [`${subject} ${riskyMoveText(move, terms)}.`];
  if (loss && kind === "chord") sentences.push(chordLossText(loss, terms));
  if (loss)
    sentences.unshift(
      better ? "That was avoidable." : exact ? "Bad luck." : "Bad luck, according to the estimated odds.",
    );
  if (!better) sentences.push(excuseText(move));
  else {
    const instead = `${formatPosition(better.position)} ${better.risk === 0 ? "was proven safe" : `had ${riskText(better.risk, exact, terms)}`}.`;
    sentences.push(loss ? capitalize(instead) : `That was avoidable: ${instead}`);
  }
  return sentences.join(" ");
}

/** The review of a whole game, before it has its summary. */
interface JudgedGame {
  moves: MoveReview[];
  luck: number;
  status: Field["status"];
  guesses: GuessCounts;
}

/** Returns the summary of a game. */
export function summaryText(game: JudgedGame, { noGuess }: ReviewTerms): string {
  const { moves, luck, status } = game;
  const { forced, needless, risky, unjudged } = game.guesses;
  const guesses = guessesText(game.guesses);
  const outcome =
    status === "lost"
      ? `${moves[moves.length - 1].text} Lost on move ${moves.length}, ${guesses ? `after ${guesses}` : "with no earlier guesses"}.`
      : `${status === "won" ? "Won" : "Still playing"} after ${pluralize(moves.length, "move")}, with ${guesses || "no guesses"}.`;
  if (!guesses || noGuess) return outcome;
  const chance = unjudged === 0 ? "chance" : "estimated chance";
  return `${outcome} Luck played a part: the ${chance} of surviving ${forced + needless + risky + unjudged === 1 ? "it" : "them all"} was ${formatChance(luck)}.`;
}

function riskText(risk: number, exact: boolean, { noGuess, danger }: ReviewTerms): string {
  if (noGuess)
    return `a ${danger} in ${exact ? "" : "an estimated "}${formatChance(risk)} of the layouts that fit`;
  return `${exact ? "a" : "an estimated"} risk of ${formatChance(risk)}`;
}

function riskyMoveText({ kind, risk, exact, loss }: Judgement, terms: ReviewTerms): string {
  if (risk === 1) return `${kind === "chord" ? "was certain to hit a" : "was a proven"} ${terms.danger}`;
  // If the odds are an estimate, a move that did not lose may have been provably safe, so it is not called a guess.
  return `${exact || loss ? "was a guess, with" : "had"} ${riskText(risk, exact, terms)}`;
}

/** Why a guess is not blamed. */
function excuseText({ exact, excuse }: Judgement): string {
  if (excuse === "fifty-fifty") return "That was a 50/50, and no other move could have resolved it.";
  if (excuse === "isolated")
    return "No move elsewhere could have revealed anything about that group of cells, so you had to guess in it.";
  if (!exact) return "The position was too complex to tell whether another move was better.";
  return "No cell could be proven safe, and no guess was clearly better.";
}

function chordLossText({ wrongMarks, hit }: NonNullable<Judgement["loss"]>, { danger, mark }: Terms): string {
  const cells = (positions: Position[]): string => positions.map(formatPosition).join(" and at ");
  const marks =
    wrongMarks.length === 1 ? `${mark} at ${cells(wrongMarks)} was` : `${mark}s at ${cells(wrongMarks)} were`;
  return `The ${marks} wrong, so it hit the ${hit.length === 1 ? danger : `${danger}s`} at ${cells(hit)}.`;
}

function markText(
  { position, risk, exact, excuse }: Judgement,
  { isOn, onFalseFlag }: NonNullable<Judgement["mark"]>,
  terms: ReviewTerms,
): string {
  const { danger, mark } = terms;
  const done = `A ${mark} was ${isOn ? "placed on" : "removed from"} ${formatPosition(position)}.`;
  if (excuse === "first-reveal") return `${done} The ${danger}s had not been placed yet.`;
  if (onFalseFlag === undefined) return `${done} That cell had ${riskText(risk, exact, terms)}.`;
  const judged = onFalseFlag === isOn ? "right" : "wrong";
  if (risk > 0 && risk < 1)
    return `${done} That cell had ${riskText(risk, exact, terms)}, and the move turned out to be ${judged}.`;
  return `${done} That was ${judged}: the cell was ${risk === 0 ? "proven safe" : `a proven ${danger}`}.`;
}

/** Lists the number of guesses of each kind. Returns an empty string if there were none. */
function guessesText({ forced, needless, risky, unjudged }: GuessCounts): string {
  const kinds: [count: number, one: string, many: string][] = [
    [forced, "forced guess", "forced guesses"],
    [needless, "needless guess", "needless guesses"],
    [risky, "needlessly risky guess", "needlessly risky guesses"],
    [unjudged, "move too complex to judge", "moves too complex to judge"],
  ];
  return listed(kinds.filter(([count]) => count > 0).map((kind) => pluralize(...kind)));
}
