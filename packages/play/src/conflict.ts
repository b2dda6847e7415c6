import { checkList, checkRecord, isRecord } from "@digfield/common";
import type { Game } from "./games/game.ts";
import { resolveSettings } from "./games/presets.ts";
import type { Settings } from "./games/settings.ts";
import { en } from "./locales/en/index.ts";
import { checkMessages, type Messages } from "./locales/messages.ts";

/**
 * Returns why some settings cannot go together, in a few words, or `undefined` if they can. A menu uses it to disable a
 * choice that would throw. It deals nothing.
 *
 * @param game - The game, such as `match.game`.
 * @param settings - All its settings, such as `match.settings`.
 * @param change - A change to apply to them first, as {@link Match.another} would.
 * @param messages - The catalogue for the words. The default is English.
 * @example
 * ```ts
 * import { conflictIn, Match } from "@digfield/play";
 *
 * const { game, settings } = Match.create({ game: "minesweeper", level: "beginner", neighbours: "hex" });
 * console.log(conflictIn(game, settings, { wrap: "true" })); // wrapped hexagons need an even number of rows
 * ```
 * @category Games
 */
export function conflictIn(
  game: Game,
  settings: Settings,
  change: Settings = {},
  messages: Messages = en,
): string | undefined {
  checkRecord("The game", game);
  checkList("The game's settings", game.settings, "a setting", isRecord);
  checkRecord("The settings", settings);
  checkMessages(messages);
  const { neighbours, wrap, rows } = resolveSettings(game, change, settings);
  const isOdd = neighbours === "hex" && wrap === "true" && Number(rows) % 2 === 1;
  return isOdd ? messages.fieldSettings.oddWrappedRows : undefined;
}
