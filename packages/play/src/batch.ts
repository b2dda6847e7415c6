import { checkRecord } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { lacking } from "./answers.ts";
import type { AnyBatch } from "./games/any-batch.ts";
import { definitionOf } from "./games/list.ts";
import { resolveSettings } from "./games/presets.ts";
import type { CheckedOptions, MatchOptions } from "./options.ts";

/**
 * Creates a batch of `games` boards in flat arrays, for reinforcement learning. It takes the options of
 * {@link Match.create}, but throws `invalid-option` for no-guess and graded boards, which are too slow to deal.
 *
 * @example
 * ```ts
 * import { createBatch } from "@digfield/play";
 *
 * const batch = createBatch({ game: "minesweeper", level: "expert", seed: 7 }, 2);
 * batch.step([0, 479]);
 * console.log(batch.rewards);
 * ```
 * @category Matches
 */
export function createBatch<const Given extends object>(
  options: CheckedOptions<Given>,
  games: number,
): AnyBatch;
export function createBatch(options: MatchOptions, games: number): AnyBatch {
  checkRecord("The options", options);
  const definition = definitionOf(options.game);
  if (!definition.batch) throw lacking({ definition }, "batch");
  const settings = resolveSettings(definition.game, options);
  if (definition.slowStep?.(settings))
    throw new DigfieldError(
      "invalid-option",
      "A batch cannot deal no-guess or graded boards, because each one needs a slow search.",
    );
  return definition.batch(settings, options.seed, games);
}
