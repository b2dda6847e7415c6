// A step's text, which is its reason and then its conclusion.
import { capitalize } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { Content } from "@digfield/truefalse";
import type { CellReason, Reason, Step, Substep } from "@digfield/truefalse/solver";
import { german, where } from "../words.ts";
import { clueText, overlapText } from "./clues.ts";
import { countText, groupText, theseClues } from "./count.ts";
import { type Many, Phrases, verbFirst, verbLast, verbSecond } from "./phrases.ts";
import type { Terms } from "./terms.ts";

const SAFE: Content[] = ["empty", "true-flag"];
/** German is up to a fifth longer than the solver's English, whose limit is 300. */
const LONGEST_TEXT = 360;
/** How many cells or clues a list may name, in the order that they are tried. The reason is always given whole. */
const LIST_LENGTHS = [4, 2, 1];

/** The text of a step, and the part of it that gives the reason. */
export function stepText(step: Step | Substep, terms: Terms): { text: string; because: string } {
  const concludes = step.finds.length > 0 && !["suppose", "first-click"].includes(step.reason.type);
  let because = "";
  for (const length of LIST_LENGTHS) {
    const say = new Phrases(terms, length, "depth" in step && step.depth > 0);
    because = reasonText(say, step);
    const text = concludes ? `${because} ${findsText(say, step)}` : because;
    if (text.length <= LONGEST_TEXT) return { text, because };
  }
  // The longest reasons already say which cells they decide, and the board highlights those.
  return { text: because, because };
}

/** The text of a hint or a step that makes a protected first click. */
export function firstClickText(position: Position): string {
  return `Der erste Klick ist immer sicher. ${where(position)} ist ein guter Anfang.`;
}

function reasonText(say: Phrases, step: Step | Substep): string {
  const { reason } = step;
  switch (reason.type) {
    case "full":
    case "just-enough":
    case "too-many":
    case "too-few":
      return clueText(say, reason);
    case "overlap":
      return overlapText(say, reason, step.finds);
    case "count-needs":
    case "count-room":
      return countText(say, reason);
    case "suppose-group":
    case "group":
      return groupText(say, reason, step.clues.length);
    case "first-click":
      return firstClickText(step.finds[0].position);
    default:
      return suppositionText(say, step, reason);
  }
}

function suppositionText(say: Phrases, step: Step | Substep, reason: CellReason): string {
  const state = say.state([reason.position], reason.can, reason.type !== "no-layout");
  if (reason.type === "refuted") return `${capitalize(verbFirst(state))}, ${outcomeText(say, reason)}.`;
  if (reason.type === "suppose")
    return "depth" in step && step.depth > 1
      ? `Es gibt zwei Fälle. Nimm zuerst zusätzlich an, ${verbSecond(state)}.`
      : `Angenommen, ${verbSecond(state)}.`;
  const given = [
    ...(step.clues.length > 0 ? [`zu ${theseClues(step.clues.length)}`] : []),
    ...(step.usesTotals ? [`zur ${say.terms.totals}`] : []),
  ];
  return `Dieser Beweis ist zu lang, um ihn zu zeigen. Laut exakter Zählung passt keine Verteilung, bei der ${verbLast(state)}, ${german.list(given)}.`;
}

/** Says where a refuted supposition leads. */
function outcomeText(say: Phrases, { contradiction, tookCases }: CellReason & { type: "refuted" }): string {
  if (tookCases) return "würde jeder Fall im Widerspruch enden";
  if ("within" in contradiction)
    return `ginge am Ende die ${contradiction.within ? "Zählung der Gruppe" : say.terms.totals} nicht auf`;
  const clue = "filled" in contradiction ? contradiction.filled : contradiction.clue;
  return `ließe sich am Ende die ${say.clue(clue)} nicht erfüllen`;
}

function findsText(say: Phrases, { finds, reason }: Step | Substep): string {
  const byState = new Map<string, { can: Content[]; cells: Position[] }>();
  for (const find of finds) {
    // A safe cell is about to be revealed, so there is no need to say that it is also empty.
    const can = !say.isSupposed && String(find.can) === "empty" ? SAFE : find.can;
    const alike = byState.get(String(can)) ?? { can, cells: [] };
    alike.cells.push(find.position);
    byState.set(String(can), alike);
  }
  const many = byState.size === 1 ? ALL_FINDS[reason.type] : undefined;
  const [first, ...others] = [...byState.values()].map(({ can, cells }) =>
    say.state(cells, can, say.isSupposed, many),
  );
  const rest = others.map((clause) => `, und ${verbSecond(clause)}`).join("");
  const found = `${capitalize(verbSecond(first))}${rest}.`;
  const therefore = `Also ${verbFirst(first)}${rest}.`;
  if (reason.type === "overlap") return found;
  if (!("position" in reason)) return therefore;
  if (say.isSupposed) return `Es bleibt der andere Fall: ${found}`;
  if (finds.length === 1) return therefore;
  const clues = reason.touchesClue ? "denselben Zahlen" : "keiner dieser Zahlen";
  return `Dasselbe gilt für jedes ungeklärte Feld, das zu ${clues} benachbart ist. ${therefore}`;
}

const these: Many = (count, n) => `diese${n} ${count} Felder${n}`;

/** Phrases for all the cells that a reason decides, for when they are too many to list. */
const ALL_FINDS: Partial<Record<Reason["type"], Many>> = {
  full: (count, n) => `ihre${n} ${count} anderen Nachbarfelder${n}`,
  "count-needs": (count, n) => `${n ? "den" : "die"} ${count} anderen ungeklärten Felder${n}`,
  "just-enough": these,
  "count-room": these,
  overlap: these,
};
