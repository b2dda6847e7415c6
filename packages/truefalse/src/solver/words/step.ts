// Puts a step into a player's words: a reason, and then what it finds.
import { capital } from "@digfield/grid/internal";
import type { Content } from "../../cell.ts";
import {
  type CellIndex,
  type Domain,
  EMPTY,
  FALSE,
  isUnsettled,
  positionOf,
  TRUE,
} from "../model/packing.ts";
import {
  type Deduction,
  type Fact,
  isSure,
  needOf,
  opposite,
  type ProofStep,
  type Sketch,
} from "../steps/deduction.ts";
import type { Step } from "../steps/step.ts";
import { Phrases, STYLES } from "./phrases.ts";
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

/** The fullest words that are short enough. The last reason in the last style always is. */
function fitting(sketch: Sketch, step: ProofStep): { reason: string; text: string } {
  let words = { reason: "", text: "" };
  for (const style of STYLES) {
    const say = new Phrases(sketch, style);
    const upshot = upshotOf(say, step);
    for (const reason of reasonsOf(say, step).slice(0, style.isBrief ? undefined : 1)) {
      words = { reason, text: `${reason} ${upshot}.` };
      if (words.text.length <= LONGEST_TEXT) return words;
    }
  }
  return words;
}

function upshotOf(say: Phrases, { deduction, finds }: ProofStep): string {
  // That a safe cell is empty too is beside the point.
  const plain = finds.map(({ cell, can }) => ({ cell, can: can === EMPTY ? EMPTY | TRUE : can }));
  const isRepeated = deduction.technique === "cases" && finds.length > 1;
  const found = say.facts(plain, (cells, can) => {
    const isPlural = cells.length > 1;
    // What a cell holds may follow from this step and earlier ones together.
    const said = deduction.says.find(({ cell }) => cell === cells[0])?.can;
    const state = say.state(can, isPlural);
    const verb = can !== said && !isUnsettled(can) ? "can only be" : isPlural ? "are" : "is";
    return `${say.places(cells, isRepeated ? "cells" : "other cells")} ${verb} ${state}`;
  });
  return `${isRepeated ? "The same goes for cells like it, so" : "So"} ${found}`;
}

/** Ways to give the reason, fullest first. */
function reasonsOf(say: Phrases, { deduction, finds }: ProofStep): string[] {
  const { clues } = deduction;
  switch (deduction.technique) {
    case "one-clue":
      return [oneClueReason(say, deduction, deduction.kind)];
    case "overlap":
      return overlapReasons(say, clues, deduction, finds);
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
  const its = itsOf(say, need, flag);
  if (flag !== kind) {
    if (says.length < need) return `${who} has just enough room left for ${its}.`;
    const room = uses.length > 0 ? "cell" : "hidden neighbour";
    return `${who} has just ${need === 1 ? `one ${room}` : `${need} ${room}s`}${uses.length > 0 ? " left" : ""} for ${its}.`;
  }
  if (need === 0) return `${who} has no ${say.noun(kind)}s around it.`;
  const where = uses.length === need && need <= 2 ? `, in ${say.places(uses.map(({ cell }) => cell))}` : "";
  return `${who} already has ${its}${where}.`;
}

/** `its 2 mines` */
function itsOf(say: Phrases, need: number, kind: Domain): string {
  return `its ${need === 1 ? say.noun(kind) : say.count(need, kind)}${kind === (FALSE | TRUE) ? " of either kind" : ""}`;
}

function overlapReasons(
  say: Phrases,
  [full, needy]: CellIndex[],
  { kind, least }: { kind: Domain; least: number },
  finds: Fact[],
): string[] {
  const elsewhere = needOf(say.sketch, needy, kind) - least;
  const besides = needOf(say.sketch, full, kind) - least;
  const shared = `the cells that it shares with ${say.clue(full)}`;
  const flags = say.count(least, kind) + (kind === (FALSE | TRUE) ? " of either kind" : "");
  const needs =
    elsewhere === 0
      ? `must have ${itsOf(say, least, kind)} in ${shared}`
      : `needs at least ${flags} in ${shared}, as only ${elsewhere} can lie elsewhere`;
  const rest = finds.some(({ can }) => isSure(can, kind))
    ? `, so the other ${elsewhere === 1 ? "one" : elsewhere} must lie elsewhere`
    : "";
  const isAlike = say.number(full) === say.number(needy);
  const fills = besides === 0 ? "That" : `With the ${besides} that it has already, that`;
  const who = capital(say.clue(needy));
  return [
    `${who} ${needs}. ${fills} is all that ${isAlike ? "the second clue" : say.number(full)} can take${rest}.`,
    `${who} needs at least ${flags} in ${shared}, which fills that clue.`,
  ];
}

function totalsReason(say: Phrases, clues: CellIndex[], kind: Domain, left: number): string {
  if (left === 0) {
    return kind & EMPTY
      ? `The board has just enough room left for its ${say.noun(opposite(kind))}s.`
      : `Every ${say.noun(kind)} on the board is accounted for.`;
  }
  const has = `The board has just ${say.count(left, kind)} left to find`;
  if (clues.length === 1) return `${has}, and ${say.clues(clues)} needs ${left === 1 ? "it" : "them"}.`;
  return `${has}. ${capital(say.clues(clues))} share no cell that could be one, and need ${left === 2 ? "both" : `all ${left}`} between them.`;
}
