// The reasons of the two techniques that suppose something. Each comes in several lengths, fullest first.
import { capital } from "@digfield/grid/internal";
import { type Domain, EMPTY, FALSE } from "../model/packing.ts";
import {
  type Case,
  type Deduction,
  type Fact,
  opposite,
  type ProofStep,
  type Refutation,
} from "../steps/deduction.ts";
import { listed, type Phrases } from "./phrases.ts";

/** Why something supposed cannot be, by the chain that follows from it. */
export function chainReasons(say: Phrases, supposed: Fact, chain: ProofStep[]): string[] {
  const start = supposition(say, supposed);
  const clash = clashOf(say, chain[chain.length - 1].deduction);
  const links = linksOf(say, chain);
  if (links.length === 0) return [`${start} Then ${clash}.`];
  const told = links.map(({ deduction: { clues, usesTotals }, found }) => {
    const who = usesTotals ? say.terms.totals : say.clues(clues);
    return `${capital(who)} would make ${found}.`;
  });
  const route = [...new Set(links.flatMap(({ deduction }) => deduction.clues))].map((clue) =>
    say.place(clue),
  );
  const through = route.length > 0 ? `the clues in ${listed(route)}` : say.terms.totals;
  return [
    `${start} ${told.join(" ")} Then ${clash}.`,
    `${start} In turn, that makes ${links.map(({ found }) => found).join("; ")}. Then ${clash}.`,
    `${start} Follow that through ${through}. Then ${clash}.`,
    `${start} Follow that from clue to clue for ${links.length} moves. Then ${clash}.`,
  ];
}

/** Why a false-flag cannot be in a cell, by its cases or by a count. */
export function casesReasons(
  say: Phrases,
  { clues, usesTotals }: Deduction,
  supposed: Fact,
  refutation: Refutation,
): string[] {
  const start = supposition(say, supposed);
  const given = say.clues(clues) + (usesTotals ? ` and ${say.terms.totals}` : "");
  if (refutation.by === "layouts") return [`${start} The number of layouts that then fit ${given} is 0.`];
  if (refutation.by === "count") {
    const { kind, left, fewer, more } = refutation;
    const other = say.sketch.flagKinds.length > 1 ? ` and the total of ${say.noun(otherFlag(kind))}s` : "";
    let takes = `takes at least ${more}`;
    if (fewer !== undefined)
      takes =
        more === undefined ? `has room for at most ${fewer}` : `takes at most ${fewer} or at least ${more}`;
    const but = `with ${say.clues(clues)}${other} the board ${takes}`;
    return [`${start} That leaves ${say.count(left, kind)} to place, but ${but}.`];
  }
  const { cases } = refutation;
  const splits = [...new Set(cases.flatMap((one) => one.supposed.map(({ cell }) => cell)))];
  const each = `${start} Each of the ${cases.length} cases`;
  const inFull = ({ chain }: Case): string => {
    const made = linksOf(say, chain).map(({ found }) => found);
    const clash = clashOf(say, chain[chain.length - 1].deduction);
    return made.length > 0 ? `that makes ${made.join("; ")}, and ${clash}` : clash;
  };
  const inShort = ({ chain }: Case): string => {
    const {
      clues: [clue],
      usesTotals: isTotal,
    } = chain[chain.length - 1].deduction;
    return `that ${chain.length > 1 ? "ends up breaking" : "breaks"} ${isTotal ? say.terms.totals : say.clue(clue)}`;
  };
  return [
    ...[inFull, inShort].map(
      (outcome) => `${start} ${cases.map((one) => caseOf(say, one, outcome(one))).join(" ")}`,
    ),
    `${each} for ${listed(splits.map((cell) => say.place(cell)))} then breaks one of ${given}.`,
    `${each} for ${splits.length} more cells then breaks one of ${given}.`,
  ];
}

/** The steps of a chain before its clash, each with the words for those of its finds that matter. */
function linksOf(say: Phrases, chain: ProofStep[]): { deduction: Deduction; found: string }[] {
  return chain.slice(0, -1).map(({ deduction, finds }, index) => {
    const later = chain.slice(index + 1).flatMap((step) => step.deduction.uses.map(({ cell }) => cell));
    const needed = finds.filter(({ cell }) => later.includes(cell));
    const found = say.facts(
      needed,
      (cells, can) => `${say.places(cells)} ${say.state(can, cells.length > 1)}`,
    );
    return { deduction, found };
  });
}

function otherFlag(kind: Domain): Domain {
  return opposite(kind | EMPTY);
}

function supposition(say: Phrases, { cell, can }: Fact): string {
  return `Suppose ${say.place(cell)} were ${say.state(can)}.`;
}

function caseOf(say: Phrases, { supposed }: Case, outcome: string): string {
  return `If ${listed(supposed.map(({ cell, can }) => `${say.place(cell)} is ${say.state(can)}`))}, ${outcome}.`;
}

/** What goes wrong, after `then`. */
function clashOf(say: Phrases, clash: Deduction): string {
  const { clues } = clash;
  const kind = "kind" in clash ? clash.kind : FALSE;
  const flags = `${say.noun(kind & EMPTY ? opposite(kind) : kind)}s`;
  const fault = kind & EMPTY ? `too little room for its ${flags}` : `too many ${flags}`;
  if (clash.technique === "overlap") return `${say.clue(clues[1])} would give ${say.clue(clues[0])} ${fault}`;
  if (clash.technique !== "totals") return `${say.clue(clues[0])} would have ${fault}`;
  if (clues.length === 0) return `the board would have ${fault}`;
  return `${clues.length > 2 ? `${clues.length} separate clues` : say.clues(clues)} would need ${say.count(clash.needed, kind)}, but the whole board has only ${clash.left} left`;
}
