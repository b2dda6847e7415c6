import { execFileSync } from "node:child_process";
import { centre, Field, type FieldMove } from "@digfield/truefalse";
import { figure, race, sink, table } from "./measure.ts";

/** Deals a nearly empty field and reveals its centre, which spreads over all of it. */
function open(side: number): FieldMove {
  const size = { rows: side, columns: side };
  return Field.create({ ...size, falseFlags: 10, trueFlags: 1, seed: "spread" }).reveal(centre(size));
}

function openAndList(side: number): FieldMove {
  const move = open(side);
  if (!move.ok || move.changed.length < 0.99 * side * side) throw new Error("The field did not open.");
  return move;
}

/** Runs in a process of its own, and prints that process's peak memory in MB after each step. */
export function spreadMemory(): void {
  const peak = (): number => process.resourceUsage().maxRSS / 1024;
  const move = open(1000);
  const opened = peak();
  sink.last = [move.ok && move.changed, move.game.view()];
  console.log(JSON.stringify([opened, peak()]));
}

/** The time and memory of the biggest spread, beside one a tenth of its size. */
export function spread(): void {
  const peaks: number[] = JSON.parse(
    execFileSync(process.execPath, [process.argv[1], "spread-memory"], { encoding: "utf8" }),
  );
  const rows = [open, openAndList].map((work, index) => {
    const [small, large] = race([() => work(316), () => work(1000)], { time: 600 });
    const name = index === 0 ? "deal and reveal" : "also reading `changed`";
    return [
      name,
      `${figure(small)} ms`,
      `${figure(large)} ms`,
      figure(large / small),
      `${figure(peaks[index])} MB${index ? ", with a view" : ""}`,
    ];
  });
  table(
    "Opening a nearly empty field",
    ["work", "316 by 316", "1,000 by 1,000", "ratio", "peak memory of the process"],
    rows,
  );
}
