// A game as text. docs/browser.md describes the format.
import { Match } from "@digfield/play";
import { formatAddress, parseAddress } from "../address.ts";

/** A game with all that the page knows of it. */
export interface GameRecord {
  /** The game's identity, which no move, undo or ending changes. */
  id: string;
  match: Match;
  seconds: number;
  /** When it was last played, as `Date.now()` tells it. */
  time: number;
  /** Names the stored position that this one is, or was played on from. Each stored move gets a new stamp. */
  stamp?: string;
  /** Whether it has moves that storage refused. */
  unsaved?: boolean;
}

export function newId(): string {
  // `randomUUID` is missing on a page that is served over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export function newRecord(match: Match): GameRecord {
  return { id: newId(), match, seconds: 0, time: Date.now() };
}

/** Whether a game is neither won nor lost. */
export function isUnfinished({ match }: GameRecord): boolean {
  return match.status === "playing";
}

export function formatRecord({ match, ...rest }: GameRecord): string {
  const { played, length, losses } = match;
  const save = match.seek(length).save();
  return JSON.stringify({ version: 2, ...rest, address: formatAddress(match), played, losses, save });
}

/** The game in a record of either version, or nothing if the record is damaged or of a later one. */
export function parseRecord(text: string | undefined): GameRecord | undefined {
  try {
    const { version, id, stamp, unsaved, address, seconds, time, played, losses, save } = JSON.parse(
      text ?? "",
    );
    const match = restore(address, save, losses);
    if (match && version === 1) return { ...newRecord(match), seconds: asCount(seconds) };
    if (!match || version !== 2 || typeof id !== "string") return undefined;
    return { id, stamp, unsaved, match: match.seek(played), seconds: asCount(seconds), time: asCount(time) };
  } catch {
    return undefined;
  }
}

/** The stamp of a record, which is quicker to read than its game. */
export function stampOf(text: string): unknown {
  try {
    return JSON.parse(text).stamp;
  } catch {
    return undefined;
  }
}

/** The match of a save, provided that it has the seed of its address, which adds what a save may not tell. */
function restore(address: string, save: unknown, losses: number | undefined): Match | undefined {
  const options = parseAddress(address);
  const match = Match.load(save, { ...options, losses });
  return parseAddress(formatAddress(match)).seed === options.seed ? match : undefined;
}

function asCount(value: number): number {
  return Number.isSafeInteger(value) && value > 0 ? value : 0;
}
