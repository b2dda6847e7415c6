// Serializes a game for storage. docs/browser.md describes the format.
import { Match, type Messages } from "@digfield/play";
import { formatAddress, parseAddress } from "../address.ts";

/** A match with its id, its clock and its state in storage. */
export interface GameRecord {
  /** The game's id. It stays the same through moves, undos and the end of the game. */
  id: string;
  match: Match;
  /** The clock. */
  milliseconds: number;
  /** When it was last played, in milliseconds since 1970. */
  time: number;
  /** The revision of the stored record that this game is based on. Each stored move gets a new stamp. */
  stamp?: string;
  /** Whether it has moves that could not be written to `localStorage`. */
  unsaved?: boolean;
  /** Set if it came from a file or a paste, and so does not count in the records. */
  imported?: true;
}

export function newId(): string {
  // `randomUUID` is missing on a page that is served over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export function newRecord(match: Match): GameRecord {
  return { id: newId(), match, milliseconds: 0, time: Date.now(), ...(match.format && { imported: true }) };
}

/** Whether a game is neither won nor lost. A board with no moves that is stored only for its help is not a game yet. */
export function isUnfinished({ match, imported }: GameRecord): boolean {
  return match.status === "playing" && (match.length > 0 || match.help.length === 0 || imported === true);
}

/** Returns the title and the settings of a stored game. Storage records no language, so it needs the page's. */
export function describeGame(stored: Match, messages: Messages): string {
  const match = stored.withMessages(messages);
  return `${match.game.title}, ${match.summary()}`;
}

export function formatRecord({ match, ...rest }: GameRecord): string {
  const { played, length, losses } = match;
  const save = match.seek(length).save();
  const seconds = Math.floor(rest.milliseconds / 1000);
  return JSON.stringify({
    version: 2,
    ...rest,
    seconds,
    address: formatAddress(match),
    played,
    losses,
    save,
  });
}

/** Parses a record of version 1 or 2. Returns undefined if it is damaged or has a later version. */
export function parseRecord(text: string | undefined): GameRecord | undefined {
  try {
    const stored = JSON.parse(text ?? "");
    const { version, id, stamp, unsaved, address, seconds, time, played, losses, save } = stored;
    const milliseconds = asCount(stored.milliseconds) || asCount(1000 * asCount(seconds));
    const match = restore(address, save, losses);
    if (match && version === 1) return { ...newRecord(match), milliseconds };
    if (!match || version !== 2 || typeof id !== "string") return undefined;
    // Before records had `milliseconds`, a board was stored with no moves only if it was imported or started again.
    const imported = stored.imported || (stamp && !("milliseconds" in stored) && match.length === 0);
    const game = { id, stamp, unsaved, match: match.seek(played), milliseconds, time: asCount(time) };
    return imported ? { ...game, imported: true } : game;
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
