// Retraces a proof as the steps that a person would take. A rule is a clue or the totals, about one kind of
// flag. A step applies one rule, with the help of bounds from rules that overlap it: if they fill it up, its
// other cells are out, and if they cannot give enough, its other cells are in. Where that does not reach the
// goal, it supposes a false-flag there and takes such steps until some rule breaks.
import {
  ANY,
  type CellIndex,
  CONTENTS,
  type Domain,
  FALSE,
  falsesIn,
  TRUE,
  truesIn,
} from "../model/packing.ts";
import { type Puzzle, unsettledAround } from "../model/puzzle.ts";
import type { Proof } from "./proof.ts";

/** What a rule has in place of a clue when it comes from the totals. No cell has this index. */
export const TOTALS: CellIndex = 0;

/** That some cells hold so many flags of one kind. */
export interface Rule {
  /** The clue's cell, or {@link TOTALS}. */
  clue: CellIndex;
  /** `FALSE`, `TRUE`, or both for flags of either kind. */
  kind: Domain;
  cells: CellIndex[];
  need: number;
}

/** What another rule says of the cells that it shares with a step's rule: at least, or at most, so many flags. */
export interface Bound {
  rule: Rule;
  shared: CellIndex[];
  flags: number;
}

/** That some contents are ruled out of a cell. */
interface Premise {
  cell: CellIndex;
  ruledOut: Domain;
}

/** One use of one rule. */
export interface ProofStep {
  rule: Rule;
  bounds: Bound[];
  /** Whether `cells` hold the rule's kind of flag. Otherwise they do not. */
  fills: boolean;
  /** The cells that it decides, or none if it finds the rule broken. */
  cells: CellIndex[];
  /** What it builds on. */
  uses: Premise[];
  /** What its cells may hold afterwards, taken together. */
  domain: Domain;
}

/** What a step found out about one cell. */
type Finding = [ProofStep, CellIndex];

/** How many sets of bounds may be tried in all. */
const TRIES = 5000;

/** The steps of a proof and no others, or `undefined` if such steps do not reach the goal. */
export function reason(puzzle: Puzzle, proof: Proof, suppose: boolean): ProofStep[] | undefined {
  const rules = rulesOf(puzzle, proof);
  const domains = puzzle.domains.slice();
  /** For each of `CONTENTS`, the step that ruled it out of each cell. */
  const causes = CONTENTS.map(() => new Map<CellIndex, ProofStep>());
  const causesOf = (uses: Premise[]): Finding[] =>
    uses.flatMap(({ cell, ruledOut }) =>
      CONTENTS.flatMap((content, index): Finding[] => {
        const step = ruledOut & content && causes[index].get(cell);
        return step ? [[step, cell]] : [];
      }),
    );
  const basis = new Map<ProofStep, Finding[]>();
  const steps: ProofStep[] = [];
  const tries = { left: TRIES };
  if (suppose) domains[proof.cell] = FALSE;
  // After any progress the simplest steps get their turn again.
  for (let helpers = 0; helpers < 3 && tries.left > 0; ) {
    const before = steps.length;
    for (const rule of rules) {
      const step =
        stepOf(rule, false, rules, domains, helpers, tries) ??
        stepOf(rule, true, rules, domains, helpers, tries);
      if (!step) continue;
      steps.push(step);
      basis.set(step, causesOf(step.uses));
      for (const cell of step.cells) {
        // A step answers for all that it rules out, even where an earlier one ruled out a part of that.
        const out = step.fills ? ~rule.kind : rule.kind;
        for (let index = 0; index < CONTENTS.length; index++)
          if (out & CONTENTS[index]) causes[index].set(cell, step);
        domains[cell] &= ~out;
        step.domain |= domains[cell];
      }
      if (!step.cells.length || !(domains[proof.cell] & FALSE))
        return traced(steps, basis, [step, proof.cell]);
      if (helpers > 0) break;
    }
    helpers = steps.length > before ? 0 : helpers + 1;
  }
  return undefined;
}

function rulesOf(puzzle: Puzzle, { clues, usesTotals }: Proof): Rule[] {
  const sources = clues.map((clue) => {
    const found = puzzle.numbering.offsets.filter((offset) => puzzle.domains[clue + offset] === TRUE).length;
    return {
      clue,
      cells: unsettledAround(puzzle, clue),
      falses: falsesIn(puzzle.numbers[clue]),
      trues: truesIn(puzzle.numbers[clue]) - found,
    };
  });
  if (usesTotals)
    sources.push({ clue: TOTALS, cells: puzzle.hidden, falses: puzzle.falseFlags, trues: puzzle.trueFlags });
  const kinds = sources.some(({ trues }) => trues > 0) ? [FALSE, TRUE, FALSE | TRUE] : [FALSE];
  return kinds.flatMap((kind) =>
    sources.map(({ clue, cells, falses, trues }) => ({
      clue,
      kind,
      cells,
      need: (kind & FALSE ? falses : 0) + (kind & TRUE ? trues : 0),
    })),
  );
}

/**
 * A step that rules cells in or out with the help of no bounds, one, or (for `helpers` of 2) several.
 * Filling is ruling out seen from the other side: it counts the cells without the flag.
 */
function stepOf(
  rule: Rule,
  fills: boolean,
  rules: Rule[],
  domains: Domain[],
  helpers: number,
  tries: { left: number },
): ProofStep | undefined {
  const counted = fills ? ANY & ~rule.kind : rule.kind;
  const allowed = ({ cells, need }: Rule): number => (fills ? cells.length - need : need);
  const sure = rule.cells.filter((cell) => !(domains[cell] & ~counted));
  const undecided = rule.cells.filter((cell) => domains[cell] & counted && domains[cell] & ~counted);

  const options: (Bound & { least: number; uses: Premise[] })[] = [];
  const isUndecided = new Set(helpers > 0 ? undecided : []);
  for (const other of helpers > 0 && undecided.length > 0 ? rules : []) {
    if (other === rule || other.kind !== rule.kind) continue;
    tries.left -= 0.05;
    const shared = other.cells.filter((cell) => isUndecided.has(cell));
    const barred = other.cells.filter((cell) => !(domains[cell] & counted));
    const least = allowed(other) - (other.cells.length - shared.length - barred.length);
    const uses = barred.map((cell) => ({ cell, ruledOut: counted }));
    if (least > 0 && least <= shared.length)
      options.push({ rule: other, shared, least, uses, flags: fills ? shared.length - least : least });
  }
  options.sort((a, b) => b.least - a.least || a.shared.length - b.shared.length);

  const search = (
    from: number,
    chosen: typeof options,
    rest: CellIndex[],
    total: number,
  ): ProofStep | undefined => {
    if (total > allowed(rule) || (total === allowed(rule) && rest.length > 0)) {
      const uses = [
        ...sure.map((cell) => ({ cell, ruledOut: ANY & ~counted })),
        ...chosen.flatMap((bound) => bound.uses),
      ];
      return {
        rule,
        bounds: chosen,
        fills,
        cells: total > allowed(rule) ? [] : rest,
        uses,
        domain: 0,
      };
    }
    let reach = options.slice(from).reduce((sum, { least }) => sum + least, total);
    if (helpers === 1 && chosen.length === 1) return undefined;
    for (let index = from; index < options.length && reach >= allowed(rule) && tries.left-- > 0; index++) {
      const option = options[index];
      reach -= option.least;
      const left = rest.filter((cell) => !option.shared.includes(cell));
      if (left.length + option.shared.length !== rest.length) continue;
      const step = search(index + 1, [...chosen, option], left, total + option.least);
      if (step) return step;
    }
    return undefined;
  };
  return search(0, [], undecided, sure.length);
}

/** Keeps only the steps, and the cells in them, that the goal rests on. */
function traced(steps: ProofStep[], basis: Map<ProofStep, Finding[]>, goal: Finding): ProofStep[] {
  const needed = new Map<ProofStep, Set<CellIndex>>();
  const pending = [goal];
  for (const [step, cell] of pending) {
    if (!needed.has(step)) pending.push(...(basis.get(step) ?? []));
    needed.set(step, (needed.get(step) ?? new Set<CellIndex>()).add(cell));
  }
  return steps.flatMap((step) =>
    needed.has(step) ? { ...step, cells: step.cells.filter((cell) => needed.get(step)?.has(cell)) } : [],
  );
}
