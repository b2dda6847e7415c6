import { Store } from "./store.ts";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

const store = new Store("localStorage");

export function storeTheme(theme: Theme): void {
  store.write("theme", theme);
}

export function storedTheme(): Theme {
  const stored = store.read("theme");
  return THEMES.find((theme) => theme === stored) ?? "system";
}
