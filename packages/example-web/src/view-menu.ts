import { choice, type Menu, type MenuItem } from "./menu-bar.ts";
import { THEMES, type Theme } from "./storage/theme.ts";
import { CELL_SIZES, type ViewOptions } from "./storage/view-options.ts";

/** What the View menu needs from the main frame. */
export interface ViewContext {
  app: { setTheme(theme: Theme): void };
  theme: Theme;
  view: ViewOptions;
  changeView(change: Partial<ViewOptions>): void;
}

const THEME_NAMES: Record<Theme, string> = {
  system: "System theme",
  light: "Light theme",
  dark: "Dark theme",
};

export function viewMenu(frame: ViewContext): Menu {
  const { app, theme, view } = frame;
  const themes = THEMES.map((name) => choice(THEME_NAMES[name], name === theme, () => app.setTheme(name)));
  const sizes = [undefined, ...CELL_SIZES].map((cellSize) =>
    choice(cellSize ? `${cellSize}-pixel cells` : "Fit the window", cellSize === view.cellSize, () =>
      frame.changeView({ cellSize }),
    ),
  );
  const toggle = (label: string, name: "rulers" | "coach"): MenuItem => ({
    label,
    checkbox: true,
    checked: view[name],
    run: () => frame.changeView({ [name]: !view[name] }),
  });
  return {
    label: "View",
    groups: [
      { label: "Theme", items: themes },
      { label: "Cell size", items: sizes },
      { items: [toggle("Row and column labels", "rulers"), toggle("Hints and odds", "coach")] },
    ],
  };
}

/** Applies the options to the game. The style sheet does the hiding. */
export function applyView(game: HTMLElement, { cellSize, rulers, coach }: ViewOptions): void {
  game.style.setProperty("--digfield-fixed-cell-size", cellSize ? `${cellSize}px` : null);
  game.classList.toggle("no-rulers", !rulers);
  game.classList.toggle("no-coach", !coach);
}
