// The reasons that count flags, on the whole board or in a group of cells.
import { capitalize } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { CountReason, GroupReason } from "@digfield/truefalse/solver";
import { german } from "../words.ts";
import type { Phrases } from "./phrases.ts";

/** A sum with more terms than this gathers the equal ones, as in `9 × 1 + 3 × 2`. */
const LONGEST_SUM = 8;

/** Describes the remaining flags, how many the clues and groups use, and which marks are not counted. */
export function countText(say: Phrases, reason: CountReason): string {
  const { type, total, known, supposed, clues, groups } = reason;
  const left = total - known - supposed;
  const terms = [...groups.map(({ holds }) => holds), ...clues.map(({ needs }) => needs)];
  const taken = terms.reduce((sum, term) => sum + term, 0);
  const verdict = taken > left ? ", also zu viele" : `, für andere Felder ${say.verb("bleiben")} also keine`;
  return [
    leftText(say, reason, left),
    terms.length > 0 && `${takersText(say, reason, terms, taken)}${type === "count-needs" ? verdict : ""}.`,
    type === "count-room" && roomText(say, reason.others, left - taken, terms.length > 0),
    marksText(say, reason),
  ]
    .filter(Boolean)
    .join(" ");
}

function leftText(
  say: Phrases,
  { type, flags, within, total, known, supposed }: CountReason,
  left: number,
): string {
  const has = within
    ? `Die Gruppe sollte ${say.count(total, flags, type === "count-needs" ? "höchstens" : "mindestens")} enthalten`
    : `Es gibt ${say.count(total, flags)}`;
  const part = (count: number, what: string): string[] =>
    count > 0 ? [`${count} ${say.verb("sein", count, false)} ${what}`] : [];
  const found = german.list([...part(known, "bekannt"), ...part(supposed, "angenommen")]);
  if (!found) return `${has}.`;
  if (left < 0) return `${has}, aber ${found}.`;
  return `${has}: ${found}, somit ${say.verb("sein", Math.max(left, 1))} ${left || "keine"} übrig.`;
}

/** Returns the sentence about the clues and groups, up to the amount. */
function takersText(
  say: Phrases,
  { type, clues, groups }: CountReason,
  terms: number[],
  taken: number,
): string {
  const names =
    clues.length > Math.min(2, say.longestList)
      ? [`diese ${clues.length} Zahlen`]
      : clues.map(({ clue }) => `die ${say.clue(clue)}`);
  if (groups.length > 0)
    names.unshift(
      german.plural(groups.length, "die eben gezählte Gruppe", `die ${groups.length} eben gezählten Gruppen`),
    );
  const who = german.list(names);
  const isNeed = type === "count-needs";
  const bound = groups.length === 0 ? "" : isNeed ? "mindestens " : "höchstens ";
  const verb = isNeed ? say.verb("brauchen", terms.length) : say.verb("entfallen", taken);
  if (terms.length === 1) return `${isNeed ? capitalize(who) : `Auf ${who}`} ${verb} davon ${bound}${taken}`;
  return `${capitalize(who)} teilen kein ungeklärtes Feld${isNeed ? " und" : ", und auf sie"} ${verb} ${bound}${sumText(terms)} = ${taken}`;
}

function sumText(terms: number[]): string {
  if (terms.length <= LONGEST_SUM) return terms.join(" + ");
  return [...new Set(terms)]
    .sort((a, b) => a - b)
    .map((term) => `${terms.filter((other) => other === term).length} × ${term}`)
    .join(" + ");
}

/** Compares the flags that no clue or group takes with the cells that are left for them. */
function roomText(say: Phrases, others: number, rest: number, hasTakers: boolean): string {
  const [one, other] = hasTakers ? ["anderes Feld", "andere Felder"] : ["Feld", "Felder"];
  const cells = others === 0 ? `kein ${one}` : `nur ${german.count(others, one, other)}`;
  const what = hasTakers ? `für den Rest von ${rest}` : "dafür";
  return capitalize(
    `${others < rest ? "aber " : ""}${what} ${say.verb("kommen", Math.max(others, 1))} ${cells} infrage.`,
  );
}

/** Explains why the count differs from the player's counter, which subtracts every mark. */
function marksText(say: Phrases, { wrongMarks, unprovenMarks }: CountReason): string {
  const { mark, marks } = say.terms;
  const fault = (cells: Position[], what: string): string[] => {
    const count = cells.length;
    if (count === 0) return [];
    const whose =
      count > say.longestList
        ? `${count} deiner ${marks}`
        : `deine ${german.plural(count, mark, marks)} in ${say.places(cells)}`;
    return [`${whose} ${say.verb("sein", count, false)} ${what}`];
  };
  const faults = [...fault(wrongMarks, "falsch"), ...fault(unprovenMarks, "unbewiesen")];
  if (faults.length === 0) return "";
  if (say.longestList === 1) return `${capitalize(faults[0])}.`;
  const verb = german.plural(wrongMarks.length + unprovenMarks.length, "zählt", "zählen");
  return `${capitalize(faults.join(", und "))}, daher ${verb} sie nicht mit.`;
}

/** Describes the bound on a group that is supposed, or that refuting the supposition proves. */
export function groupText(
  say: Phrases,
  { type, cells, flags, bound, count }: GroupReason,
  clues: number,
): string {
  const [own, opposite] =
    bound === "at-most" ? (["höchstens", "mindestens"] as const) : (["mindestens", "höchstens"] as const);
  const amount = say.count(count, flags, own);
  const group = `Gruppe aus ${german.count(cells.length, "Feld", "Feldern")}`;
  if (type === "group") return `Das kann nicht sein, also ${say.verb("haben")} diese ${group} ${amount}.`;
  return `Zu ${theseClues(clues)} gehört eine ${group}. Wie viele ${say.noun(flags)}n hat sie ${opposite}? Angenommen, sie hätte ${amount}.`;
}

/** `diesen 3 Zahlen`, in the dative. */
export function theseClues(count: number): string {
  return german.plural(count, "dieser Zahl", `diesen ${count} Zahlen`);
}
