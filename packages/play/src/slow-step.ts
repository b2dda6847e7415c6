import { isRecord, mustBe } from "@digfield/common";
import { definitionOf } from "./games/list.ts";
import { resolveSettings } from "./games/presets.ts";
import type { Match } from "./match.ts";
import type { CheckedOptions, GameName, GameNameIn, MatchOptions, OptionsOf } from "./options.ts";

/**
 * Which step searches for the board under these options, if any does: the deal, or the first reveal. An app that must
 * not freeze takes that step in a worker, as it does hints, odds and reviews. Throws for options that are unknown.
 *
 * @example
 * ```ts
 * import { slowStep } from "@digfield/play";
 *
 * console.log(slowStep({ start: "no-guess" }), slowStep({ game: "bonedig" })); // deal undefined
 * ```
 * @category Matches
 */
export function slowStep<const Given extends object, Name extends GameName = GameNameIn<Given>>(
  options: CheckedOptions<Given, Partial<OptionsOf<Name>>>,
  like?: Match<Name>,
): "deal" | "first-reveal" | undefined;
export function slowStep(options: MatchOptions, like?: Match): "deal" | "first-reveal" | undefined {
  if (!isRecord(options)) throw mustBe("The options", "an object", options);
  if (like !== undefined && typeof like?.another !== "function") throw mustBe("The match", "a Match", like);
  const definition = definitionOf(like?.game.name ?? options.game);
  return definition.slowStep?.(resolveSettings(definition.game, options, like?.settings));
}
