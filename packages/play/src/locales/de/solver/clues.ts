// The reasons that use one or two clues.
import type { ClueReason, OverlapReason, Step } from "@digfield/truefalse/solver";
import { german } from "../words.ts";
import type { Phrases } from "./phrases.ts";

/** Describes what one clue proves, or why it cannot be satisfied. */
export function clueText(say: Phrases, { type, clue, flags, needs, found, room }: ClueReason): string {
  const who = `Die ${say.clue(clue)}`;
  const has = say.verb("haben");
  const needed = say.count(needs, flags);
  if (type === "too-many")
    return `${who} hätte ${say.count(found.length, flags)} als Nachbarn, also zu viele.`;
  if (type === "too-few") {
    const most = found.length + room;
    return `${who} braucht ${needed}, hätte aber ${most === 0 ? "keinen Platz dafür" : `nur Platz für ${most}`}.`;
  }
  if (type === "just-enough") {
    const cells = `${say.verb("bleiben", room)} nur ${german.count(room, "Nachbarfeld", "Nachbarfelder")}`;
    if (found.length === 0) return `${who} braucht ${needed}, und dafür ${cells}.`;
    const rest = german.plural(needs - found.length, "die letzte", "den Rest");
    return `${who} ${has} schon ${found.length} ihrer ${needed}, und für ${rest} ${cells}.`;
  }
  if (needs === 0) return `${who} hat keine ${say.noun(flags)}n als Nachbarn.`;
  const places = needs <= Math.min(2, say.longestList) ? `, in ${say.places(found)}` : "";
  if (flags.length > 1) return `${who} zählt ${needed} und ${has} sie schon${places}.`;
  return `${who} ${has} ihre ${needs === 1 ? say.noun(flags) : needed} schon${places}.`;
}

/** Describes what two clues prove or, if there are no finds, why they cannot both be satisfied. */
export function overlapText(say: Phrases, reason: OverlapReason, finds: Step["finds"]): string {
  const { clue, filled, flags, outside, besides } = reason;
  const isAlike = say.number(clue) === say.number(filled);
  const first = `die ${isAlike ? "erste " : ""}${say.number(clue)}`;
  const second = `die ${isAlike ? "zweite " : ""}${say.number(filled)}`;
  const already = besides > 0 ? `, die anderswo ${besides} ${say.verb("haben")}` : "";
  const shares = sharedText(say, reason);
  if (finds.length === 0) return `${shares} Das wäre zu viel für ${second}${already}.`;

  const isFlag = ({ can }: Step["finds"][number]): boolean => can.every((content) => flags.includes(content));
  const cleared = flags.length > 1 ? "leer" : flags[0] === "true-flag" ? "ohne Schatz" : "sicher";
  const clears = finds.every(isFlag)
    ? ""
    : `: Ihre ${besides > 0 ? "restlichen" : "anderen"} Nachbarn ${say.verb("sein", 2)} ${cleared}`;
  const needs = finds.some(isFlag)
    ? `, und ${first} ${say.verb("brauchen")} ${outside} außerhalb der gemeinsamen Felder`
    : "";
  return `${shares} Damit ${say.verb("sein")} ${second}${already && `${already},`} erfüllt${clears}${needs}.`;
}

/** Says how many flags the first clue needs in the shared cells. */
function sharedText(say: Phrases, { clue, filled, flags, outside, shared }: OverlapReason): string {
  const who = `Die ${say.clue(clue)}`;
  const other = `der ${say.clue(filled)}`;
  const noun = say.noun(flags);
  if (outside > 0)
    return `${who} ${say.verb("können")} abseits ${other} nur ${german.count(outside, noun, `${noun}n`)} haben, also ${say.verb("teilen", 2)} sich beide mindestens ${shared}.`;
  const its = shared === 1 ? `${flags.length > 1 ? "einzige " : ""}${noun}` : say.count(shared, flags);
  return `${who} ${say.verb("müssen")} ihre ${its} in den Feldern haben, die sie mit ${other} teilt.`;
}
