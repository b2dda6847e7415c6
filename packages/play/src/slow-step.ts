import { checkRecord } from "@digfield/common";
import { definitionOf } from "./games/list.ts";
import { resolveSettings } from "./games/presets.ts";
import type { Match } from "./match.ts";
import { checkMatch } from "./match-state.ts";
import type { CheckedOptions, GameName, GameNameIn, MatchOptions, OptionsOf } from "./options.ts";

/**
 * Returns the step that runs the slow search for a no-guess board under these options: `"deal"`, `"first-reveal"`, or
 * `undefined` if there is none. An app that must stay responsive runs that step in a worker.
 *
 * The options are those of {@link Match.create}. With `like`, they are those of `like.another`.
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
  checkRecord("The options", options);
  if (like !== undefined) checkMatch(like);
  const definition = definitionOf(like?.game ?? options.game);
  return definition.slowStep?.(resolveSettings(definition.game, options, like?.settings));
}
