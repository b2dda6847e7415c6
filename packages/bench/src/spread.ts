import { centre, Field, type FieldMove } from "@digfield/truefalse";
import { figure, formatMs, race, runIsolated, sink, table } from "./measure.ts";

/** Deals a nearly empty field and reveals its centre, which spreads over all of it. */
function open(side: number): FieldMove {
  const size = { rows: side, columns: side };
  return Field.create({ ...size, falseFlags: 10, trueFlags: 1, seed: "spread" }).reveal(centre(size));
}

function openAndRead(side: number): unknown {
  const move = open(side);
  if (!move.ok || move.changed.length < 0.99 * side * side) throw new Error("The field did not open.");
  return [move, move.game.view()];
}

const STEPS = Object.entries({ "deal and reveal": open, "also reading `changed` and the view": openAndRead });

/** Each step on the biggest field. */
export const SPREADS = Object.fromEntries(
  STEPS.map(([name, step]) => [
    name,
    (): void => {
      sink.last = step(1000);
    },
  ]),
);

/** Measures the time and memory of the biggest flood fill, compared with one a tenth of its size. */
export function spread(): void {
  const rows = STEPS.map(([name, step]) => {
    const [small, large] = race([() => step(316), () => step(1000)], { time: 600 });
    return [
      name,
      formatMs(small),
      formatMs(large),
      figure(large / small),
      `${figure(runIsolated(name).megabytes)} MB`,
    ];
  });
  table(
    "Opening a nearly empty field",
    ["work", "316 by 316", "1,000 by 1,000", "ratio", "peak memory of the process"],
    rows,
  );
}
