import { formatRecord, type GameRecord, isUnfinished, newId, parseRecord, stampOf } from "./record.ts";
import { SafeStorage } from "./safe-storage.ts";
import { SessionGames } from "./session-games.ts";

/** How many unfinished games are kept, and how many finished ones. */
export const MAX_GAMES = 20;

/**
 * The stored games, which all tabs share. A game has one record under its id from its first move on, whether it is
 * won, lost or undone. A record is replaced only by a tab that has seen what it holds.
 */
export class GameStore {
  private readonly storage = new SafeStorage("localStorage", "digfield.game.");
  /** The games that `localStorage` refused. */
  private readonly unsaved = new SessionGames("digfield.unsaved.");
  /** Reading a record replays its moves, so each is read again only when its text has changed. */
  private readonly parsed = new Map<string, { text: string | undefined; game: GameRecord | undefined }>();

  /** Every game but one, the last played first. A record that cannot be read is passed over, and so is never dropped. */
  allExcept(id: string): GameRecord[] {
    const ids = new Set([...this.storage.names(), ...this.unsaved.names()]);
    for (const known of this.parsed.keys()) if (!ids.has(known)) this.parsed.delete(known);
    ids.delete(id);
    return [...ids].flatMap((other) => this.find(other) ?? []).sort((one, other) => other.time - one.time);
  }

  find(id: string): GameRecord | undefined {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  /** Stores a new position, and returns the game as it is kept: under a new id, if another tab has played on in it. */
  put(game: GameRecord): GameRecord {
    this.unsaved.delete(game.id);
    const own = this.hasNewerRecord(game) ? { ...game, id: newId(), stamp: undefined } : game;
    const next = { ...own, stamp: newId(), time: Date.now(), unsaved: undefined };
    if (this.write(next)) return next;
    const refused = { ...next, stamp: own.stamp, unsaved: true };
    this.unsaved.set(refused.id, refused);
    return refused;
  }

  /** Stores a later time on a game's clock, and never a position. */
  putClock(game: GameRecord): void {
    const stored = this.stored(game.id);
    if (game.unsaved) this.unsaved.set(game.id, game);
    else if (stored && stored.stamp === game.stamp && stored.seconds < game.seconds)
      this.storage.write(game.id, formatRecord({ ...stored, seconds: game.seconds }));
  }

  /**
   * Drops the games past the bounds, and returns the unfinished ones among them. The unfinished games with the fewest
   * moves go first, and the finished ones that are oldest. The current game stays, and displaces none with more moves.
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

  /** Whether its record holds something that this copy of a game has not seen. */
  private hasNewerRecord({ id, stamp }: GameRecord): boolean {
    const text = this.storage.read(id);
    return text !== undefined && (!stamp || stampOf(text) !== stamp);
  }

  /** Writes a record. Where storage is full, finished games make room for an unfinished one, the oldest first. */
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
