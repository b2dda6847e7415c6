import { capital } from "@digfield/grid/internal";
import { DIFFICULTIES } from "@digfield/truefalse";
import { type FieldSettings, GAMES, type GameName, STARTS, type Start } from "./address.ts";
import type { Match, OddsKind } from "./match.ts";
import type { Menu, MenuItem } from "./menu-bar.ts";
import { THEMES, type Theme } from "./storage.ts";
import { coachAction } from "./tools.ts";

/** What the window can ask of the program. */
export interface Commands {
  newGame(): void;
  undo(): void;
  hint(): void;
  /** Lays odds of one kind over the board, or none. */
  showOdds(kind: OddsKind | undefined): void;
  nextOdds(): void;
  review(): void;
  stepReview(by: number): void;
  endReview(): void;
  switchTo(game: GameName): void;
  /** Starts a new True/False board, and keeps the settings that are not in `change` (T11). */
  change(change: Partial<FieldSettings>): void;
  setTheme(theme: Theme): void;
}

/** The dialogs that the menus open. */
export interface Dialogs {
  size(current: FieldSettings): void;
  link(): void;
  help(): void;
}

const GAME_NAMES: Record<GameName, string> = { truefalse: "True/False", bonedig: "BoneDig" };
const START_NAMES: Record<Start, string> = {
  random: "Random start",
  safe: "Safe start",
  "no-guess": "No-guess start",
};
const SQUARES = [4, 6, 8, 10];

function choices<T>(
  values: readonly T[],
  current: T,
  name: (value: T) => string,
  choose: (value: T) => void,
): MenuItem[] {
  return values.map((value) => ({
    label: name(value),
    checked: value === current,
    run: () => choose(value),
  }));
}

/** The menu bar for a game. */
export function menusOf(match: Match, theme: Theme, commands: Commands, dialogs: Dialogs): Menu[] {
  const { address, moveCount } = match;
  const game: Menu = {
    label: "Game",
    groups: [
      {
        items: [
          { label: "New game", key: "N", run: () => commands.newGame() },
          { label: "Undo", key: "U", disabled: moveCount === 0, run: () => commands.undo() },
          coachAction(match, commands),
          { label: "Link to this board…", run: dialogs.link },
        ],
      },
      {
        label: "Games",
        items: choices(
          GAMES,
          address.game,
          (name) => GAME_NAMES[name],
          (name) => commands.switchTo(name),
        ),
      },
    ],
  };
  const view: Menu = {
    label: "View",
    groups: [
      {
        items: choices(
          THEMES,
          theme,
          (name) => `${capital(name)} theme`,
          (name) => commands.setTheme(name),
        ),
      },
    ],
  };
  const help: Menu = { label: "Help", groups: [{ items: [{ label: "How to play", run: dialogs.help }] }] };
  return [game, ...(address.game === "truefalse" ? fieldMenus(address, commands, dialogs) : []), view, help];
}

function fieldMenus(settings: FieldSettings, commands: Commands, dialogs: Dialogs): Menu[] {
  const { rows, columns, difficulty, start } = settings;
  const squares = choices(
    SQUARES,
    rows === columns ? rows : 0,
    (side) => `${side} × ${side}`,
    (side) => commands.change({ rows: side, columns: side }),
  );
  return [
    {
      label: "Size",
      value: `${rows} × ${columns}`,
      groups: [
        { items: [{ label: "Size…", run: () => dialogs.size(settings) }] },
        { label: "Squares", items: squares },
      ],
    },
    {
      label: "Difficulty",
      value: capital(difficulty),
      groups: [
        {
          label: "Flags",
          items: choices(DIFFICULTIES, difficulty, capital, (difficulty) => commands.change({ difficulty })),
        },
        {
          label: "Start",
          items: choices(
            STARTS,
            start,
            (name) => START_NAMES[name],
            (start) => commands.change({ start }),
          ),
        },
      ],
    },
  ];
}
