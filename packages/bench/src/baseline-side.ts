// The process that times one side of the baseline suite. It loads the checkout that its argument names, sends the
// number of calls in each row, and then answers each `Turn` with the CPU milliseconds that it took.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { rowsFor } from "./baseline-work.ts";
import { cpuTime, sink } from "./measure.ts";

/** A request to repeat a slice of one row's calls. */
export interface Turn {
  row: string;
  from: number;
  to: number;
  repeats: number;
}

const built = (folder: string, entry = "index") =>
  import(pathToFileURL(resolve(process.argv[2], "packages", folder, "dist", `${entry}.js`)).href);

const rows = rowsFor({
  bonedig: await built("bonedig"),
  yardSolver: await built("bonedig", "solver"),
  yardBatch: await built("bonedig", "batch"),
  truefalse: await built("truefalse"),
  fieldSolver: await built("truefalse", "solver"),
  fieldBatch: await built("truefalse", "batch"),
  Match: (await built("play")).Match,
});

process.on("message", ({ row, from, to, repeats }: Turn) => {
  const calls = rows[row].slice(from, to);
  const ms = cpuTime(() => {
    for (let run = 0; run < repeats; run++) for (const call of calls) sink.last = call();
  });
  process.send?.(ms);
});
process.send?.(Object.fromEntries(Object.entries(rows).map(([row, calls]) => [row, calls.length])));
