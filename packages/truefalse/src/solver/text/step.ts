// Generates a step's text, which is its reason and then its conclusion, from the step's public data alone.

import { capitalize } from "@digfield/common";
import { formatPosition } from "@digfield/grid";
import type { Content } from "../../cell.ts";
import type { CellReason, Reason } from "../proof/reason.ts";
import type { Substep } from "../proof/step.ts";
import { clueText, overlapText } from "./clues.ts";
import { countText, groupText } from "./count.ts";
import { firstClickText } from "./hint.ts";
import { Phrases } from "./phrases.ts";
import type { Terms } from "./terms.ts";

/** A step or a substep without its text. A step has the depth 0. */
type StepData = Omit<Substep, "text">;

const SAFE: Content[] = ["empty", "true-flag"];
const LONGEST_TEXT = 300;
/** How many cells or clues a list may name, in the order that they are tried. The reason is always given whole. */
const LIST_LENGTHS = [4, 2, 1];

/** The text of a step, and the part of it that gives the reason. */
export function stepText(step: StepData, terms: Terms): { text: string; because: string } {
  const concludes = step.finds.length > 0 && !["suppose", "first-click"].includes(step.reason.type);
  let because = "";
  for (const length of LIST_LENGTHS) {
    const say = new Phrases(terms, length);
    because = reasonText(say, step);
    const text = concludes ? `${because} ${findsText(say, step)}` : because;
    if (text.length <= LONGEST_TEXT) return { text, because };
  }
  // The longest reasons already say which cells they decide, and the board highlights those.
  return { text: because, because };
}

function reasonText(say: Phrases, step: StepData): string {
  const { reason } = step;
  switch (reason.type) {
    case "full":
    case "just-enough":
    case "too-many":
    case "too-few":
      return clueText(say, reason);
    case "overlap":
      return overlapText(say, reason, step);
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

function suppositionText(say: Phrases, { clues, usesTotals, depth }: StepData, reason: CellReason): string {
  const [cell, state] = [formatPosition(reason.position), say.state(reason.can)];
  if (reason.type === "refuted") {
    const { contradiction, tookCases } = reason;
    const clue =
      "filled" in contradiction ? contradiction.filled : "clue" in contradiction && contradiction.clue;
    const total = "within" in contradiction && contradiction.within ? "the group's count" : say.terms.totals;
    const outcome = clue ? `${say.clue(clue)} could not be met` : `${total} would not add up`;
    return `If ${cell} were ${state}, ${tookCases ? "every case would end in a contradiction" : `then in the end ${outcome}`}.`;
  }
  if (reason.type === "suppose")
    return depth === 1
      ? `Suppose that ${cell} is ${state}.`
      : `Take two cases. First, suppose also that ${cell} is ${state}.`;
  const given = `these ${clues.length} clues${usesTotals ? ` and ${say.terms.totals}` : ""}`;
  return `This proof is too long to show. By the solver's exact count, ${cell} is not ${state} in any layout that fits ${given}.`;
}

function findsText(say: Phrases, { finds, reason, depth }: StepData): string {
  // A safe cell is about to be revealed, so there is no need to say that it is also empty.
  const states = finds.map(({ can }) => (depth === 0 && isSame(can, ["empty"]) ? SAFE : can));
  const distinct = states.filter((can, index) => states.findIndex((other) => isSame(can, other)) === index);
  const clauses = distinct.map((can) => {
    const cells = finds.filter((_, index) => isSame(states[index], can)).map(({ position }) => position);
    const who = say.places(cells, distinct.length === 1 ? allFinds(reason, cells.length) : undefined);
    const state = say.state(can, cells.length > 1);
    if (depth === 0) return `${who} ${cells.length > 1 ? "are" : "is"} ${state}`;
    return `${who} would ${state.startsWith("not ") ? state.replace("not", "not be") : `be ${state}`}`;
  });
  const found = clauses.join(", and ");
  if (reason.type === "overlap") return `${capitalize(found)}.`;
  if (!("position" in reason)) return `So ${found}.`;
  if (depth > 0) return `That leaves the other case: ${found}.`;
  if (finds.length === 1) return `So ${found}.`;
  const clues = reason.touchesClue ? "the same clues" : "none of these clues";
  const touches = say.terms.surrounds ? "touches" : "is a neighbour of";
  return `The same goes for every undecided cell that ${touches} ${clues}, so ${found}.`;
}

/** Returns a phrase for all the cells that a reason decides, for when they are too many to list. */
function allFinds({ type }: Reason, count: number): string | undefined {
  if (type === "full") return `its ${count} other neighbours`;
  if (type === "count-needs") return `all ${count} other undecided cells`;
  return ["just-enough", "count-room", "overlap"].includes(type) ? `those ${count} cells` : undefined;
}

function isSame(one: Content[], other: Content[]): boolean {
  return one.length === other.length && one.every((content, index) => content === other[index]);
}
