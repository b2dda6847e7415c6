// The text of the reasons that count flags, on the whole board or in a group of cells.

import { capitalize, pluralize } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { CountReason, GroupReason } from "../proof/reason.ts";
import { listed, numberIs, type Phrases } from "./phrases.ts";

/** A sum with more terms than this gathers the equal ones, as in `9 × 1 + 3 × 2`. */
const LONGEST_SUM = 8;

/** Describes the remaining flags, how many the clues and groups use, and which marks are not counted. */
export function countText(say: Phrases, reason: CountReason): string {
  const { type, total, known, supposed, clues, groups, others } = reason;
  const left = total - known - supposed;
  const terms = [...groups.map(({ holds }) => holds), ...clues.map(({ needs }) => needs)];
  const taken = terms.reduce((sum, term) => sum + term, 0);
  const sentences = [leftText(say, reason, left)];
  if (terms.length > 0) {
    const amount = terms.length > 1 ? `${sumText(terms)} = ${taken}` : taken;
    const verdict = taken > left ? ", which is too many" : ", which leaves none";
    sentences.push(`${takersText(say, reason)} ${amount}${type === "count-needs" ? verdict : ""}.`);
  }
  if (type === "count-room") {
    const cells =
      others === 0
        ? `no${terms.length > 0 ? " other" : ""} cell`
        : `only ${pluralize(others, terms.length > 0 ? "other cell" : "cell")}`;
    const rest = terms.length > 0 ? `the remaining ${left - taken}` : left === 1 ? "it" : "them";
    sentences.push(
      taken + others < left ? `But ${cells} could hold ${rest}.` : `${capitalize(cells)} can hold ${rest}.`,
    );
  }
  return [...sentences, ...marksText(say, reason)].join(" ");
}

function leftText(
  say: Phrases,
  { type, flags, within, total, known, supposed }: CountReason,
  left: number,
): string {
  const bound = type === "count-needs" ? "at most" : "at least";
  const has = within
    ? `The group was to hold ${bound} ${say.count(total, flags)}`
    : `The board has ${say.count(total, flags)}`;
  const found = [known > 0 && `${numberIs(known)} known`, supposed > 0 && `${numberIs(supposed)} supposed`]
    .filter(Boolean)
    .join(" and ");
  if (!found) return `${has}.`;
  if (left < 0) return `${has}, but ${found}.`;
  return `${has}, of which ${found}, so ${left === 0 ? "none is" : numberIs(left)} left.`;
}

/** Returns the start of the sentence about the clues and groups, up to the amount. */
function takersText(say: Phrases, { type, clues, groups }: CountReason): string {
  const isOne = clues.length + groups.length === 1;
  const names =
    clues.length > Math.min(2, say.longestList)
      ? [`these ${clues.length} clues`]
      : clues.map(({ clue }) => say.clue(clue));
  if (groups.length > 0)
    names.unshift(
      groups.length === 1 ? "the group just counted" : `the ${groups.length} groups just counted`,
    );
  const verb = (type === "count-needs" ? "need" : "take") + (isOne ? "s" : "");
  const bound = groups.length === 0 ? "" : type === "count-needs" ? " at least" : " at most";
  return `${capitalize(listed(names))} ${isOne ? "" : "share no undecided cell, and "}${verb}${bound}`;
}

function sumText(terms: number[]): string {
  if (terms.length <= LONGEST_SUM) return terms.join(" + ");
  return [...new Set(terms)]
    .sort((a, b) => a - b)
    .map((term) => `${terms.filter((other) => other === term).length} × ${term}`)
    .join(" + ");
}

/** Explains why the count differs from the player's counter, which subtracts every mark. */
function marksText(say: Phrases, { wrongMarks, unprovenMarks }: CountReason): string[] {
  const { mark } = say.terms;
  const fault = (marks: Position[], what: string): string[] => {
    if (marks.length === 0) return [];
    if (marks.length > say.longestList) return [`${marks.length} of your ${mark}s are ${what}`];
    return [
      marks.length === 1
        ? `your ${mark} in ${say.places(marks)} is ${what}`
        : `your ${mark}s in ${say.places(marks)} are ${what}`,
    ];
  };
  const faults = [...fault(wrongMarks, "wrong"), ...fault(unprovenMarks, "not proven")];
  if (faults.length === 0) return [];
  if (say.isTerse) return [`${capitalize(faults[0])}.`];
  const isOne = wrongMarks.length + unprovenMarks.length === 1;
  return [`${capitalize(faults.join(", and "))}, so ${isOne ? "it is" : "they are"} not counted.`];
}

/** Describes the bound on a group that is supposed, or that refuting the supposition proves. */
export function groupText(
  say: Phrases,
  { type, cells, flags, bound, count }: GroupReason,
  clues: number,
): string {
  const amount = `${bound.replace("-", " ")} ${say.count(count, flags)}`;
  if (type === "group") return `That cannot be, so this group of ${cells.length} cells holds ${amount}.`;
  const around = say.terms.surrounds ? "around" : "counted by";
  const question = `How ${bound === "at-most" ? "few" : "many"} ${say.noun(flags)}s can the group of ${cells.length} cells ${around} these ${clues} clues hold?`;
  return `${question} Suppose it holds ${amount}.`;
}
