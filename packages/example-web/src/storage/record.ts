// Serializes a game for storage. docs/browser.md describes the format.
import { Match } from "@digfield/play";
import { formatAddress, parseAddress } from "../address.ts";

/** A match with its id, its clock and its state in storage. */
export interface GameRecord {
  /** The game's id. It stays the same through moves, undos and the end of the game. */
  id: string;
  match: Match;
  seconds: number;
  /** When it was last played, in milliseconds since 1970. */
  time: number;
  /** The revision of the stored record that this game is based on. Each stored move gets a new stamp. */
  stamp?: string;
  /** Whether it has moves that could not be written to `localStorage`. */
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

/** Parses a record of version 1 or 2. Returns undefined if it is damaged or has a later version. */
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

/** Returns a record's stamp, without the cost of replaying its game. */
export function stampOf(text: string): unknown {
  try {
    return JSON.parse(text).stamp;
  } catch {
    return undefined;
  }
}

/** Loads a save with the settings from its address. Returns undefined if their seeds differ. */
function restore(address: string, save: unknown, losses: number | undefined): Match | undefined {
  const options = parseAddress(address);
  const match = Match.load(save, { ...options, losses });
  return parseAddress(formatAddress(match)).seed === options.seed ? match : undefined;
}

function asCount(value: number): number {
  return Number.isSafeInteger(value) && value > 0 ? value : 0;
}
