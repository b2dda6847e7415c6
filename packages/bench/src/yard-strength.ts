// How many digs the hints take, compared with always digging the likeliest cell. No seed here was used to tune them.
import { FLEETS, Yard, type YardOptions, type YardView } from "@digfield/bonedig";
import { analyze, hint } from "@digfield/bonedig/solver";
import type { Position } from "@digfield/grid";
import { chosen, differences, meanWithInterval, table } from "./measure.ts";
import { bestCell, overSeeds, playYard, type Strategy } from "./play.ts";

const YARDS: Record<string, YardOptions> = { BoneDig: {}, "standard fleet": FLEETS.standard };
/** Many games share the views that have up to so many finds, and those are the costliest to count. */
const MOST_SHARED_FINDS = 5;

/** Plays the same boards by both strategies, and compares them game by game. */
export function digs(games = 100_000): void {
  const strategies: Strategy<YardView>[] = [
    (view) => hint(view)?.position,
    (view) => bestCell(analyze(view).bone, (chance) => chance),
  ];
  const rows = chosen(YARDS).map(([name, options]) => {
    const [byHint, plain] = strategies
      .map(memoized)
      .map((strategy) =>
        overSeeds(games, (seed) => playYard(Yard.create({ ...options, seed }), strategy).views.length),
      );
    const saved = differences(plain, byHint);
    return [name, ...[byHint, plain, saved].map((counts) => meanWithInterval(counts))];
  });
  table(
    `Mean digs in ${games} games, with 95% intervals`,
    ["yard", "by hint", "likeliest cell", "saved"],
    rows,
  );
}

/** Each fleet, and its share of the games. A hint for the Russian fleet takes over ten times as long. */
const FLEET_SHARES: Record<string, [YardOptions, number]> = {
  standard: [FLEETS.standard, 1],
  Russian: [FLEETS.russian, 0.1],
};
const LEVELS = ["easy", "medium", "hard"] as const;

/** Plays the same fleets at each level of hint. */
export function levels(games = 1000): void {
  const rows = chosen(FLEET_SHARES).map(([name, [options, share]]) => {
    const count = Math.max(2, Math.round(games * share));
    const shots = LEVELS.map((level) =>
      overSeeds(count, (seed) => {
        const strategy: Strategy<YardView> = (view) => hint(view, { level, seed })?.position;
        return playYard(Yard.create({ ...options, seed }), strategy).views.length;
      }),
    );
    return [name, String(count), ...shots.map((counts) => meanWithInterval(counts, 1))];
  });
  table("Mean shots at each level, with 95% intervals", ["fleet", "games", ...LEVELS], rows);
}

/** Returns the same strategy, which computes each early view only once. */
function memoized(strategy: Strategy<YardView>): Strategy<YardView> {
  const answers = new Map<string, Position | undefined>();
  return (view) => {
    const signs: number[] = [];
    let finds = 0;
    for (const plots of view.cells) {
      for (const plot of plots) {
        signs.push(plot.charCodeAt(0));
        if (plot === "bone") finds++;
      }
    }
    if (finds > MOST_SHARED_FINDS) return strategy(view);
    const key = String.fromCharCode(...signs) + JSON.stringify(view.sunk);
    if (!answers.has(key)) answers.set(key, strategy(view));
    return answers.get(key);
  };
}
