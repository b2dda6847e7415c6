import type { FieldHint, GuessReason } from "@digfield/truefalse/solver";
import { percent, where } from "../words.ts";
import { firstClickText, stepText } from "./step.ts";
import type { Terms } from "./terms.ts";

const WHY_RISKIER = {
  unavoidable: "hier müsstest du früher oder später ohnehin raten",
  "partly-unavoidable": "hier musst du später vielleicht ohnehin raten",
  informative: "das empfohlene verrät wahrscheinlich mehr",
};

/** The text of a hint in Minesweeper or True/False. */
export function fieldHintText(hint: FieldHint, terms: Terms): string {
  const advice = hint.guess ? guessText(hint, hint.guess, terms) : safeText(hint, terms);
  return hint.marked ? `${advice} Entferne zuerst deine ${terms.mark} vom empfohlenen Feld.` : advice;
}

function safeText({ position, steps }: FieldHint, terms: Terms): string {
  const last = steps.at(-1);
  if (!last) return firstClickText(position);
  const length = steps.length > 1 ? ` Das ist der letzte von ${steps.length} Schritten.` : "";
  return `${where(position)} ist sicher. ${stepText(last, terms).because}${length}`;
}

function guessText(
  { position, risk, exact }: FieldHint,
  { type, lowest }: GuessReason,
  terms: Terms,
): string {
  const why = exact ? "Kein Feld ist nachweislich sicher" : "Es wurde kein sicheres Feld gefunden";
  const chance = `Das Risiko einer ${terms.danger} liegt bei ${exact ? "" : "geschätzt "}${percent(risk)}`;
  const safer =
    type === "safest"
      ? ""
      : ` Ein anderes Feld hat nur ein Risiko von ${percent(lowest)}, aber ${WHY_RISKIER[type]}.`;
  return `${why}, du musst also raten. Versuch es mit ${where(position)}: ${chance}.${safer}`;
}
