import type { GameElement } from "@digfield/elements";
import { GAMES, type Game, type Match, type Setting, type Settings } from "@digfield/play";
import type { Menu, MenuItem } from "./menu-bar.ts";
import type { GameRecord } from "./storage/record.ts";
import { THEMES, type Theme } from "./storage/theme.ts";

/** What the window can ask of the program. */
export interface Commands {
  readonly game: GameElement;
  switchTo(game: string): void;
  /** Starts a new board, and keeps the settings that are not in `change` (T11). */
  change(change: Settings): void;
  /** The unfinished games other than the one in hand, the last played first. */
  unfinished(): GameRecord[];
  resume(id: string): void;
  /** Shows what a file or a paste held. */
  open(match: Match): void;
  /** Returns from a position or a replay to the tab's game. */
  stopViewing(): void;
  /** Resolves to the address of the board, to `null` if it has none, or to `undefined` if another game comes first. */
  link(): Promise<string | null | undefined>;
  /** Whether a board is being dealt. */
  readonly dealing: boolean;
  setTheme(theme: Theme): void;
}

/** The dialogs that the menus open. */
export interface Dialogs {
  size(settings: Setting[], title: string): void;
  unfinished(): void;
  open(): void;
  link(): void;
  help(): void;
}

const THEME_NAMES: Record<Theme, string> = {
  system: "System theme",
  light: "Light theme",
  dark: "Dark theme",
};

/** One of several choices. To choose it again changes nothing. */
function choice(label: string, checked: boolean, choose: () => void): MenuItem {
  return { label, checked, run: () => checked || choose() };
}

/** The menu bar for a match with these settings: one menu for each group of its game's settings, among those that all games have. */
export function menusOf(
  match: Match,
  values: Settings,
  theme: Theme,
  commands: Commands,
  dialogs: Dialogs,
): Menu[] {
  const { game } = commands;
  const items: MenuItem[] = [
    { label: "New game", key: "N", run: () => game.newGame() },
    { label: "Undo", key: "U", disabled: match.played === 0, run: () => game.undo() },
    { label: "Redo", key: "Y", disabled: match.played === match.length, run: () => game.redo() },
    ...(match.status === "playing"
      ? [
          { label: "Nudge", key: "G", run: () => game.nudge() },
          { label: "Hint", key: "H", run: () => game.hint() },
        ]
      : []),
    ...(match.status !== "playing" || match.recording
      ? [{ label: "Review", key: "R", disabled: match.played === 0, run: () => game.review() }]
      : []),
    ...(match.game.solvable && match.playable
      ? [{ label: "Worked solution", key: "S", run: () => game.solve() }]
      : []),
    { label: "Open or paste…", run: dialogs.open },
    { label: "Resume a game…", run: dialogs.unfinished },
    { label: "Link to this board…", disabled: commands.dealing, run: dialogs.link },
  ];
  const games = GAMES.map(({ name, title }) =>
    choice(title, name === match.game.name, () => commands.switchTo(name)),
  );
  const themes = THEMES.map((name) =>
    choice(THEME_NAMES[name], name === theme, () => commands.setTheme(name)),
  );
  const groups = new Set(match.game.settings.map(({ group }) => group));
  return [
    { label: "Game", groups: [{ items }, { label: "Games", items: games }] },
    ...[...groups].map((group) => settingsMenu(group, match.game, values, commands, dialogs)),
    { label: "View", groups: [{ items: themes }] },
    { label: "Help", groups: [{ items: [{ label: "How to play", run: dialogs.help }] }] },
  ];
}

/**
 * Words are chosen in the menu, and numbers are typed in a dialog. The menu also suggestions the usual numbers, unless
 * it has words that stand for them, as a level does.
 */
function settingsMenu(
  group: string,
  game: Game,
  values: Settings,
  commands: Commands,
  dialogs: Dialogs,
): Menu {
  const settings = game.settings.filter((setting) => setting.group === group && !setting.cell);
  const typed = settings.filter(({ choices }) => !choices);
  const words = settings.map(({ name, label, choices = [] }) => ({
    label,
    items: choices.map(({ value, label }) =>
      choice(label, value === values[name], () => commands.change({ [name]: value })),
    ),
  }));
  const chosen = words[0].items.find(({ checked }) => checked)?.label;
  const dialog = (label: string, title: string): MenuItem[] =>
    typed.length > 0 ? [{ label, run: () => dialogs.size(typed, title) }] : [];
  const menu = (value: string, groups: Menu["groups"]): Menu => ({
    label: group,
    value: chosen ?? value,
    groups: groups.filter(({ items }) => items.length > 0),
  });
  if (settings[0].choices?.some(({ sets }) => sets)) {
    const custom = dialog("Custom…", `Custom ${group.toLowerCase()}`);
    return menu("Custom", [words[0], { items: custom }, ...words.slice(1)]);
  }
  const { value, items } = usualNumbers(typed, values, commands);
  return menu(value, [{ items: dialog(`${group}…`, "Board size") }, { label: "Usual", items }, ...words]);
}

/** The numbers that are set, and the usual ones to choose from. */
function usualNumbers(
  typed: Setting[],
  values: Settings,
  commands: Commands,
): { value: string; items: MenuItem[] } {
  const usual = typed[0]?.range?.usual ?? [];
  // Settings with the same usual values are set together, as rows and columns are for a square.
  const together = typed
    .filter(({ range }) => String(range?.usual) === String(usual))
    .map(({ name }) => name);
  const show = (numbers: unknown[]): string =>
    (typed[0]?.group === "Size" && numbers.length === 1 ? [...numbers, ...numbers] : numbers).join(" × ");
  const items = usual.map((value) =>
    choice(
      show(together.map(() => value)),
      together.every((name) => values[name] === value),
      () => commands.change(Object.fromEntries(together.map((name) => [name, value]))),
    ),
  );
  return { value: show(together.map((name) => values[name])), items };
}
