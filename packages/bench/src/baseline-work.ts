// What the baseline suite times. Games are played by the plain strategy on the odds, which every build agrees on,
// so that a build with other hints is still given the same positions.
import type { Yard, YardView } from "@digfield/bonedig";
import type * as yardSolver from "@digfield/bonedig/solver";
import type { Field, FieldOptions, FieldView } from "@digfield/truefalse";
import type * as fieldSolver from "@digfield/truefalse/solver";
import { bestCell, overSeeds, type Played, playField, playYard } from "./play.ts";

/** The engines and solvers of one checkout. */
export interface Build {
  Yard: typeof Yard;
  yardSolver: typeof yardSolver;
  Field: typeof Field;
  fieldSolver: typeof fieldSolver;
}

/** One call to time. */
export type Job = () => unknown;

/** Prepares some work for a build. */
export type Work = (build: Build) => Job[];

const HARD: FieldOptions = { difficulty: "hard" };
const EXPERT: FieldOptions = { rows: 16, columns: 30, falseFlags: 99, trueFlags: 0 };
const START = { row: 4, column: 4 };

function yards({ Yard, yardSolver }: Build): Played<YardView, Yard>[] {
  return overSeeds(6, (seed) =>
    playYard(Yard.create({ seed }), (view) => bestCell(yardSolver.analyze(view).bone, (chance) => chance)),
  );
}

function fields(
  { Field, fieldSolver }: Build,
  options: FieldOptions,
  count: number,
): Played<FieldView, Field>[] {
  return overSeeds(count, (seed) =>
    playField(Field.create({ ...options, seed, opening: START }), (view) =>
      bestCell(fieldSolver.analyze(view).falseFlag, (risk) => -risk),
    ),
  );
}

/** The three questions that a solver answers, each asked all through some games. */
function solving<View, Game>(
  name: string,
  solverOf: (build: Build) => {
    analyze(view: View): unknown;
    hint(view: View): unknown;
    review(game: Game): unknown;
  },
  gamesOf: (build: Build) => Played<View, Game>[],
): Record<string, Work> {
  const onViews =
    (question: "analyze" | "hint"): Work =>
    (build) => {
      const views = gamesOf(build).flatMap((played) => played.views);
      return views.map((view) => () => solverOf(build)[question](view));
    };
  return {
    [`${name}: analyze`]: onViews("analyze"),
    [`${name}: hint`]: onViews("hint"),
    [`${name}: review`]: (build) => {
      const games = gamesOf(build);
      return games.map(
        ({ game }) =>
          () =>
            solverOf(build).review(game),
      );
    },
  };
}

function onFields(name: string, options: FieldOptions, games: number): Record<string, Work> {
  return {
    [`${name}: deal, reveal, view`]: ({ Field }) =>
      overSeeds(
        2000,
        (seed) => () =>
          Field.create({ ...options, seed })
            .reveal(START)
            .game.view(),
      ),
    ...solving(
      name,
      (build) => build.fieldSolver,
      (build) => fields(build, options, games),
    ),
    [`${name}: createNoGuess`]: ({ fieldSolver }) =>
      overSeeds(40, (seed) => () => fieldSolver.createNoGuess({ ...options, seed })),
  };
}

/** Each piece of work, by its name. */
export const WORKS: Record<string, Work> = {
  "yard: deal, dig, view": ({ Yard }) =>
    overSeeds(2000, (seed) => () => Yard.create({ seed }).dig(START).game.view()),
  ...solving("yard", (build) => build.yardSolver, yards),
  ...onFields("hard field", HARD, 30),
  ...onFields("expert field", EXPERT, 4),
};
