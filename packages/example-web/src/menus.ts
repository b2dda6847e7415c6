import { conflictIn, type Editor, gamesIn, type Match, type Setting, type Settings } from "@digfield/play";
import type { Commands } from "./commands.ts";
import { downloadReplay, hasReplayFile } from "./download.ts";
import { editItems, editingItems } from "./editor-items.ts";
import { coachItems, playItems } from "./game-items.ts";
import { helpPopup } from "./help-popup.ts";
import { choice, type Menu, type MenuItem } from "./menu-bar.ts";
import type { Popup } from "./popups.ts";
import { unfinishedPopup } from "./unfinished-popup.ts";
import { type ViewContext, viewMenu } from "./view-menu.ts";

/** The most characters in a value that a phone's menu bar has room for. */
const SHORT_VALUE = "10 × 10".length;

/** What the menus need from the main frame. */
interface MenuContext extends ViewContext {
  app: Commands;
  match: Match;
  editor: Editor | undefined;
  settings: Settings;
  showPopup(popup: Popup): void;
  showLink(): void;
  showOpenDialog(): void;
  showRecords(): void;
  showSizeDialog(settings: Setting[], title: string): void;
}

/** Returns the menus: Game, one for each group of the game's settings, View and Help. */
export function menusOf(frame: MenuContext): Menu[] {
  const { app, match, editor, view } = frame;
  const { game } = app;
  const { messages } = match;
  const { gameMenu: words, help } = messages.page;
  const showUnfinished = (): unknown =>
    frame.showPopup(unfinishedPopup(app.unfinished(), (id) => app.resume(id), messages));
  const showHelp = (): unknown => frame.showPopup(helpPopup((editor ?? match).game, messages));
  const download = (): void => {
    const { text, detail } = downloadReplay(match);
    game.say(text, detail);
  };
  const link = editor || !match.playable ? messages.page.position.link : words.link;
  const files: MenuItem[] = [
    { label: words.open, run: () => frame.showOpenDialog() },
    { label: words.resume, run: showUnfinished },
    { label: words.records, run: () => frame.showRecords() },
    { label: link, disabled: app.dealing, run: () => frame.showLink() },
    ...(!editor && hasReplayFile(match) ? [{ label: words.download, run: download }] : []),
  ];
  const games = gamesIn(messages).map(({ name, title }) =>
    choice(title, !editor && name === match.game.name, () => app.switchTo(name)),
  );
  const shown = editor
    ? [editingItems(app, editor)]
    : [playItems(game, match), coachItems(game, match, view.coach)];
  const commands = [...shown, files, editItems(app, match)]
    .filter((items) => items.length > 0)
    .map((items) => ({ items }));
  // The editor has its own inputs for the size and the totals.
  const groups = new Set(editor ? [] : match.game.settings.map(({ group }) => group));
  return [
    { label: words.title, groups: [...commands, { label: words.games, items: games }] },
    ...[...groups].map((group) => settingsMenu(group, frame)),
    viewMenu(frame, messages),
    { label: help.menu, sign: "?", groups: [{ items: [{ label: help.item, run: showHelp }] }] },
  ];
}

/**
 * Returns the menu for one group of settings. Named choices are radio items, and numbers are entered in a dialog. The
 * menu also lists common numbers, unless it has named presets such as Minesweeper's levels.
 */
function settingsMenu(group: string, frame: MenuContext): Menu {
  const { match } = frame;
  const { settingsMenu: words, size } = match.messages.page;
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
    hasLongValues: choiceGroups[0].items.some(({ label }) => label.length > SHORT_VALUE),
    groups: groups.filter(({ items }) => items.length > 0),
  });
  if (settings[0].choices?.some(({ sets }) => sets)) {
    const custom = dialog(words.customItem, words.customTitle(group));
    return menu(words.custom, [choiceGroups[0], { items: custom }, ...choiceGroups.slice(1)]);
  }
  const { value, items } = numberPresets(numeric, frame);
  return menu(value, [
    { items: dialog(words.numbersItem(group), size.title) },
    { label: words.usual, items },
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
    (numeric[0]?.name === "size" ? [...numbers, ...numbers] : numbers).join(" × ");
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
  const conflict = conflictIn(match.game, settings, change, match.messages);
  const item = choice(conflict ? `${label} (${conflict})` : label, checked, () => app.change(change));
  return { ...item, disabled: conflict !== undefined };
}
