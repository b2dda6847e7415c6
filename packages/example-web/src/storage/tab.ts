import type { Match } from "@digfield/play";
import { formatAddress, isSameBoard } from "../address.ts";
import { GameStore, MAX_GAMES } from "./game-store.ts";
import { historyEntry, setHistoryEntry } from "./history-entry.ts";
import { migrate } from "./migrate.ts";
import { type GameRecord, isUnfinished, newRecord } from "./record.ts";
import { SafeStorage } from "./safe-storage.ts";
import { SessionGames } from "./session-games.ts";

/**
 * This tab's game, kept in step with the store and with the browser's history. Whatever leads back to a game, it is
 * found by its id and shown at its latest position.
 */
export class Tab {
  /** There is none until the first board is dealt. */
  declare game: GameRecord;
  private readonly store = new GameStore();
  private readonly session = new SafeStorage("sessionStorage");
  /** The tab's game, under `game`, and the last of each kind that it left, under `last.` and the kind's name. */
  private readonly copies = new SessionGames("digfield.");
  /** The link that led to the tab's game, or `""`. */
  private link = this.session.read("address") ?? "";
  /** The last unfinished game that this tab left. */
  private lastLeftId: string | undefined;

  constructor() {
    migrate(this.store);
  }

  /** The game of the current history entry. A new entry at the tab's own address has the tab's game. */
  gameForHistoryEntry(): GameRecord | undefined {
    const own = this.game ?? this.copies.get("game");
    const id = historyEntry()?.id ?? (location.hash === this.link ? own?.id : undefined);
    if (id === undefined) return undefined;
    return id === own?.id ? this.latest(own) : this.find(id);
  }

  /** The game for a match that was dealt or opened: a stored one on its board or at its position, or else a new one. */
  gameFor(match: Match): GameRecord {
    const game = newRecord(match);
    if (match.length === 0) return this.latest(game);
    const save = JSON.stringify(match.save());
    const isSame = ({ match: other }: GameRecord): boolean =>
      other.played === match.played && JSON.stringify(other.save()) === save;
    return this.store.allExcept(game.id).find(isSame) ?? game;
  }

  /** Makes a game the tab's own. The one before stays on the store, with its clock. */
  setGame(game: GameRecord, link = game.id === this.game?.id ? this.link : ""): void {
    if (this.game && this.game.id !== game.id) {
      this.store.putClock(this.game);
      if (isUnfinished(this.game) && this.game.match.length > 0) this.lastLeftId = this.game.id;
      this.copies.set(`last.${this.game.match.game.name}`, this.game);
    }
    [this.game, this.link] = [game, link];
    this.saveSession();
  }

  /** Stores a change to the game, and returns whatever the player must be told of that. */
  saveMove(match: Match, seconds: number): string[] {
    const before = this.game;
    this.game = this.store.put({ ...before, match, seconds });
    this.saveSession();
    const notices = this.store
      .trim(this.game)
      .map(
        ({ match }) =>
          `Only ${MAX_GAMES} unfinished games are kept, so the one with the fewest moves is gone: ${match.game.title}, ${match.summary()}.`,
      );
    if (this.game.id !== before.id)
      notices.push("This game also went on in another tab. That one is kept too, in the Game menu.");
    if (this.game.unsaved && !before.unsaved)
      notices.push("This browser will not keep the game once you leave the page.");
    return notices;
  }

  /** Notes the time on the clock, to be stored when the game or the page is left. */
  setSeconds(seconds: number): void {
    this.game &&= { ...this.game, seconds };
  }

  storeClock(): void {
    if (!this.game) return;
    this.store.putClock(this.game);
    this.copies.set("game", this.game);
  }

  /** Takes up the moves that another tab has made in the tab's game, and says whether there were any. */
  syncWithOtherTabs(): boolean {
    const latest = this.game && this.latest(this.game);
    if (latest === this.game) return false;
    this.setGame(latest, this.link);
    return true;
  }

  /** A stored game, at its latest position. */
  find(id: string): GameRecord | undefined {
    return this.store.find(id);
  }

  /** The last game of a kind that this tab held, at its latest position. */
  lastOf(kind: string): GameRecord | undefined {
    const last = this.game.match.game.name === kind ? this.game : this.copies.get(`last.${kind}`);
    return last && this.latest(last);
  }

  /** The other unfinished games: the one that this tab left, and then the last played first. */
  others(): GameRecord[] {
    const games = this.store.allExcept(this.game.id).filter(isUnfinished);
    return games.sort(
      (one, other) => Number(other.id === this.lastLeftId) - Number(one.id === this.lastLeftId),
    );
  }

  /** A copy of a game, or the stored game if that has gone further. Moves that storage refused are never given up. */
  private latest(own: GameRecord): GameRecord {
    if (own.unsaved) return own;
    const stored = this.store.find(own.id) ?? (own.stamp ? undefined : this.startedOn(own));
    return stored && (stored.unsaved || stored.stamp !== own.stamp) ? stored : own;
  }

  /** The stored game on the board of one that has no move yet. Of several, it is the last that is half played. */
  private startedOn({ id, match }: GameRecord): GameRecord | undefined {
    const games = this.store.allExcept(id).filter((other) => isSameBoard(match, other.match));
    return games.find((game) => isUnfinished(game) && game.match.length > 0) ?? games[0];
  }

  private saveSession(): void {
    const { game, link } = this;
    this.copies.set("game", game);
    if (!this.session.write("address", link)) this.session.remove("address");
    if (historyEntry()?.id !== game.id || location.hash !== link)
      setHistoryEntry({ id: game.id, address: formatAddress(game.match) }, link);
  }
}
