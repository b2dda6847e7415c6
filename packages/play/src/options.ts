import type { Seed } from "@digfield/grid";
import type { SettingValue } from "./games/settings.ts";

/**
 * What to deal. Beside these it takes the game's {@link Game.settings | settings} by name. Each may be text, as a
 * flag, a link or an attribute gives it.
 * @category Matches
 */
export interface MatchOptions {
  /** The name of one of {@link GAMES}. The default is `truefalse`. */
  game?: string;
  /** The same seed and settings always give the same board. The default is a new random seed. */
  seed?: Seed;
  [setting: string]: SettingValue | boolean | undefined;
}
