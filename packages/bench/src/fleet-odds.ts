// Battleship's named fleets, and one with ten lines that may touch: how near the estimates come, how long the slowest
// hint takes, and how many shots the hints need.

import { FLEETS, Yard, type YardOptions, type YardView } from "@digfield/bonedig";
import { analyze, hint, review } from "@digfield/bonedig/solver";
import type { Position } from "@digfield/grid";
import { cpuTime, figure, formatMs, meanWithInterval, slowest, sum, table } from "./measure.ts";
import { bestCell, overSeeds, playYard } from "./play.ts";

const TEN_LINES: YardOptions = { lines: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2] };
/** Hits far apart, with no misses, are the costliest to count. Playing by hints never produces them. */
const SCATTERED = ["4,4", "7,6", "2,7", "6,2", "1,2"];
/** The estimates are checked on every so many positions, where this effort is enough to count them. */
const STRIDE = 3;
const CHECKING_EFFORT = 3;

/** Plays both fleets by hints, and times the hints. */
export function fleetHints(games = 20): void {
  const rows = Object.entries(FLEETS).map(([name, options]) => [name, ...played(options, games)]);
  table(
    `${games} games by hint, in CPU time`,
    ["fleet", "mean shots", "slowest hint", "on scattered hits", "a game"],
    rows,
  );

  const start = Yard.create({ ...FLEETS.russian, seed: 0 });
  let game = start;
  const playing = cpuTime(() => {
    ({ game } = playYard(start));
  });
  console.log(
    `\nA Russian game's review takes ${figure(cpuTime(() => review(game)) / playing)} times its hints' time.`,
  );
}

/** Compares estimates with exact odds, along games that dig the likeliest cell. */
export function fleetError(games = 10): void {
  table(
    `Estimates in ${games} games`,
    ["fleet", "estimates", "greatest stated error", "checked", "furthest off", "off by more than stated"],
    Object.entries({ Russian: FLEETS.russian, "ten lines": TEN_LINES }).map(([name, options]) => {
      const errors: number[] = [];
      const checks: { off: number; error: number }[] = [];
      const strategy = (view: YardView): Position => {
        const { bone, error } = analyze(view);
        if (error !== undefined && errors.push(error) % STRIDE === 0) {
          const right = analyze(view, { effort: CHECKING_EFFORT });
          const chances = right.bone.flat();
          const gaps = bone.flat().map((chance, cell) => Math.abs((chance ?? 0) - (chances[cell] ?? 0)));
          if (right.exact) checks.push({ off: Math.max(...gaps), error });
        }
        return bestCell(bone, (chance) => chance);
      };
      overSeeds(games, (seed) => playYard(Yard.create({ ...options, seed }), strategy));
      return [
        name,
        String(errors.length),
        Math.max(...errors).toFixed(4),
        String(checks.length),
        Math.max(0, ...checks.map(({ off }) => off)).toFixed(4),
        String(checks.filter(({ off, error }) => off > error).length),
      ];
    }),
  );
}

function played(options: YardOptions, games: number): string[] {
  const times: { input: YardView; ms: number }[] = [];
  const strategy = (view: YardView): Position | undefined => {
    let position: Position | undefined;
    const ms = cpuTime(() => {
      position = hint(view)?.position;
    });
    times.push({ input: view, ms });
    return position;
  };
  const shots = overSeeds(
    games,
    (seed) => playYard(Yard.create({ ...options, seed }), strategy).views.length,
  );
  const total = sum(times.map(({ ms }) => ms));
  const scattered = SCATTERED.map((_, last) => {
    const view = withHits(options, SCATTERED.slice(0, last + 1));
    return Math.min(...overSeeds(3, () => cpuTime(() => hint(view))));
  });
  return [
    meanWithInterval(shots, 1),
    formatMs(slowest(times, (view) => cpuTime(() => hint(view)))),
    formatMs(Math.max(...scattered)),
    formatMs(total / games),
  ];
}

function withHits(options: YardOptions, hits: string[]): YardView {
  const view = Yard.create({ ...options, seed: 0 }).view();
  const cells = view.cells.map((plots, row) =>
    plots.map((plot, column) => (hits.includes(`${row},${column}`) ? "bone" : plot)),
  );
  return { ...view, cells };
}
