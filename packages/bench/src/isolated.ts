// The program that `runIsolated` starts. It does one named job, and prints its result and cost.
import { cpuTime, type Measured, timed } from "./measure.ts";
import { SPREADS } from "./spread.ts";
import { HEAVY } from "./worst.ts";
import { COUNTS } from "./yard-counts.ts";

const job: () => unknown = { ...SPREADS, ...HEAVY, ...COUNTS }[process.argv[2]];
let result: unknown;
let ms = 0;
const cpuMs = cpuTime(() => {
  ms = timed(() => {
    result = job();
  });
});
console.log(
  JSON.stringify({ result, ms, cpuMs, megabytes: process.resourceUsage().maxRSS / 1024 } satisfies Measured),
);
