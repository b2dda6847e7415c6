import type { Messages } from "@digfield/play";
import { CATALOGUES, ownNameOf } from "./language.ts";
import { choice, type Menu, type MenuItem } from "./menu-bar.ts";
import type { Preferences } from "./preferences.ts";
import { THEMES } from "./storage/theme.ts";
import { CELL_SIZES, type ViewOptions } from "./storage/view-options.ts";

/** What the View menu needs from the main frame. */
export interface ViewContext {
  app: { preferences: Preferences };
  view: ViewOptions;
  changeView(change: Partial<ViewOptions>): void;
}

export function viewMenu(frame: ViewContext, messages: Messages): Menu {
  const { view } = frame;
  const { preferences } = frame.app;
  const { theme, language } = preferences;
  const words = messages.page.viewMenu;
  const themes = THEMES.map((name) =>
    choice(words.themes[name], name === theme, () => preferences.setTheme(name)),
  );
  const sizes = [undefined, ...CELL_SIZES].map((cellSize) =>
    choice(cellSize ? words.pixels(cellSize) : words.fit, cellSize === view.cellSize, () =>
      frame.changeView({ cellSize }),
    ),
  );
  const languages = [undefined, ...CATALOGUES.map(({ locale }) => locale)].map((lang) => ({
    ...choice(lang ? ownNameOf(lang) : words.browserLanguage, lang === language, () =>
      preferences.setLanguage(lang),
    ),
    lang,
  }));
  const toggle = (label: string, name: "rulers" | "coach"): MenuItem => ({
    label,
    checkbox: true,
    checked: view[name],
    run: () => frame.changeView({ [name]: !view[name] }),
  });
  return {
    label: words.title,
    sign: "◐",
    groups: [
      { label: words.theme, items: themes },
      { label: words.cellSize, items: sizes },
      { items: [toggle(words.rulers, "rulers"), toggle(words.coach, "coach")] },
      { label: words.language, items: languages },
    ],
  };
}

/** Applies the options to the game. The style sheet does the hiding. */
export function applyView(game: HTMLElement, { cellSize, rulers, coach }: ViewOptions): void {
  game.style.setProperty("--digfield-fixed-cell-size", cellSize ? `${cellSize}px` : null);
  game.classList.toggle("no-rulers", !rulers);
  game.classList.toggle("no-coach", !coach);
}
