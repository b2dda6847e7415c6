// Steps of a batch beside those of the engine, which is that of `BENCH_BASELINE` if it names a built checkout.

import { FLEETS, type YardOptions } from "@digfield/bonedig";
import { Batch as YardBatch } from "@digfield/bonedig/batch";
import { Random } from "@digfield/grid";
import { Field, type FieldOptions } from "@digfield/truefalse";
import { Batch as FieldBatch } from "@digfield/truefalse/batch";
import { figure, sink, table } from "./measure.ts";
import { loadBaseline } from "./peer.ts";

const GAMES = 1024;
const ROUNDS = 7;
const ROUND_MS = 60;
/** The steps after which the random actions come round again. */
const CYCLE = 2000;

/** Makes one move in each game. */
type Step = (actions: Int32Array) => void;

const FIELDS: [string, FieldOptions, FieldOptions][] = [
  ["beginner", { level: "beginner" }, { rows: 9, columns: 9, falseFlags: 10, trueFlags: 0 }],
  ["expert", { level: "expert" }, { rows: 16, columns: 30, falseFlags: 99, trueFlags: 0 }],
  ["True/False hard", { difficulty: "hard" }, { difficulty: "hard" }],
];

const YARDS: [string, YardOptions][] = [
  ["BoneDig", {}],
  ["standard fleet", FLEETS.standard],
  ["Russian fleet", FLEETS.russian],
];

/** Random moves in 1,024 games, dealing anew included. */
export async function batch(): Promise<void> {
  const baseline = await loadBaseline<{ Field: typeof Field }>("truefalse/dist/index.js");
  const engine = baseline?.Field ?? Field;
  const fields = FIELDS.map(([name, options, plain]) => {
    const games = new FieldBatch({ ...options, games: GAMES, seed: name });
    const steps: Step[] = [(actions) => games.step(actions), oneByOne(engine, plain, games.columns)];
    const [ours, theirs] = rates(steps, games.rows * games.columns);
    return [name, figure(ours), figure(theirs), figure(ours / theirs)];
  });
  const yards = YARDS.map(([name, options]) => {
    const games = new YardBatch({ ...options, games: GAMES, seed: name });
    return [name, figure(rates([(actions) => games.step(actions)], games.rows * games.columns)[0]), "", ""];
  });
  table("Millions of steps a second", ["game", "Batch", "Field with view()", "ratio"], [...fields, ...yards]);
}

function oneByOne(engine: typeof Field, options: FieldOptions, columns: number): Step {
  const fields = Array.from({ length: GAMES }, () => engine.create(options));
  return (actions) => {
    for (let game = 0; game < GAMES; game++) {
      const at = { row: Math.floor(actions[game] / columns), column: actions[game] % columns };
      fields[game] =
        fields[game].status === "playing" ? fields[game].reveal(at).game : engine.create(options);
      sink.last = fields[game].view();
    }
  };
}

/** Millions of steps a second of CPU time, in the median round. The sides take turns. */
function rates(sides: Step[], cells: number): number[] {
  const random = new Random("actions");
  const actions = Array.from({ length: CYCLE }, () => new Int32Array(GAMES).map(() => random.below(cells)));
  const rounds = sides.map((): number[] => []);
  const taken = sides.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, step] of sides.entries()) {
      const [start, first] = [process.cpuUsage(), taken[side]];
      let microseconds = 0;
      while (microseconds < 1000 * ROUND_MS) {
        for (let run = 0; run < 4; run++) step(actions[taken[side]++ % CYCLE]);
        const { user, system } = process.cpuUsage(start);
        microseconds = user + system;
      }
      rounds[side].push(((taken[side] - first) * GAMES) / microseconds);
    }
  }
  return rounds.map((all) => all.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
}
