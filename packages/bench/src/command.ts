import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { figure, table } from "./measure.ts";

/** The built command. */
export const BIN = join(dirname(createRequire(import.meta.url).resolve("@digfield/example-cli")), "bin.js");
const REPORT =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS/1024))";
const ROUND = [
  '{"do":"reveal","row":4,"column":4}',
  '{"do":"mark","row":0,"column":0}',
  '{"do":"hint"}',
  '{"do":"undo"}',
  '{"do":"new"}',
];

/** The peak memory of `digfield truefalse --json` over so many requests. */
async function peak(requests: number): Promise<string[]> {
  const child = spawn(process.execPath, ["--import", REPORT, BIN, "truefalse", "--json", "--seed", "1"]);
  const start = performance.now();
  Readable.from(new Array(requests / ROUND.length).fill(`${ROUND.join("\n")}\n`)).pipe(child.stdin);
  const report = child.stderr.toArray();
  let answers = 0;
  for await (const _ of createInterface(child.stdout)) answers++;
  if (answers !== requests + 1) throw new Error(`The command gave ${answers} answers.`);
  const rate = (1000 * requests) / (performance.now() - start);
  return [figure(requests), figure(rate), `${figure(Number(await report))} MB`];
}

/** Whether the command's memory stays flat, with reveals, marks, hints, undos and new boards in turn. */
export async function command(): Promise<void> {
  table(
    "JSON lines",
    ["requests", "requests a second", "peak memory of the process"],
    [await peak(100_000), await peak(1_000_000)],
  );
}
