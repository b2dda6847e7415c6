// The text of the reasons that use one or two clues.
import { capitalize, pluralize } from "@digfield/common";
import type { ClueReason, OverlapReason } from "../proof/reason.ts";
import type { Substep } from "../proof/step.ts";
import type { Phrases } from "./phrases.ts";

/** Describes what one clue proves, or why it cannot be satisfied. */
export function clueText(say: Phrases, { type, clue, flags, needs, found, room }: ClueReason): string {
  const who = capitalize(say.clue(clue));
  const noun = say.noun(flags);
  const around = say.terms.surrounds ? "around it" : "among its neighbours";
  if (type === "too-many")
    return `${who} would have ${say.count(found.length, flags)} ${around}, which is too many.`;
  if (type === "too-few") {
    const most = found.length + room;
    return `${who} needs ${say.count(needs, flags)}, but would have room for ${most === 0 ? "none" : `only ${most}`}.`;
  }
  const lacks = needs - found.length;
  if (type === "just-enough") {
    const has =
      found.length > 0
        ? `has ${found.length} of its ${say.count(needs, flags)}`
        : `needs ${say.count(needs, flags)}`;
    const cells = pluralize(room, found.length > 0 ? "other cell" : "cell");
    const rest = found.length > 0 ? (lacks === 1 ? "the last" : "the rest") : lacks === 1 ? "it" : "them";
    return `${who} ${has}, and only ${cells} ${around} can hold ${rest}.`;
  }
  if (needs === 0) return `${who} has no ${noun}s ${around}.`;
  const where = needs <= Math.min(2, say.longestList) ? `, in ${say.places(found)}` : "";
  if (flags.length > 1)
    return `${who} counts ${say.count(needs, flags)}, and already has ${needs === 1 ? "it" : "them"}${where}.`;
  return `${who} already has its ${needs === 1 ? noun : pluralize(needs, noun)}${where}.`;
}

/** Describes what two clues prove or, if there are no finds, why they cannot both be satisfied. */
export function overlapText(
  say: Phrases,
  reason: OverlapReason,
  { finds, depth }: Pick<Substep, "finds" | "depth">,
): string {
  const { clue, filled, flags, outside, shared, besides } = reason;
  const who = capitalize(say.clue(clue));
  const its = shared === 1 && flags.length === 1 ? say.noun(flags) : say.count(shared, flags);
  const needs =
    outside === 0
      ? `${who} must have its ${its} in the cells that it shares with ${say.clue(filled)}.`
      : `${who} can have only ${pluralize(outside, say.noun(flags))} away from ${say.clue(filled)}, so they share at least ${shared}.`;
  const isAlike = say.number(clue) === say.number(filled);
  const first = `the ${isAlike ? "first " : ""}${say.number(clue)}`;
  const second = `the ${isAlike ? "second " : ""}${say.number(filled)}`;
  const already = besides > 0 ? `, which has ${besides} elsewhere` : "";
  if (finds.length === 0) return `${needs} That is too many for ${second}${already}.`;

  const isFlag = ({ can }: Substep["finds"][number]): boolean =>
    can.every((content) => flags.includes(content));
  const verb = depth > 0 ? "would be" : "are";
  const cleared = `${verb} ${flags.length > 1 ? "empty" : flags[0] === "true-flag" ? "without treasure" : "safe"}`;
  const results = [
    !finds.every(isFlag) && `its ${besides > 0 ? "remaining" : "other"} neighbours ${cleared}`,
    finds.some(isFlag) &&
      `${first} ${depth > 0 ? "would need" : "needs"} ${outside} outside the shared cells`,
  ];
  return `${needs} That fills ${second}${already}, so ${results.filter(Boolean).join(", and ")}.`;
}
