// Converts a deduction to a public `Step`. Every number is recomputed from what the earlier steps show, since the
// search that found the deduction may have known more.

import type { Position } from "@digfield/grid";
import type { Content } from "../../cell.ts";
import {
  type CellIndex,
  type Domain,
  EMPTY,
  FALSE,
  falsesIn,
  neighboursOf,
  positionOf,
  TRUE,
  truesIn,
} from "../model/packing.ts";
import { stepText } from "../text/step.ts";
import { type Terms, termsOf } from "../text/terms.ts";
import { unshared } from "./clues.ts";
import {
  applyDeduction,
  type ClueGroup,
  countOf,
  type Deduction,
  type DeductionState,
  type Fact,
  groupsOf,
  HIDDEN,
  isContradiction,
  isSure,
  isUndecided,
  type Limit,
  lengthOf,
  needOf,
  opposite,
  type ProofStep,
  supposing,
} from "./deduction.ts";
import type { Clue, ClueReason, CountReason, GroupReason, OverlapReason, Reason } from "./reason.ts";
import type { Step, Substep } from "./step.ts";

/** The player's marks that a proof does not rely on. */
export interface StrayMarks {
  /** Those on cells that are provably safe. */
  wrong: CellIndex[];
  unproven: CellIndex[];
}

/** Applies a deduction to the state. Returns it as a step, and the text of its reason without the conclusion. */
export function explain(
  state: DeductionState,
  deduction: Deduction,
  marks: StrayMarks = { wrong: [], unproven: [] },
): { step: Step; because: string } {
  const explainer = new Explainer(state, marks);
  const reason = explainer.reasonFor(state, deduction, 0);
  const { finds } = applyDeduction(state.domains, deduction);
  const { substep, because } = explainer.withText(deduction, finds, reason, 0);
  const { technique, usesTotals } = deduction;
  const step: Step = {
    technique,
    clues: substep.clues,
    usesTotals,
    finds: substep.finds,
    reason,
    text: substep.text,
  };
  if (explainer.substeps.length > 0) step.substeps = explainer.substeps;
  return { step, because };
}

class Explainer {
  readonly substeps: Substep[] = [];
  private readonly terms: Terms;

  constructor(
    /** What is proven, with nothing supposed. */
    private readonly proven: DeductionState,
    private readonly marks: StrayMarks,
  ) {
    this.terms = termsOf(proven);
  }

  /** Returns the reason for a deduction that is about to be applied, after adding the substeps that lead to it. */
  reasonFor(state: DeductionState, deduction: Deduction, depth: number): Reason {
    if (deduction.technique === "one-clue") return this.clueReason(state, deduction, deduction.kind);
    if (deduction.technique === "overlap") return this.overlapReason(state, deduction.clues, deduction.kind);
    if (deduction.technique === "totals") {
      for (const group of groupsOf(deduction)) this.addGroup(state, group, depth);
      return this.countReason(state, deduction, deduction.kind, deduction.limit);
    }
    const { supposed, chain } = deduction;
    const find = { cell: supposed.cell, can: supposed.can & state.domains[supposed.cell] };
    const touchesClue = neighboursOf(state.table, find.cell).some((next) => deduction.clues.includes(next));
    const cell = { position: this.position(find.cell), can: this.contents(find.can), touchesClue };
    if (!chain) return { type: "no-layout", ...cell };
    this.add({ clues: [], usesTotals: false }, [find], { type: "suppose", ...cell }, depth + 1);
    this.addChain(supposing(state, supposed), chain, depth + 1);
    const contradiction = this.substeps[this.substeps.length - 1].reason as
      | ClueReason
      | OverlapReason
      | CountReason;
    return { type: "refuted", ...cell, contradiction, tookCases: lengthOf(chain) > chain.length };
  }

  withText(
    { clues, usesTotals }: Pick<Deduction, "clues" | "usesTotals">,
    facts: Fact[],
    reason: Reason,
    depth: number,
  ): { substep: Substep; because: string } {
    const finds = facts
      .toSorted((a, b) => a.cell - b.cell)
      .map(({ cell, can }) => ({ position: this.position(cell), can: this.contents(can) }));
    const substep = { depth, clues: this.positions(clues), usesTotals, finds, reason, text: "" };
    const { text, because } = stepText(substep, this.terms);
    substep.text = text;
    return { substep, because };
  }

  private add(
    cited: Pick<Deduction, "clues" | "usesTotals">,
    finds: Fact[],
    reason: Reason,
    depth: number,
  ): void {
    this.substeps.push(this.withText(cited, finds, reason, depth).substep);
  }

  private addChain(state: DeductionState, chain: ProofStep[], depth: number): void {
    for (const { deduction } of chain) {
      const reason = this.reasonFor(state, deduction, depth);
      this.add(deduction, applyDeduction(state.domains, deduction).finds, reason, depth);
    }
  }

  private addGroup(state: DeductionState, { clues, limit, chain }: ClueGroup, depth: number): void {
    const cited = { clues, usesTotals: false };
    const group = { cells: this.positions(limit.cells), flags: this.contents(flagsOf(limit.kind)) };
    const [supposed, proven]: GroupReason["bound"][] =
      limit.kind & EMPTY ? ["at-least", "at-most"] : ["at-most", "at-least"];
    this.add(
      cited,
      [],
      { type: "suppose-group", ...group, bound: supposed, count: flagsAt(limit, 0) },
      depth + 1,
    );
    this.addChain({ ...state, domains: state.domains.slice() }, chain, depth + 1);
    this.add(cited, [], { type: "group", ...group, bound: proven, count: flagsAt(limit, 1) }, depth);
  }

  private clueReason(state: DeductionState, deduction: Deduction, kind: Domain): ClueReason {
    const [clue] = deduction.clues;
    const flags = flagsOf(kind);
    const { found, undecided } = classify(state, neighboursOf(state.table, clue), flags);
    const [met, broken]: ClueReason["type"][] =
      kind & EMPTY ? ["just-enough", "too-few"] : ["full", "too-many"];
    return {
      type: isContradiction(deduction) ? broken : met,
      clue: this.clue(clue),
      flags: this.contents(flags),
      needs: needOf(state, clue, flags),
      found: this.positions(found),
      room: undecided.length,
    };
  }

  private overlapReason(state: DeductionState, [full, needy]: CellIndex[], flags: Domain): OverlapReason {
    const outside = unshared(state, needy, full).filter((cell) => state.domains[cell] & flags).length;
    return {
      type: "overlap",
      clue: this.clue(needy),
      filled: this.clue(full),
      flags: this.contents(flags),
      outside,
      shared: needOf(state, needy, flags) - outside,
      besides: classify(state, unshared(state, full, needy), flags).found.length,
    };
  }

  private countReason(
    state: DeductionState,
    deduction: Deduction,
    kind: Domain,
    limit: Limit | undefined,
  ): CountReason {
    const flags = flagsOf(kind);
    const { found, undecided } = classify(state, limit?.cells ?? state.hidden, flags);
    const known = classify(this.proven, found, flags).found.length;
    const revealed = limit
      ? 0
      : state.domains.filter((can, cell) => can & flags && state.roles[cell] !== HIDDEN).length;
    const groups = groupsOf(deduction).map((group) => group.limit);
    const covered = new Set([
      ...deduction.clues.flatMap((clue) => neighboursOf(state.table, clue)),
      ...groups.flatMap(({ cells }) => cells),
    ]);
    // Marks matter only to the board's count of false-flags, because the player's counter subtracts them from it.
    const stray = (marks: CellIndex[]): Position[] =>
      this.positions(
        limit || !(flags & FALSE) ? [] : marks.filter((cell) => this.proven.domains[cell] !== FALSE),
      );
    return {
      type: kind & EMPTY ? "count-room" : "count-needs",
      flags: this.contents(flags),
      within: limit ? this.positions(limit.cells) : null,
      total: limit ? flagsAt(limit, 0) : revealed + countOf(flags, state.falseFlags, state.trueFlags, 0),
      known: revealed + known,
      supposed: found.length - known,
      clues: deduction.clues
        .toSorted((a, b) => a - b)
        .map((clue) => ({
          clue: this.clue(clue),
          needs:
            needOf(state, clue, flags) - classify(state, neighboursOf(state.table, clue), flags).found.length,
        })),
      groups: groups.map((group) => ({ cells: this.positions(group.cells), holds: flagsAt(group, 1) })),
      others: undecided.filter((cell) => !covered.has(cell)).length,
      wrongMarks: stray(this.marks.wrong),
      unprovenMarks: stray(this.marks.unproven),
    };
  }

  private clue(cell: CellIndex): Clue {
    const counts = this.proven.numbers[cell];
    return { position: this.position(cell), falseNearby: falsesIn(counts), trueNearby: truesIn(counts) };
  }

  private position(cell: CellIndex): Position {
    return positionOf(this.proven.table, cell);
  }

  private positions(cells: CellIndex[]): Position[] {
    const sorted = cells.length > 1 ? cells.toSorted((a, b) => a - b) : cells;
    return sorted.map((cell) => this.position(cell));
  }

  private contents(domain: Domain): Content[] {
    const names: Content[] = [];
    if (domain & EMPTY) names.push("empty");
    if (domain & FALSE) names.push("false-flag");
    if (domain & TRUE && this.proven.flagKinds.length > 1) names.push("true-flag");
    return names;
  }
}

/**
 * Returns the flags that a player counts for a kind. Having all its empty cells means having just enough room for
 * flags.
 */
function flagsOf(kind: Domain): Domain {
  return kind & EMPTY ? opposite(kind) : kind;
}

/** Returns the number of flags in a limit's cells if they exceed it by `excess`. */
function flagsAt({ cells, kind, most }: Limit, excess: number): number {
  return kind & EMPTY ? cells.length - most - excess : most + excess;
}

/** The cells that are sure to hold such a flag, and those that may. */
function classify(
  { domains }: DeductionState,
  cells: CellIndex[],
  flags: Domain,
): { found: CellIndex[]; undecided: CellIndex[] } {
  return {
    found: cells.filter((cell) => isSure(domains[cell], flags)),
    undecided: cells.filter((cell) => isUndecided(domains[cell], flags)),
  };
}
