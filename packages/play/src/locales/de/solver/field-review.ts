import type { Position } from "@digfield/grid";
import type { FieldView } from "@digfield/truefalse";
import type { FieldReview, GuessCounts, MoveReview } from "@digfield/truefalse/solver";
import { german, percent, where } from "../words.ts";
import { type Terms, termsOf } from "./terms.ts";

/** Returns the text of one move. It is shown alone, so that of the losing move says whether it was avoidable. */
export function fieldMoveText(move: MoveReview, view: FieldView): string {
  const { kind, position, verdict, better, exact, excuse, mark, loss } = move;
  if (excuse === "given") return `${where(position)} gehörte zur Ausgangsstellung und wird nicht bewertet.`;
  if (mark) return markText(move, mark, view);
  const subject = `${kind === "chord" ? "Das Aufdecken der Nachbarn von " : ""}${where(position)}`;
  if (excuse === "first-reveal") return `${subject} war der erste Klick, und der ist immer sicher.`;
  if (verdict === "safe") return `${subject} war nachweislich sicher.`;

  const instead =
    better &&
    `${where(better.position)} ${better.risk === 0 ? "war nachweislich sicher" : `hatte ${riskText(better.risk, exact, view)}`}.`;
  return [
    loss && (better ? "Das war vermeidbar." : exact ? "Pech." : "Pech, nach den geschätzten Chancen."),
    `${subject} ${riskyMoveText(move, view)}.`,
    loss && kind === "chord" && chordLossText(loss, termsOf(view)),
    better && !loss && "Das war vermeidbar:",
    instead ?? excuseText(move),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Returns the summary of a game. */
export function fieldSummaryText({ moves, luck, status, guesses }: FieldReview, view: FieldView): string {
  const listed = guessesText(guesses);
  const outcome =
    status === "lost"
      ? `${fieldMoveText(moves[moves.length - 1], view)} Verloren in Zug ${moves.length}, ${listed ? `nach ${listed}` : "ohne vorher zu raten"}.`
      : `${status === "won" ? "Gewonnen" : "Noch im Spiel"} nach ${german.count(moves.length, "Zug", "Zügen")}, ${listed ? `mit ${listed}` : "ohne zu raten"}.`;
  if (!listed || view.noGuess) return outcome;
  const { forced, needless, risky, unjudged } = guesses;
  const count = forced + needless + risky + unjudged;
  const them = german.plural(count, "ihn", count === 2 ? "beide" : "sie alle");
  return `${outcome} Auch Glück war dabei: Die Chance, ${them} zu überstehen, lag bei ${unjudged > 0 ? "geschätzt " : ""}${percent(luck)}.`;
}

/** A risk, as the object of "hatte". On a no-guess board, it is a fraction of the layouts and not a probability. */
function riskText(risk: number, exact: boolean, view: FieldView): string {
  const figure = `${exact ? "" : "geschätzt "}${percent(risk)}`;
  return view.noGuess
    ? `in ${figure} der möglichen Verteilungen eine ${termsOf(view).danger}`
    : `ein Risiko von ${figure}`;
}

function riskyMoveText({ kind, risk, exact, loss }: MoveReview, view: FieldView): string {
  const { danger } = termsOf(view);
  if (risk === 1)
    return kind === "chord" ? `musste eine ${danger} treffen` : `enthielt nachweislich eine ${danger}`;
  const figure = riskText(risk, exact, view);
  const had = kind === "chord" && view.noGuess ? `hätte ${figure} getroffen` : `hatte ${figure}`;
  // If the odds are an estimate, a move that did not lose may have been provably safe, so it is not called a guess.
  return exact || loss ? `war geraten und ${had}` : had;
}

/** Why a guess is not blamed. */
function excuseText({ exact, excuse }: MoveReview): string {
  if (excuse === "fifty-fifty") return "Es stand 50:50, und kein anderer Zug hätte das klären können.";
  if (excuse === "isolated")
    return "Über diese Gruppe von Feldern war anderswo nichts zu erfahren, du musstest dort also raten.";
  if (!exact) return "Die Stellung war zu komplex, um zu sagen, ob ein anderer Zug besser war.";
  return "Kein Feld war nachweislich sicher, und keines war klar die bessere Wahl.";
}

function chordLossText({ wrongMarks, hit }: NonNullable<MoveReview["loss"]>, terms: Terms): string {
  const { danger, mark, marks } = terms;
  const cells = (positions: Position[]): string => positions.map((at) => `in ${where(at)}`).join(" und ");
  const wrong = german.plural(
    wrongMarks.length,
    `${mark} ${cells(wrongMarks)} war`,
    `${marks} ${cells(wrongMarks)} waren`,
  );
  return `Die ${wrong} falsch, daher traf der Zug die ${german.plural(hit.length, danger, `${danger}n`)} ${cells(hit)}.`;
}

function markText(
  { position, risk, exact, excuse }: MoveReview,
  { isOn, onFalseFlag }: NonNullable<MoveReview["mark"]>,
  view: FieldView,
): string {
  const { danger, mark } = termsOf(view);
  const done = `In ${where(position)} wurde eine ${mark} ${isOn ? "gesetzt" : "entfernt"}.`;
  if (excuse === "first-reveal") return `${done} Die ${danger}n waren noch nicht verteilt.`;
  const had = `Das Feld hatte ${riskText(risk, exact, view)}`;
  if (onFalseFlag === undefined) return `${done} ${had}.`;
  const judged = onFalseFlag === isOn ? "richtig" : "falsch";
  if (risk > 0 && risk < 1) return `${done} ${had}, und der Zug erwies sich als ${judged}.`;
  return `${done} Das war ${judged}: ${risk === 0 ? "Das Feld war nachweislich sicher" : `Dort lag nachweislich eine ${danger}`}.`;
}

/** Lists the number of guesses of each kind, in the dative. Returns an empty string if there were none. */
function guessesText({ forced, needless, risky, unjudged }: GuessCounts): string {
  const kinds: [count: number, one: string, other: string][] = [
    [forced, "erzwungenen Rateversuch", "erzwungenen Rateversuchen"],
    [needless, "unnötigen Rateversuch", "unnötigen Rateversuchen"],
    [risky, "unnötig riskanten Rateversuch", "unnötig riskanten Rateversuchen"],
    [unjudged, "für ein Urteil zu komplexen Zug", "für ein Urteil zu komplexen Zügen"],
  ];
  return german.list(kinds.filter(([count]) => count > 0).map((kind) => german.count(...kind)));
}
