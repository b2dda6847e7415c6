import { conflictIn, GAMES, type Match, type Setting, type Settings } from "@digfield/play";
import type { Commands } from "./commands.ts";
import { downloadReplay, hasReplayFile } from "./download.ts";
import { coachItems, playItems } from "./game-items.ts";
import { choice, type Menu, type MenuItem } from "./menu-bar.ts";
import { helpPopup, type Popup } from "./popups.ts";
import { unfinishedPopup } from "./unfinished-popup.ts";
import { type ViewContext, viewMenu } from "./view-menu.ts";

/** What the menus need from the main frame. */
interface MenuContext extends ViewContext {
  app: Commands;
  match: Match;
  settings: Settings;
  showPopup(popup: Popup): void;
  showLink(): void;
  showOpenDialog(): void;
  showRecords(): void;
  showSizeDialog(settings: Setting[], title: string): void;
}

/** Returns the menus: Game, one for each group of the game's settings, View and Help. */
export function menusOf(frame: MenuContext): Menu[] {
  const { app, match, view } = frame;
  const { game } = app;
  const showUnfinished = (): unknown =>
    frame.showPopup(unfinishedPopup(app.unfinished(), (id) => app.resume(id)));
  const showHelp = (): unknown => frame.showPopup(helpPopup(match.game));
  const download = { label: "Download the replay", run: () => game.say(downloadReplay(match)) };
  const files: MenuItem[] = [
    { label: "Open or paste…", run: () => frame.showOpenDialog() },
    { label: "Resume a game…", run: showUnfinished },
    { label: "Records…", run: () => frame.showRecords() },
    { label: "Link to this board…", disabled: app.dealing, run: () => frame.showLink() },
    ...(hasReplayFile(match) ? [download] : []),
  ];
  const games = GAMES.map(({ name, title }) =>
    choice(title, name === match.game.name, () => app.switchTo(name)),
  );
  const commands = [playItems(game, match), coachItems(game, match, view.coach), files]
    .filter((items) => items.length > 0)
    .map((items) => ({ items }));
  const groups = new Set(match.game.settings.map(({ group }) => group));
  return [
    { label: "Game", groups: [...commands, { label: "Games", items: games }] },
    ...[...groups].map((group) => settingsMenu(group, frame)),
    viewMenu(frame),
    { label: "Help", groups: [{ items: [{ label: "How to play", run: showHelp }] }] },
  ];
}

/**
 * Returns the menu for one group of settings. Named choices are radio items, and numbers are entered in a dialog. The
 * menu also lists common numbers, unless it has named presets such as Minesweeper's levels.
 */
function settingsMenu(group: string, frame: MenuContext): Menu {
  const { match } = frame;
  const settings = match.game.settings.filter((setting) => setting.group === group && !setting.cell);
  const numeric = settings.filter(({ choices }) => !choices);
  const choiceGroups = settings.map(({ name, label, choices = [] }) => ({
    label,
    items: choices.map(({ value, label }) => settingChoice(label, { [name]: value }, frame)),
  }));
  const chosen = choiceGroups[0].items.find(({ checked }) => checked)?.label;
  const dialog = (label: string, title: string): MenuItem[] =>
    numeric.length > 0 ? [{ label, run: () => frame.showSizeDialog(numeric, title) }] : [];
  const menu = (value: string, groups: Menu["groups"]): Menu => ({
    label: group,
    // A phone has no room for one more value in the bar, and the board shows its shape.
    value: settings[0].name === "neighbours" ? undefined : (chosen ?? value),
    groups: groups.filter(({ items }) => items.length > 0),
  });
  if (settings[0].choices?.some(({ sets }) => sets)) {
    const custom = dialog("Custom…", `Custom ${group.toLowerCase()}`);
    return menu("Custom", [choiceGroups[0], { items: custom }, ...choiceGroups.slice(1)]);
  }
  const { value, items } = numberPresets(numeric, frame);
  return menu(value, [
    { items: dialog(`${group}…`, "Board size") },
    { label: "Usual", items },
    ...choiceGroups,
  ]);
}

/** Returns the current numbers as text, and a radio item for each common value. */
function numberPresets(numeric: Setting[], frame: MenuContext): { value: string; items: MenuItem[] } {
  const { settings: values } = frame;
  const usual = numeric[0]?.range?.usual ?? [];
  // Settings with the same common values are set together, as rows and columns are for a square board.
  const together = numeric
    .filter(({ range }) => String(range?.usual) === String(usual))
    .map(({ name }) => name);
  const show = (numbers: unknown[]): string =>
    (numeric[0]?.group === "Size" && numbers.length === 1 ? [...numbers, ...numbers] : numbers).join(" × ");
  const items = usual.map((value) =>
    settingChoice(
      show(together.map(() => value)),
      Object.fromEntries(together.map((name) => [name, value])),
      frame,
    ),
  );
  return { value: show(together.map((name) => values[name])), items };
}

/** Returns the radio item that makes a change. If the other settings rule that out, it is disabled and says why. */
function settingChoice(label: string, change: Settings, { app, match, settings }: MenuContext): MenuItem {
  const checked = Object.entries(change).every(([name, value]) => settings[name] === value);
  const conflict = conflictIn(match.game, settings, change);
  const item = choice(conflict ? `${label} (${conflict})` : label, checked, () => app.change(change));
  return { ...item, disabled: conflict !== undefined };
}
