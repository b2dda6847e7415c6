// The save of a batch. A deal follows from its seed and its number, so a game needs only those and its moves.
import { checkList, checkWhole, isRecord } from "../checks/arguments.ts";
import { DigfieldError, describe, mustBe } from "../error.ts";
import { loadSave } from "../state/save.ts";

const FORMAT = { name: "digfield-batch", latest: 1 };

export interface SavedGames {
  /** The batch's options in a few words, which must be those of the batch that loads it. */
  options: string;
  seed: string;
  /** For each game, the seed that it was reset with, or `null` if it uses the batch's. */
  seeds: (string | null)[];
  /** For each game, the number of its current deal from that seed, counted from 1. */
  deals: number[];
  /** For each game, the cells that were opened since that deal. */
  moves: number[][];
}

export function formatGames(games: SavedGames): object {
  return { format: FORMAT.name, version: FORMAT.latest, ...games };
}

/** Validates a save for a batch with these options, and this many games and cells. */
export function parseGames(saved: unknown, options: string, games: number, cells: number): SavedGames {
  if (isRecord(saved) && saved.format === FORMAT.name && saved.options !== options) {
    const problem = `This save is of a batch with other options: ${describe(saved.options)}, not "${options}".`;
    throw new DigfieldError("foreign-save", problem);
  }
  const isBelow = (value: unknown, limit: number): boolean =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) < limit;
  return loadSave(saved, FORMAT, ({ seeds, deals, moves }, seed) => {
    if (seed === undefined) throw mustBe("seed", "a string", seed);
    checkList("seeds", seeds, "a string or null", (own) => own === null || typeof own === "string");
    checkList("deals", deals, "a whole number", (deal) => isBelow(deal, 2 ** 31));
    checkList(
      "moves",
      moves,
      "an array of cells",
      (opened) => Array.isArray(opened) && opened.every((cell) => isBelow(cell, cells)),
    );
    for (const [name, list] of Object.entries({ seeds, deals, moves }))
      checkWhole(`The length of ${name}`, (list as unknown[]).length, games, games);
    return { options, seed, seeds, deals, moves } as SavedGames;
  });
}
