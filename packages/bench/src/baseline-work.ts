// What the baseline suite times. Games are played by the best odds, which every build agrees on, so that a build
// with other hints is still given the same positions.
import type { Position } from "@digfield/grid";
import type { Match } from "@digfield/play";
import { bestCell, EXPERT, overSeeds, play } from "./play.ts";

/** The engines and solvers of one checkout. */
export interface Build {
  bonedig: typeof import("@digfield/bonedig");
  yardSolver: typeof import("@digfield/bonedig/solver");
  yardBatch: typeof import("@digfield/bonedig/batch");
  truefalse: typeof import("@digfield/truefalse");
  fieldSolver: typeof import("@digfield/truefalse/solver");
  fieldBatch: typeof import("@digfield/truefalse/batch");
  Match: typeof Match;
}

/** The calls of each row of the table, by the row's name. */
export type Rows = Record<string, (() => unknown)[]>;

/** One kind of game, in the terms that both engines share. */
interface Subject<Game, View> {
  create(seed: number): Game;
  move(game: Game, at: Position): Game;
  load(saved: unknown): Game;
  /** Returns the cell with the best odds. */
  choose(view: View): Position;
  solver: {
    analyze(view: View): unknown;
    hint(view: View): unknown;
    sample(view: View, options: { count: number; seed: number }): unknown;
    review(game: Game): unknown;
    autoplay(game: Game): unknown;
  };
  batch: { games: number; rows: number; columns: number; step(actions: Int32Array): unknown };
  /** How many whole games are played. */
  games: number;
}

const START = { row: 4, column: 4 };
const BATCH = { games: 64, seed: "baseline" };
/** The most positions that the solver is asked about. They are spread evenly over the games. */
const POSITIONS = 100;

/** Prepares every row's calls for one build. */
export function rowsFor(build: Build): Rows {
  const { Yard } = build.bonedig;
  const { Field } = build.truefalse;
  const { createNoGuess } = build.fieldSolver;
  const fieldRows = (name: string, options: typeof EXPERT | { difficulty: "hard" }, games: number): Rows => ({
    ...gameRows(name, build, {
      create: (seed) => Field.create({ ...options, seed, opening: { row: 1, column: 1 } }),
      move: (field, at) => field.reveal(at).game,
      load: (saved) => Field.load(saved),
      choose: (view) => bestCell(build.fieldSolver.analyze(view).falseFlag, (risk) => -risk),
      solver: build.fieldSolver,
      batch: new build.fieldBatch.Batch({ ...options, ...BATCH }),
      games,
    }),
    [`${name}: no-guess deal`]: overSeeds(10, (seed) => () => createNoGuess({ ...options, seed })),
  });
  return {
    ...gameRows("yard", build, {
      create: (seed) => Yard.create({ seed }),
      move: (yard, at) => yard.dig(at).game,
      load: (saved) => Yard.load(saved),
      choose: (view) => bestCell(build.yardSolver.analyze(view).bone, (chance) => chance),
      solver: build.yardSolver,
      batch: new build.yardBatch.Batch(BATCH),
      games: 3,
    }),
    ...fieldRows("hard field", { difficulty: "hard" }, 20),
    ...fieldRows("expert field", EXPERT, 6),
    "classic expert: no-guess deal": overSeeds(
      10,
      (seed) => () => createNoGuess({ level: "expert", seed, opening: START }),
    ),
  };
}

function gameRows<Game extends { status: string; view(): View; save(): object }, View>(
  name: string,
  { Match }: Build,
  { create, move, load, choose, solver, batch, games }: Subject<Game, View>,
): Rows {
  const calls = <Input>(inputs: Input[], call: (input: Input) => unknown): (() => unknown)[] =>
    inputs.map((input) => () => call(input));
  const seeds = overSeeds(200, (seed) => seed);
  const dealt = seeds.map(create);
  const played = dealt.slice(0, games).map((start) => ({ start, ...play(start, choose, move) }));
  const allViews = played.flatMap(({ views }) => views);
  const views = allViews.filter((_, index) => index % Math.ceil(allViews.length / POSITIONS) === 0);
  const scripts = played.map(({ start, views }) => ({
    start,
    saved: start.save(),
    cells: views.map(choose),
  }));
  const saves = played.map(({ game }) => game.save());
  const actions = overSeeds(200, (step) =>
    new Int32Array(batch.games).map((_, game) => (37 * step + game) % (batch.rows * batch.columns)),
  );
  const rows: Rows = {
    deal: calls(seeds, create),
    "deal, first move, view": calls(seeds, (seed) => move(create(seed), START).view()),
    "every move of a game": calls(scripts, ({ start, cells }) => cells.reduce(move, start)),
    "first move, view": calls(dealt, (game) => move(game, START).view()),
    save: calls(played, ({ game }) => game.save()),
    load: calls(saves, load),
    analyze: calls(views, (view) => solver.analyze(view)),
    hint: calls(views, (view) => solver.hint(view)),
    sample: calls(views, (view) => solver.sample(view, { count: 2, seed: 1 })),
    review: calls(played, ({ game }) => solver.review(game)),
    autoplay: calls(played, ({ start }) => solver.autoplay(start)),
    "Batch step": calls(actions, (cells) => batch.step(cells)),
    "Match load, play, tiles": calls(scripts, ({ saved, cells }) =>
      cells.reduce((match, at) => match.play("reveal", at).game, Match.load(saved)).tiles(),
    ),
  };
  return Object.fromEntries(Object.entries(rows).map(([row, work]) => [`${name}: ${row}`, work]));
}
