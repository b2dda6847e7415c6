import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { BIN } from "./command.ts";
import { figure, table } from "./measure.ts";

/** Random steps from Python, through the Gymnasium environment and through JSON lines. */
export function python(): void {
  const program = process.env.DIGFIELD_PYTHON;
  if (!program) {
    console.log("python is skipped: DIGFIELD_PYTHON names no Python with Gymnasium.");
    return;
  }
  const script = fileURLToPath(new URL("../python/steps.py", import.meta.url));
  const env = { ...process.env, PYTHONPATH: join(dirname(BIN), "../python") };
  const rows: [string, ...number[]][] = JSON.parse(
    execFileSync(program, ["-B", script, process.execPath, BIN], { env, encoding: "utf8" }),
  );
  table(
    "Steps a second from Python",
    ["board", "batch, in CPU time", "by the clock", "JSON, in CPU time", "by the clock", "ratio in CPU time"],
    rows.map(([level, ...rates]) => [level, ...[...rates, rates[0] / rates[2]].map((rate) => figure(rate))]),
  );
}
