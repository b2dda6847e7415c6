// The browser's storage holds one unfinished game of each kind, and the theme. It may be blocked, full or
// damaged, and none of that may stop play: reading then finds nothing, and writing says that it failed.
import { YARD_SIZE, Yard } from "@digfield/bonedig";
import { Field } from "@digfield/truefalse";
import { formatAddress, type GameName, parseAddress } from "./address.ts";
import { FieldMatch } from "./field-match.ts";
import type { Match } from "./match.ts";
import { YardMatch } from "./yard-match.ts";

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
  const record = { version: 1, address: formatAddress(match.address), seconds, save: match.save() };
  return write(match.address.game, match.status === "playing" ? JSON.stringify(record) : null);
}

/** The unfinished game of one kind, if there is a sound one. */
export function storedGame(game: GameName): Stored | undefined {
  try {
    const { version, address, seconds, save } = JSON.parse(read(game) ?? "{}");
    const match = version === 1 ? restore(address, save) : undefined;
    if (match?.address.game !== game || match.status !== "playing") return undefined;
    return { match, seconds: Number.isSafeInteger(seconds) && seconds > 0 ? seconds : 0 };
  } catch {
    return undefined;
  }
}

/** The match of a save, provided that it is of the board that its address names. */
function restore(hash: string, save: unknown): Match | undefined {
  const { seed, ...settings } = parseAddress(hash);
  if (seed === undefined) return undefined;
  if (settings.game === "bonedig") {
    const yard = Yard.load(save);
    return yard.view().size === YARD_SIZE ? new YardMatch({ ...settings, seed }, yard) : undefined;
  }
  const field = Field.load(save);
  const { rows, columns, difficulty } = field.view();
  const agrees = rows === settings.rows && columns === settings.columns && difficulty === settings.difficulty;
  return agrees ? new FieldMatch({ ...settings, seed }, field) : undefined;
}

export function storeTheme(theme: Theme): void {
  write("theme", theme);
}

export function storedTheme(): Theme {
  const stored = read("theme");
  return THEMES.find((theme) => theme === stored) ?? "system";
}
