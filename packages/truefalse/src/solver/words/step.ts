// Puts a step into a player's words: a reason, and then what it finds.
import { capital } from "@digfield/grid/internal";
import type { Content } from "../../cell.ts";
import { type CellIndex, type Domain, EMPTY, FALSE, positionOf, TRUE } from "../model/packing.ts";
import { type Deduction, needOf, opposite, type ProofStep, type Sketch } from "../steps/deduction.ts";
import type { Step } from "../steps/step.ts";
import { Phrases } from "./phrases.ts";
import { casesReasons, chainReasons } from "./supposed.ts";

const LONGEST_TEXT = 300;
const CONTENT_NAMES: [Domain, Content][] = [
  [EMPTY, "empty"],
  [FALSE, "false-flag"],
  [TRUE, "true-flag"],
];

/** A step as the public API has it, and its reason alone. */
export function tell(sketch: Sketch, step: ProofStep): { step: Step; reason: string } {
  const { numbering } = sketch;
  const { technique, clues, usesTotals } = step.deduction;
  const { reason, text } = fitting(sketch, step);
  const finds = step.finds
    .toSorted((a, b) => a.cell - b.cell)
    .map(({ cell, can }) => ({
      position: positionOf(numbering, cell),
      can: CONTENT_NAMES.filter(([content]) => content & can).map(([, name]) => name),
    }));
  const positions = clues.toSorted((a, b) => a - b).map((clue) => positionOf(numbering, clue));
  return { step: { technique, clues: positions, usesTotals, finds, text }, reason };
}

/** The fullest words that are short enough. The last of a deduction's reasons always is. */
function fitting(sketch: Sketch, step: ProofStep): { reason: string; text: string } {
  let words = { reason: "", text: "" };
  for (const isBrief of [false, true]) {
    const say = new Phrases(sketch, isBrief);
    const upshot = upshotOf(say, step);
    for (const reason of reasonsOf(say, step.deduction).slice(0, isBrief ? undefined : 1)) {
      words = { reason, text: `${reason} So ${upshot}.` };
      if (words.text.length <= LONGEST_TEXT) return words;
    }
  }
  return words;
}

function upshotOf(say: Phrases, { deduction, finds }: ProofStep): string {
  return say.facts(finds, (cells, can) => {
    const isPlural = cells.length > 1;
    // What a cell holds may follow from this step and earlier ones together.
    const said = deduction.says.find(({ cell }) => cell === cells[0])?.can;
    const state = say.state(can, isPlural);
    const verb = state !== say.state(said ?? can, isPlural) ? "can only be" : isPlural ? "are" : "is";
    return `${say.places(cells, "other cells")} ${verb} ${state}`;
  });
}

/** Ways to give the reason, fullest first. */
function reasonsOf(say: Phrases, deduction: Deduction): string[] {
  const { clues } = deduction;
  switch (deduction.technique) {
    case "one-clue":
      return [oneClueReason(say, deduction, deduction.kind)];
    case "overlap":
      return [overlapReason(say, clues, deduction.kind, deduction.least)];
    case "totals":
      return [totalsReason(say, clues, deduction.kind, deduction.left)];
    case "suppose":
      return chainReasons(say, deduction.supposed, deduction.chain);
    case "cases":
      return casesReasons(say, deduction, deduction.supposed, deduction.refutation);
  }
}

function oneClueReason(say: Phrases, { clues: [clue], uses, says }: Deduction, kind: Domain): string {
  const who = capital(say.clue(clue));
  // To have all its cells without a flag is to have just enough room for the flags.
  const flag = kind & EMPTY ? opposite(kind) : kind;
  const need = needOf(say.sketch, clue, flag);
  const its = `its ${need === 1 ? say.noun(flag) : say.count(need, flag)}${flag === (FALSE | TRUE) ? " of either kind" : ""}`;
  if (flag !== kind) {
    if (says.length < need) return `${who} has just enough room left for ${its}.`;
    const room = uses.length > 0 ? "cell" : "hidden neighbour";
    return `${who} has just ${need === 1 ? `one ${room}` : `${need} ${room}s`}${uses.length > 0 ? " left" : ""} for ${its}.`;
  }
  if (need === 0) return `${who} has no ${say.noun(kind)}s around it.`;
  const where = uses.length === need && need <= 2 ? `, in ${say.places(uses.map(({ cell }) => cell))}` : "";
  return `${who} already has ${its}${where}.`;
}

function overlapReason(say: Phrases, [full, needy]: CellIndex[], kind: Domain, least: number): string {
  const elsewhere = needOf(say.sketch, needy, kind) - least;
  const besides = needOf(say.sketch, full, kind) - least;
  const shared = `the cells that it shares with ${say.clue(full)}`;
  const flags = say.count(least, kind) + (kind === (FALSE | TRUE) ? " of either kind" : "");
  const needs =
    elsewhere === 0
      ? `must have its ${flags} in ${shared}`
      : `needs at least ${flags} in ${shared}, as only ${elsewhere} can lie elsewhere`;
  const isAlike = say.number(full) === say.number(needy);
  const fills = besides === 0 ? "That" : `With the ${besides} that it has already, that`;
  return `${capital(say.clue(needy))} ${needs}. ${fills} is all that ${isAlike ? "the second clue" : say.number(full)} can take.`;
}

function totalsReason(say: Phrases, clues: CellIndex[], kind: Domain, left: number): string {
  if (left === 0) {
    return kind & EMPTY
      ? `The board has just enough room left for its ${say.noun(opposite(kind))}s.`
      : `Every ${say.noun(kind)} on the board is accounted for.`;
  }
  const has = `The board has just ${say.count(left, kind)} left to find`;
  if (clues.length === 1) return `${has}, and ${say.clues(clues)} needs ${left === 1 ? "it" : "them all"}.`;
  return `${has}. ${capital(say.clues(clues))} share no cell that could be one, and need all ${left} between them.`;
}
