import { SafeStorage } from "./safe-storage.ts";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

const storage = new SafeStorage("localStorage");

export function storeTheme(theme: Theme): void {
  storage.write("theme", theme);
}

export function storedTheme(): Theme {
  const stored = storage.read("theme");
  return THEMES.find((theme) => theme === stored) ?? "system";
}
