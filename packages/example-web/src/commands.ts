import type { GameElement } from "@digfield/elements";
import type { Match, MatchOptions, Settings } from "@digfield/play";
import type { Edited } from "./edited-position.ts";
import type { Preferences } from "./preferences.ts";
import type { Scorekeeper } from "./records/scorekeeper.ts";
import type { GameRecord } from "./storage/record.ts";

/** What the main frame and its menus can ask of the app. */
export interface Commands {
  readonly game: GameElement;
  readonly scorekeeper: Scorekeeper;
  readonly preferences: Preferences;
  readonly dealing: boolean;
  readonly lastEdited: Edited | undefined;
  change(change: Settings): void;
  switchTo(game: string): void;
  start(options: MatchOptions): void;
  unfinished(): GameRecord[];
  resume(id: string): void;
  open(match: Match): void;
  edit(edited: Edited): void;
  stopViewing(): void;
  link(): Promise<string | null | undefined>;
}
