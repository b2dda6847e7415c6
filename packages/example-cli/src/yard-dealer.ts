import { Yard, type YardOptions } from "@digfield/bonedig";
import type { Dealer } from "./session.ts";

/** Deals yards for the flags of `digfield bonedig`. */
export function yardDealer({ size, lines }: YardOptions): Dealer<Yard> {
  return {
    first: (seed) => Yard.create({ size, lines, seed }),
    another: (yard, seed) => {
      const view = yard.view();
      return Yard.create({ size: view.size, lines: view.lines, seed });
    },
    announce: () => "Started a new board.",
    load: Yard.load,
  };
}
