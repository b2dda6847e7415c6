import { YARD_SIZE, type YardOptions } from "./options.ts";

/**
 * Battleship's two fleets, as options for {@link Yard.create} and {@link Yard.fromLines}. Both use a board of 10 by 10,
 * and announce each ship that sinks.
 *
 * - `standard` has ships of 5, 4, 3, 3 and 2 cells, which may touch.
 * - `russian` has ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells, which may not touch.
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
