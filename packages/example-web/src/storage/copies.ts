import { formatRecord, type Kept, parseRecord } from "./record.ts";
import { Store } from "./store.ts";

/** Games that only this tab has, by name. They outlast a reload, or else the page if `sessionStorage` refuses them. */
export class Copies {
  private readonly store: Store;
  private readonly games = new Map<string, Kept>();

  constructor(prefix: string) {
    this.store = new Store("sessionStorage", prefix);
  }

  names(): string[] {
    return [...new Set([...this.games.keys(), ...this.store.names()])];
  }

  get(name: string): Kept | undefined {
    const game = this.games.get(name) ?? parseRecord(this.store.read(name));
    if (game) this.games.set(name, game);
    return game;
  }

  set(name: string, game: Kept): void {
    this.games.set(name, game);
    // An older copy would be taken for this one after a reload.
    if (!this.store.write(name, formatRecord(game))) this.store.remove(name);
  }

  delete(name: string): void {
    this.games.delete(name);
    this.store.remove(name);
  }
}
