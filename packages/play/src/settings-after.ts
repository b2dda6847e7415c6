import { checkList, isRecord } from "@digfield/common";
import { resolveSettings } from "./games/presets.ts";
import type { Settings } from "./games/settings.ts";
import type { Match } from "./match.ts";
import { checkMatch } from "./match-state.ts";

/**
 * Returns a match's settings with each of these changes applied in turn, as {@link Match.another} applies one, and
 * deals nothing. An app uses it to combine the choices that a player makes while a slow deal is under way.
 *
 * @example
 * ```ts
 * import { Match, settingsAfter } from "@digfield/play";
 *
 * const { start, grade, rows } = settingsAfter(Match.create(), [{ grade: "cases" }, { rows: 8 }]);
 * console.log(start, grade, rows); // no-guess cases 8
 * ```
 * @category Matches
 */
export function settingsAfter(match: Match, changes: readonly Settings[]): Settings {
  checkMatch(match);
  checkList("The changes", changes, "an object of settings", isRecord);
  return changes.reduce((before, change) => resolveSettings(match.game, change, before), match.settings);
}
