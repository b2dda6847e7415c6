import { DigfieldError } from "@digfield/grid";
import { checkChoice, checkWhole, describe } from "@digfield/grid/internal";
import { DIFFICULTIES, type Difficulty, MAX_SIDE, MIN_SIDE } from "@digfield/truefalse";

export const GAMES = ["truefalse", "bonedig"] as const;
export type GameName = (typeof GAMES)[number];

export const STARTS = ["random", "safe", "no-guess"] as const;
export type Start = (typeof STARTS)[number];

/** All that a True/False board is dealt from, but its seed. */
export interface FieldSettings {
  game: "truefalse";
  rows: number;
  columns: number;
  difficulty: Difficulty;
  start: Start;
}

export type Settings = FieldSettings | { game: "bonedig" };

/** What names one board. */
export type Address = Settings & { seed: string };

/** The settings of a fresh start (T12). */
export const FRESH: FieldSettings = {
  game: "truefalse",
  rows: MAX_SIDE,
  columns: MAX_SIDE,
  difficulty: "easy",
  start: "random",
};

/** The part of a link from its `#` on. */
export function formatAddress(address: Address): string {
  const { game, seed } = address;
  if (game === "bonedig") return `#${new URLSearchParams({ game, seed })}`;
  const { rows, columns, difficulty, start } = address;
  const parts = new URLSearchParams({ game, rows: String(rows), columns: String(columns), difficulty, seed });
  if (start !== "random") parts.set("start", start);
  return `#${parts}`;
}

/** Reads what {@link formatAddress} writes. A setting that is left out has its default. */
export function parseAddress(hash: string): Settings & { seed: string | undefined } {
  const parts = new URLSearchParams(hash.replace(/^#/, ""));
  const game = checkChoice("game", parts.get("game") ?? "", GAMES);
  const unused = new Set(game === "bonedig" ? ["game", "seed"] : ["seed", ...Object.keys(FRESH)]);
  for (const name of parts.keys()) {
    if (!unused.delete(name))
      throw new DigfieldError(
        "invalid-option",
        `${describe(name)} is repeated, or is no setting of this game.`,
      );
  }
  const seed = parts.get("seed") || undefined;
  if (game === "bonedig") return { game, seed };
  return {
    game,
    rows: parseSide("rows", parts.get("rows") ?? String(FRESH.rows)),
    columns: parseSide("columns", parts.get("columns") ?? String(FRESH.columns)),
    difficulty: checkChoice("difficulty", parts.get("difficulty") ?? FRESH.difficulty, DIFFICULTIES),
    start: checkChoice("start", parts.get("start") ?? FRESH.start, STARTS),
    seed,
  };
}

/** Reads a number of rows or columns (T2). */
export function parseSide(name: string, text: string): number {
  return checkWhole(name, /^\d{1,9}$/.test(text.trim()) ? Number(text) : text, MIN_SIDE, MAX_SIDE);
}
