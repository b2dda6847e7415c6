import type { GameElement } from "@digfield/elements";
import type { Match, MatchOptions, Settings } from "@digfield/play";
import type { Scorekeeper } from "./records/scorekeeper.ts";
import type { GameRecord } from "./storage/record.ts";
import type { Theme } from "./storage/theme.ts";

/** What the main frame and its menus can ask of the app. */
export interface Commands {
  readonly game: GameElement;
  readonly scorekeeper: Scorekeeper;
  readonly dealing: boolean;
  change(change: Settings): void;
  switchTo(game: string): void;
  start(options: MatchOptions): void;
  unfinished(): GameRecord[];
  resume(id: string): void;
  open(match: Match): void;
  stopViewing(): void;
  link(): Promise<string | null | undefined>;
  setTheme(theme: Theme): void;
}
