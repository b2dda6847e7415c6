// Puts the steps of a proof into a player's words.
import { formatPosition } from "@digfield/grid";
import { capital, counted } from "@digfield/grid/internal";
import type { Proof } from "../advice/proof.ts";
import { type Bound, type ProofStep, reason, TOTALS } from "../advice/reason.ts";
import { type CellIndex, type Domain, FALSE, falsesIn, positionOf, TRUE, truesIn } from "../model/packing.ts";
import type { Puzzle } from "../model/puzzle.ts";
import { termsOf } from "./terms.ts";

/** Lists longer than this are counted rather than spelled out. */
const LISTED = 6;
/** Nobody would read the steps of a proof with more clues than this. */
const MAX_CLUES = 50;

/** Why the cell of a proof is safe. */
export function explain(puzzle: Puzzle, proof: Proof): string {
  const { numbers, numbering } = puzzle;
  const terms = termsOf(puzzle);
  const nounOf = (kind: Domain): string =>
    kind === FALSE ? terms.danger : kind === TRUE ? "true-flag" : terms.anyFlag;
  const named = new Set<CellIndex>();

  /** A clue by its numbers and its place. Once named, the numbers will do if no other clue of the proof has them. */
  const nameOf = (clue: CellIndex): string => {
    if (clue === TOTALS) return "the board";
    const label = `the ${terms.clue(numbers[clue])}`;
    if (named.has(clue)) return label;
    if (proof.clues.every((other) => other === clue || numbers[other] !== numbers[clue])) named.add(clue);
    return `${label} in ${formatPosition(positionOf(numbering, clue))}`;
  };

  const placesOf = (cells: CellIndex[], joiner: string): string =>
    cells.length > LISTED
      ? `${cells.length} cells`
      : listed(
          cells.map((cell) =>
            cell === proof.cell ? "this cell" : formatPosition(positionOf(numbering, cell)),
          ),
          joiner,
        );

  const boundText = ({ rule, shared, flags }: Bound, step: ProofStep): string => {
    const who = capital(nameOf(rule.clue));
    const where =
      shared.length < 3
        ? placesOf(shared, "or")
        : step.rule.clue !== TOTALS
          ? `the ${shared.length} cells that it shares with ${nameOf(step.rule.clue)}`
          : `${shared.length} of its neighbours`;
    return `${who} ${step.fills ? "allows at most" : "needs at least"} ${counted(flags, nounOf(rule.kind))} in ${where}. `;
  };

  const stepText = (step: ProofStep): string => {
    const { rule, bounds, fills, cells, uses, domain } = step;
    const { clue, kind, need } = rule;
    // A clue counts found treasure too, which the reasoning has already taken off.
    const shown = (kind & FALSE ? falsesIn(numbers[clue]) : 0) + (kind & TRUE ? truesIn(numbers[clue]) : 0);
    const noun = ((clue === TOTALS ? kind !== FALSE : shown > need) ? "hidden " : "") + nounOf(kind);
    const needs =
      (need === 1 ? `one ${noun}` : counted(need, noun)) + (kind === (FALSE | TRUE) ? " of either kind" : "");
    const lead = bounds.map((bound) => boundText(bound, step)).join("");
    const who = nameOf(clue);
    if (cells.length === 0) {
      const fault = fills ? `leaves ${who} too little room for` : `gives ${who} more than`;
      return `${lead}That ${fault} its ${needs}, which cannot be.`;
    }
    // What a cell holds may follow from this step and earlier ones together.
    const upshot =
      cells.includes(proof.cell) && domain === TRUE
        ? ". It is treasure."
        : (domain === FALSE || domain === TRUE) && domain !== kind
          ? `, which leaves a ${nounOf(domain)}.`
          : ".";
    if (!fills) {
      const full = need
        ? `${lead}That gives ${who} its ${needs}`
        : `${capital(who)} has no ${noun}s around it`;
      return !need && kind === FALSE && cells.includes(proof.cell)
        ? `${full}.`
        : `${full}, so there is none in ${placesOf(cells, "or")}${upshot}`;
    }
    const why =
      lead || uses.length > 0
        ? `${lead}That leaves ${who} just enough room for its ${needs}`
        : `${capital(who)} has ${counted(rule.cells.length, "hidden neighbour")} for its ${needs}`;
    return `${why}, so it puts ${cells.length > 1 ? `${nounOf(kind)}s` : `a ${nounOf(kind)}`} in ${placesOf(cells, "and")}${upshot}`;
  };

  for (const suppose of proof.clues.length > MAX_CLUES ? [] : [false, true]) {
    const steps = reason(puzzle, proof, suppose);
    if (steps) return (suppose ? `Suppose it held a ${terms.danger}. ` : "") + steps.map(stepText).join(" ");
  }
  const clues = proof.clues.length > MAX_CLUES ? [`${proof.clues.length} clues`] : proof.clues.map(nameOf);
  const given = listed(proof.usesTotals ? [...clues, terms.totals] : clues, "and");
  return `Try each way to satisfy ${given}: none puts a ${terms.danger} in this cell.`;
}

/** Each place has a comma in it, so semicolons part them. */
function listed(items: string[], joiner: string): string {
  return items.length < 3
    ? items.join(` ${joiner} `)
    : `${items.slice(0, -1).join("; ")}; ${joiner} ${items.at(-1)}`;
}
