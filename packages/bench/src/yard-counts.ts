import { Yard } from "@digfield/bonedig";
import { analyze } from "@digfield/bonedig/solver";
import { figure, runIsolated, table } from "./measure.ts";

/** The most memory that an exact count of these yards may take. */
const MOST_MEGABYTES = 512;

/** New yards of 10 by 10 whose layouts are known, with the chance of a corner and of a centre cell. */
const KNOWN = [
  { lines: [5, 4, 3, 3, 2], touching: true, answer: "15,046,987,768 / 0.0800 / 0.2136" },
  { lines: [5, 4, 3, 3, 2], touching: false, answer: "1,925,751,392 / 0.1193 / 0.1721" },
  { lines: [4, 3, 3, 2], touching: false, answer: "72,831,964 / 0.0738 / 0.1229" },
  {
    lines: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
    touching: false,
    answer: "1,855,545,978,831,780 / 0.2363 / 0.1825",
  },
].map((yard) => ({ ...yard, name: `${yard.lines.join(", ")}${yard.touching ? "" : ", not touching"}` }));

/** The jobs for `runIsolated`, each of which returns its answer as text. */
export const COUNTS: Record<string, () => string> = Object.fromEntries(
  KNOWN.map(({ name, lines, touching }) => [name, (): string => answerFor(lines, touching)]),
);

function answerFor(lines: number[], touching: boolean): string {
  const view = Yard.create({ lines, touching, seed: 1 }).view();
  const { layouts, bone } = analyze(view, { effort: Number.POSITIVE_INFINITY });
  return [layouts?.toLocaleString("en"), bone[0][0]?.toFixed(4), bone[4][4]?.toFixed(4)].join(" / ");
}

/** Counts each known yard in a process of its own. It fails on a wrong answer, or on too much memory. */
export function yardCounts(): void {
  const rows = KNOWN.map(({ name, answer }) => {
    const { result, ms, megabytes } = runIsolated(name);
    if (result !== answer) throw new Error(`${name} gave ${result}, and should give ${answer}.`);
    if (megabytes > MOST_MEGABYTES) throw new Error(`${name} took ${figure(megabytes)} MB.`);
    return [name, answer, `${figure(ms / 1000)} s`, `${figure(megabytes)} MB`];
  });
  table(
    "Exact odds of a new Battleship yard",
    ["fleet", "layouts / corner / centre", "time", "peak memory of the process"],
    rows,
  );
}
