import { formatRecord, isUnfinished, type Kept, newId, parseRecord } from "./record.ts";
import { Store } from "./store.ts";

/** How many unfinished games are kept. */
export const MOST_GAMES = 20;

/** The unfinished games, which all tabs share. A record is replaced only by a tab that has seen what it holds. */
export class Shelf {
  private readonly store = new Store("localStorage", "digfield.game.");
  /** The games that storage refused. They last as long as the page. */
  private readonly unsaved = new Map<string, Kept>();

  /** Every game, the last played first. A record that cannot be read is passed over, and so is never dropped. */
  games(): Kept[] {
    const ids = new Set([...this.store.names(), ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.find(id) ?? []).sort((one, other) => other.time - one.time);
  }

  find(id: string): Kept | undefined {
    const game = this.unsaved.get(id) ?? this.stored(id);
    return game && isUnfinished(game) ? game : undefined;
  }

  /** The game as another tab has just left it, if that is what the event tells of. */
  heard(id: string, event: StorageEvent): Kept | undefined {
    return parseRecord(this.store.written(id, event));
  }

  /** Whether its record holds something that this copy of a game has not seen. */
  hasMovedOn({ id, stamp }: Kept): boolean {
    return this.store.read(id) !== undefined && (!stamp || this.stored(id)?.stamp !== stamp);
  }

  /** Stores a new position, and gives the game as it is kept: under another id, if its record has changed or gone. */
  put(game: Kept): Kept {
    this.unsaved.delete(game.id);
    const isGone = game.stamp !== undefined && this.store.read(game.id) === undefined;
    const own = isGone || this.hasMovedOn(game) ? { ...game, id: newId(), stamp: undefined } : game;
    const next = { ...own, stamp: newId(), time: Date.now(), unsaved: undefined };
    // A game that has ended is written too, so that other tabs hear how.
    const isWritten = this.store.write(next.id, formatRecord(next));
    if (!isUnfinished(next)) this.store.remove(next.id);
    if (isWritten || !isUnfinished(next)) return next;
    const refused = { ...next, stamp: own.stamp, unsaved: true };
    this.unsaved.set(refused.id, refused);
    return refused;
  }

  /** Stores a later time on a game's clock, and never a position. */
  putClock(game: Kept): void {
    const stored = this.stored(game.id);
    if (game.unsaved) this.unsaved.set(game.id, game);
    else if (stored && stored.stamp === game.stamp && stored.seconds < game.seconds)
      this.store.write(game.id, formatRecord({ ...stored, seconds: game.seconds }));
  }

  /** Drops the games past the bound that have waited longest, and gives them. */
  trim(inHand: Kept): Kept[] {
    const others = this.games().filter(({ id }) => id !== inHand.id);
    const dropped = others.slice(MOST_GAMES - (isUnfinished(inHand) ? 1 : 0));
    for (const { id } of dropped) {
      this.store.remove(id);
      this.unsaved.delete(id);
    }
    return dropped;
  }

  private stored(id: string): Kept | undefined {
    const game = parseRecord(this.store.read(id));
    return game?.id === id ? game : undefined;
  }
}
