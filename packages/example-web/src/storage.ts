// The browser's storage holds one unfinished game of each kind, and the theme. It may be blocked, full or
// damaged, and none of that may stop play: reading then finds nothing, and writing says that it failed.
import { Match } from "@digfield/play";
import { formatAddress, parseAddress } from "./address.ts";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** An unfinished game. */
export interface Stored {
  match: Match;
  seconds: number;
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(`digfield.${key}`);
  } catch {
    return null;
  }
}

function write(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(`digfield.${key}`);
    else localStorage.setItem(`digfield.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** Keeps a game that is on, or forgets one that has ended. Says whether that worked. */
export function storeGame({ match, seconds }: Stored): boolean {
  const record = { version: 1, address: formatAddress(match), seconds, save: match.save() };
  return write(match.game.name, match.status === "playing" ? JSON.stringify(record) : null);
}

/** The unfinished game of one kind, if there is a sound one. */
export function storedGame(game: string): Stored | undefined {
  try {
    const { version, address, seconds, save } = JSON.parse(read(game) ?? "{}");
    const match = version === 1 ? restore(address, save) : undefined;
    if (match?.game.name !== game || match.status !== "playing") return undefined;
    return { match, seconds: Number.isSafeInteger(seconds) && seconds > 0 ? seconds : 0 };
  } catch {
    return undefined;
  }
}

/** The match of a save, provided that it is of the board that its address names. */
function restore(hash: string, save: unknown): Match | undefined {
  const options = parseAddress(hash);
  const match = Match.load(save, options);
  const agrees = match.game.settings.every(
    ({ name, default: usual }) => String(match.settings[name]) === String(options[name] ?? usual),
  );
  return agrees && options.seed ? match : undefined;
}

export function storeTheme(theme: Theme): void {
  write("theme", theme);
}

export function storedTheme(): Theme {
  const stored = read("theme");
  return THEMES.find((theme) => theme === stored) ?? "system";
}
