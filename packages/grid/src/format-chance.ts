import { mustBe } from "@digfield/common";

/** How far rounding may carry a sum of chances past 0 or 1. */
const NOISE = 1e-6;

/**
 * Formats a probability from 0 to 1 as a whole percentage. `0%` and `100%` are only for certainty: 0.996 is
 * `>99%`, and 0.004 is `<1%`.
 * @category Text
 */
export function formatChance(chance: number): string {
  // An analysis has `null` for an open cell, and programs pass its rows whole. That counts as 0.
  if (chance !== null && !(typeof chance === "number" && chance > -NOISE && chance < 1 + NOISE))
    throw mustBe("A chance", "a number from 0 to 1", chance);
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance < 1 && chance > 0.99) return ">99%";
  // Rounding twice keeps the noise in the last bits from sending equal chances, such as 1/8, different ways.
  return `${Math.round(Math.round(chance * 1e9) / 1e7)}%`;
}
