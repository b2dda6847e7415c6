import { capital, counted } from "@digfield/common";
import { formatChance, formatPosition, type Position } from "@digfield/grid";
import type { Field } from "../../field.ts";
import type { Judgement, MoveReview } from "../advice/move-review.ts";
import { listed } from "./phrases.ts";
import type { Terms } from "./terms.ts";

/** The words of a review. On a no-guess board, a risk is a share of the layouts and not a chance. */
export interface ReviewTerms extends Terms {
  noGuess: boolean;
}

/** A judged move in a player's words. They stand alone, so the move that lost says whose fault that was. */
export function moveText(move: Judgement, terms: ReviewTerms): string {
  const { kind, position, verdict, better, exact, excuse, mark, loss } = move;
  if (excuse === "given")
    return `${capital(formatPosition(position))} came with the board, so it is not judged.`;
  if (mark) return markText(move, mark, terms);
  const where = formatPosition(position);
  const subject = kind === "chord" ? `The chord on ${where}` : capital(where);
  if (excuse === "first-reveal") return `${subject} was the first reveal, which is always safe.`;
  if (verdict === "safe") return `${subject} was proven safe.`;

  const sentences = [`${subject} ${riskyMoveText(move, terms)}.`];
  if (loss && kind === "chord") sentences.push(chordLossText(loss, terms));
  if (loss)
    sentences.unshift(better ? "That was avoidable." : exact ? "Bad luck." : "Bad luck, by an estimate.");
  if (!better) sentences.push(excuseText(move));
  else {
    const instead = `${formatPosition(better.position)} ${better.risk === 0 ? "was proven safe" : `had ${riskText(better.risk, exact, terms)}`}.`;
    sentences.push(loss ? capital(instead) : `That was avoidable: ${instead}`);
  }
  return sentences.join(" ");
}

/** How a whole game went. `survived` are the guesses that did not lose, and `luck` is the chance of that, where it is known. */
export function summaryText(
  status: Field["status"],
  moves: MoveReview[],
  survived: Judgement[],
  luck: number | undefined,
): string {
  const guesses = guessesText(survived);
  const story =
    status === "lost"
      ? `${moves[moves.length - 1].text} Lost on move ${moves.length}, ${guesses ? `after ${guesses}` : "with no earlier guesses"}.`
      : `${status === "won" ? "Won" : "Still playing"} after ${counted(moves.length, "move")}, with ${guesses || "no guesses"}.`;
  if (!guesses || luck === undefined) return story;
  const chance = survived.every(({ exact }) => exact) ? "chance" : "estimated chance";
  return `${story} Luck played a part: the ${chance} of surviving ${survived.length === 1 ? "it" : "them all"} was ${formatChance(luck)}.`;
}

function riskText(risk: number, exact: boolean, { noGuess, danger }: ReviewTerms): string {
  if (noGuess)
    return `a ${danger} in ${exact ? "" : "an estimated "}${formatChance(risk)} of the layouts that fit`;
  return `${exact ? "a" : "an estimated"} risk of ${formatChance(risk)}`;
}

function riskyMoveText({ kind, risk, exact, loss }: Judgement, terms: ReviewTerms): string {
  if (risk === 1) return `${kind === "chord" ? "was sure to hit a" : "was a proven"} ${terms.danger}`;
  // A move that was survived may have had a proof that the estimate missed.
  const guess = `was a guess, ${terms.noGuess ? "with" : "at"}`;
  return `${exact || loss ? guess : "had"} ${riskText(risk, exact, terms)}`;
}

/** Why a guess is not blamed. */
function excuseText({ exact, excuse }: Judgement): string {
  if (excuse === "fifty-fifty") return "No later move could have settled that 50/50.";
  if (excuse === "isolated")
    return "No move elsewhere could have told more about those cells, so one of them had to be guessed.";
  if (!exact) return "The position was too tangled to say whether another move was better.";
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
  const done = `A ${mark} was ${isOn ? "put on" : "taken off"} ${formatPosition(position)}.`;
  if (excuse === "first-reveal") return `${done} No ${danger} had been laid yet.`;
  if (onFalseFlag === undefined) return `${done} That cell had ${riskText(risk, exact, terms)}.`;
  const judged = onFalseFlag === isOn ? "right" : "wrong";
  if (risk > 0 && risk < 1)
    return `${done} That cell had ${riskText(risk, exact, terms)}, and the move turned out ${judged}.`;
  return `${done} That was ${judged}: the cell was ${risk === 0 ? "proven safe" : `a proven ${danger}`}.`;
}

/** The guesses of each kind as a list, which is empty if there were none. */
function guessesText(guesses: Judgement[]): string {
  const judged = guesses.filter(({ exact }) => exact);
  const forced = judged.filter(({ better }) => !better).length;
  const needless = judged.filter(({ better }) => better?.risk === 0).length;
  const kinds: [count: number, one: string, many: string][] = [
    [forced, "forced guess", "forced guesses"],
    [needless, "needless guess", "needless guesses"],
    [judged.length - forced - needless, "needlessly risky guess", "needlessly risky guesses"],
    [guesses.length - judged.length, "move too tangled to judge", "moves too tangled to judge"],
  ];
  return listed(kinds.filter(([count]) => count > 0).map((kind) => counted(...kind)));
}
