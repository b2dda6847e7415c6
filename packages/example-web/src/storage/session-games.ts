import { formatRecord, type GameRecord, parseRecord } from "./record.ts";
import { SafeStorage } from "./safe-storage.ts";

/** Games that belong to this tab, by name. They survive a reload, unless `sessionStorage` is blocked or full. */
export class SessionGames {
  private readonly storage: SafeStorage;
  private readonly games = new Map<string, GameRecord>();

  constructor(prefix: string) {
    this.storage = new SafeStorage("sessionStorage", prefix);
  }

  names(): string[] {
    return [...new Set([...this.games.keys(), ...this.storage.names()])];
  }

  get(name: string): GameRecord | undefined {
    const game = this.games.get(name) ?? parseRecord(this.storage.read(name));
    if (game) this.games.set(name, game);
    return game;
  }

  set(name: string, game: GameRecord): void {
    this.games.set(name, game);
    // If the write fails, an older copy must not be loaded in its place after a reload.
    if (!this.storage.write(name, formatRecord(game))) this.storage.remove(name);
  }

  delete(name: string): void {
    this.games.delete(name);
    this.storage.remove(name);
  }
}
