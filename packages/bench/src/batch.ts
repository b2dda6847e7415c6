import { FLEETS, type YardOptions } from "@digfield/bonedig";
import { Batch as YardBatch } from "@digfield/bonedig/batch";
import { Random } from "@digfield/grid";
import { Field, type FieldOptions } from "@digfield/truefalse";
import { Batch as FieldBatch } from "@digfield/truefalse/batch";
import { cpuNow, figure, median, sink, table } from "./measure.ts";

export const GAMES = 1024;
const ROUNDS = 7;
const ROUND_MS = 60;
/** The number of steps after which the random actions repeat. */
const CYCLE = 2000;

/** Makes one move in each game. */
type BatchStep = (actions: Int32Array) => void;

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

/** Times random moves in 1,024 games, new deals included, as a batch and one game at a time. */
export function batch(): void {
  const fields = FIELDS.map(([name, options, plain]) => {
    const games = new FieldBatch({ ...options, games: GAMES, seed: name });
    const steps: BatchStep[] = [(actions) => games.step(actions), oneByOne(plain, games.columns)];
    const [ours, theirs] = rates(steps, games.rows * games.columns);
    return [name, figure(ours), figure(theirs), figure(ours / theirs)];
  });
  const yards = YARDS.map(([name, options]) => {
    const games = new YardBatch({ ...options, games: GAMES, seed: name });
    return [name, figure(rates([(actions) => games.step(actions)], games.rows * games.columns)[0]), "", ""];
  });
  table("Millions of steps a second", ["game", "Batch", "Field with view()", "ratio"], [...fields, ...yards]);
}

function oneByOne(options: FieldOptions, columns: number): BatchStep {
  const fields = Array.from({ length: GAMES }, () => Field.create(options));
  return (actions) => {
    for (let game = 0; game < GAMES; game++) {
      const at = { row: Math.floor(actions[game] / columns), column: actions[game] % columns };
      fields[game] = fields[game].status === "playing" ? fields[game].reveal(at).game : Field.create(options);
      sink.last = fields[game].view();
    }
  };
}

/** Returns the actions of many steps, each a random cell for every game. */
export function randomActions(cells: number): Int32Array[] {
  const random = new Random("actions");
  return Array.from({ length: CYCLE }, () => new Int32Array(GAMES).map(() => random.below(cells)));
}

/** Returns each side's millions of steps a second of CPU time, in the median round. The sides alternate. */
function rates(sides: BatchStep[], cells: number): number[] {
  const actions = randomActions(cells);
  const rounds = sides.map((): number[] => []);
  const taken = sides.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, step] of sides.entries()) {
      const [start, first] = [cpuNow(), taken[side]];
      while (cpuNow() - start < ROUND_MS)
        for (let run = 0; run < 4; run++) step(actions[taken[side]++ % CYCLE]);
      rounds[side].push(((taken[side] - first) * GAMES) / (1000 * (cpuNow() - start)));
    }
  }
  return rounds.map(median);
}
