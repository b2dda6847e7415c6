// How often each technique is needed, and how long hints get.
import { centre, Field, type FieldOptions } from "@digfield/truefalse";
import {
  createNoGuess,
  type FieldHint,
  hint,
  type Step,
  solve,
  TECHNIQUES,
} from "@digfield/truefalse/solver";
import { figure, table } from "./measure.ts";
import { overSeeds, playField } from "./play.ts";

const BOARDS: Record<string, FieldOptions> = { hard: { difficulty: "hard" }, expert: { level: "expert" } };

/** A hint that is a proof, and where it came up. */
interface ProofHint {
  seed: number;
  /** Counted from 1, after the opening. */
  move: number;
  advice: FieldHint;
}

const withSubsteps = (step: Step): { text: string }[] => [...(step.substeps ?? []), step];

const MEASURES: Record<string, (advice: FieldHint) => number> = {
  steps: ({ steps }) => steps.length,
  "steps and substeps": ({ steps }) => steps.flatMap(withSubsteps).length,
  "substeps of one step": ({ steps }) => Math.max(...steps.map(({ substeps = [] }) => substeps.length)),
  "steps too long to show": ({ steps }) => steps.filter(({ reason }) => reason.type === "no-layout").length,
  "characters in its text": ({ text }) => text.length,
  "characters in one step": ({ steps }) =>
    Math.max(...steps.flatMap(withSubsteps).map(({ text }) => text.length)),
};

const share = (part: unknown[], whole: unknown[]): string => `${figure((100 * part.length) / whole.length)}%`;

/** Plays games by hints from an opening in the centre, with no marks, and solves no-guess boards. */
export function techniques(games = 200): void {
  for (const [name, board] of Object.entries(BOARDS)) {
    const opening = centre(Field.create(board).view());
    const played = overSeeds(games, (seed) => proofsOf(Field.create({ ...board, seed, opening }), seed));
    const proofs = played.flat();
    const grades = overSeeds(games, (seed) => solve(createNoGuess({ ...board, seed, opening })).grade);
    table(
      `The hardest technique on ${name}, over ${games} games and ${proofs.length} proofs`,
      ["technique", "hints", "games with such a hint", "no-guess boards of that grade"],
      TECHNIQUES.map((technique) => {
        const needsIt = ({ advice }: ProofHint): boolean => hardestOf(advice) === technique;
        const gamesWithIt = played.filter((game) => game.some(needsIt));
        const graded = grades.filter((grade) => grade === technique);
        return [
          technique,
          share(proofs.filter(needsIt), proofs),
          share(gamesWithIt, played),
          share(graded, grades),
        ];
      }),
    );
    table(
      `The length of a hint on ${name}`,
      ["measure", "median", "99 in 100", "most", "where"],
      Object.entries(MEASURES).map(([measure, lengthOf]) => {
        const sorted = proofs.toSorted((a, b) => lengthOf(a.advice) - lengthOf(b.advice));
        const marks = [0.5, 0.99, 1].map((rank) => sorted[Math.round(rank * (sorted.length - 1))]);
        const { seed, move } = marks[2];
        return [measure, ...marks.map(({ advice }) => `${lengthOf(advice)}`), `seed ${seed}, move ${move}`];
      }),
    );
  }
}

function proofsOf(start: Field, seed: number): ProofHint[] {
  const hints: FieldHint[] = [];
  playField(start, (view) => {
    const advice = hint(view);
    if (advice) hints.push(advice);
    return advice?.position;
  });
  return hints
    .map((advice, index) => ({ seed, move: index + 1, advice }))
    .filter(({ advice }) => advice.risk === 0);
}

function hardestOf({ steps }: FieldHint): string | undefined {
  return TECHNIQUES.findLast((needed) => steps.some(({ technique }) => technique === needed));
}
