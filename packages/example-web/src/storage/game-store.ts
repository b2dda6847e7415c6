import { formatRecord, type GameRecord, isUnfinished, newId, parseRecord, stampOf } from "./record.ts";
import { SafeStorage } from "./safe-storage.ts";
import { SessionGames } from "./session-games.ts";

/** The number of unfinished games that are stored. The same number of finished games is stored too. */
export const MAX_GAMES = 20;

/**
 * The games in `localStorage`, which all tabs share. From its first move on, a game has one record under its id. Writes
 * use optimistic locking: a tab overwrites a record only if it has seen that record's stamp.
 */
export class GameStore {
  private readonly storage = new SafeStorage("localStorage", "digfield.game.");
  /** The games that could not be written to `localStorage`. */
  private readonly unsaved = new SessionGames("digfield.unsaved.");
  /** A cache of parsed records, because parsing one replays all its moves. */
  private readonly parsed = new Map<string, { text: string | undefined; game: GameRecord | undefined }>();

  /** Returns all other games, most recently played first. An unreadable record is skipped, and never deleted. */
  allExcept(id: string): GameRecord[] {
    const ids = new Set([...this.storage.names(), ...this.unsaved.names()]);
    for (const known of this.parsed.keys()) if (!ids.has(known)) this.parsed.delete(known);
    ids.delete(id);
    return [...ids].flatMap((other) => this.find(other) ?? []).sort((one, other) => other.time - one.time);
  }

  find(id: string): GameRecord | undefined {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  /** Stores a game and returns its record. It gets a new id if another tab has changed it meanwhile. */
  put(game: GameRecord): GameRecord {
    this.unsaved.delete(game.id);
    const own = this.hasNewerRecord(game) ? { ...game, id: newId(), stamp: undefined } : game;
    const next = { ...own, stamp: newId(), time: Date.now(), unsaved: undefined };
    if (this.write(next)) return next;
    const refused = { ...next, stamp: own.stamp, unsaved: true };
    this.unsaved.set(refused.id, refused);
    return refused;
  }

  /** Updates a stored game's elapsed time, and never its moves. */
  putClock(game: GameRecord): void {
    const stored = this.stored(game.id);
    if (game.unsaved) this.unsaved.set(game.id, game);
    else if (stored && stored.stamp === game.stamp && stored.milliseconds < game.milliseconds)
      this.storage.write(game.id, formatRecord({ ...stored, milliseconds: game.milliseconds }));
  }

  /**
   * Deletes the games over the limit, and returns the unfinished ones among them. It deletes the unfinished games with
   * the fewest moves and the oldest finished games. The current game is never deleted, and never displaces a game with
   * more moves.
   */
  trim(current: GameRecord): GameRecord[] {
    const games = [current, ...this.allExcept(current.id)];
    const unfinished = games.filter(isUnfinished).sort((one, other) => other.match.length - one.match.length);
    const finished = games.filter((game) => !isUnfinished(game));
    const dropped = [...unfinished.slice(MAX_GAMES), ...finished.slice(MAX_GAMES)].filter(
      (game) => game !== current,
    );
    for (const { id } of dropped) {
      this.storage.remove(id);
      this.unsaved.delete(id);
    }
    return dropped.filter(isUnfinished);
  }

  /** Whether the stored record has changed since this copy of the game was read or written. */
  private hasNewerRecord({ id, stamp }: GameRecord): boolean {
    const text = this.storage.read(id);
    return text !== undefined && (!stamp || stampOf(text) !== stamp);
  }

  /** Writes a record. If storage is full and the game is unfinished, it deletes finished games, oldest first. */
  private write(game: GameRecord): boolean {
    const text = formatRecord(game);
    if (this.storage.write(game.id, text)) return true;
    const spare = isUnfinished(game) ? this.allExcept(game.id).filter((other) => !isUnfinished(other)) : [];
    for (const { id } of spare.reverse()) {
      this.storage.remove(id);
      if (this.storage.write(game.id, text)) return true;
    }
    return false;
  }

  private stored(id: string): GameRecord | undefined {
    const text = this.storage.read(id);
    if (this.parsed.get(id)?.text !== text) this.parsed.set(id, { text, game: parseRecord(text) });
    const game = this.parsed.get(id)?.game;
    return game?.id === id ? game : undefined;
  }
}
