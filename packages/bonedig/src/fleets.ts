import { YARD_SIZE, type YardOptions } from "./options.ts";

/**
 * Battleship's two fleets (S1), as options for {@link Yard.create} and {@link Yard.fromLines}. Both lie on 10 by 10,
 * and announce a ship that sinks. The standard ships may touch, and the Russian ones may not.
 *
 * @example
 * ```ts
 * import { FLEETS, Yard } from "@digfield/bonedig";
 *
 * console.log(Yard.create({ ...FLEETS.russian, seed: "aurora" }).view().bonesLeft); // 20
 * ```
 * @category Game
 */
export const FLEETS: Readonly<Record<"standard" | "russian", Readonly<Required<Omit<YardOptions, "seed">>>>> =
  /* @__PURE__ */ Object.freeze({
    standard: /* @__PURE__ */ fleet([5, 4, 3, 3, 2], true),
    russian: /* @__PURE__ */ fleet([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false),
  });

function fleet(lines: number[], touching: boolean): (typeof FLEETS)["standard"] {
  return Object.freeze({ size: YARD_SIZE, lines: Object.freeze(lines), touching, announce: true });
}
