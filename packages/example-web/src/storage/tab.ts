import { Match } from "@digfield/play";
import { formatAddress, isSameBoard } from "../address.ts";
import { GameStore, MAX_GAMES } from "./game-store.ts";
import { historyEntry, setHistoryEntry } from "./history-entry.ts";
import { migrate } from "./migrate.ts";
import { describeGame, type GameRecord, isUnfinished, newRecord } from "./record.ts";
import { SafeStorage } from "./safe-storage.ts";
import { SessionGames } from "./session-games.ts";

/**
 * Keeps this tab's game in sync with the shared store and the browser's history. A game is always looked up by its id,
 * so it is shown at its latest position however the player returns to it.
 */
export class Tab {
  /** The current game. It is undefined until the first board is dealt. */
  declare game: GameRecord;
  private readonly store = new GameStore();
  private readonly session = new SafeStorage("sessionStorage");
  /** The current game under `game`, and the last game of each kind under `last.<name>`. */
  private readonly copies = new SessionGames("digfield.");
  /** The link that led to the tab's game, or `""`. */
  private link = this.session.read("address") ?? "";
  /** The id of the last unfinished game that this tab left. */
  private lastLeftId: string | undefined;

  constructor() {
    migrate(this.store);
  }

  /** Returns the game of the current history entry. A new entry with the tab's own link gets the tab's game. */
  gameForHistoryEntry(): GameRecord | undefined {
    const own = this.game ?? this.copies.get("game");
    const id = historyEntry()?.id ?? (location.hash === this.link ? own?.id : undefined);
    if (id === undefined) return undefined;
    return id === own?.id ? this.withStoredClock(this.latest(own)) : this.find(id);
  }

  /** Returns the tab's game, for a page that may have opened on a position. A new tab has the default board. */
  restore(): GameRecord {
    const own = this.game ?? this.copies.get("game");
    this.game = own ? this.withStoredClock(this.latest(own)) : newRecord(Match.create({}));
    return this.game;
  }

  /** Returns the stored game with a match's board or position, or else a new record for the match. */
  gameFor(match: Match): GameRecord {
    const game = newRecord(match);
    if (match.length === 0) return this.latest(game);
    const position = positionOf(match);
    const isSame = ({ match: other }: GameRecord): boolean =>
      other.played === match.played && positionOf(other) === position;
    return this.store.allExcept(game.id).find(isSame) ?? game;
  }

  /** Switches the tab to a game. The previous game stays in the store, with its clock. */
  setGame(game: GameRecord, link = game.id === this.game?.id ? this.link : ""): void {
    if (this.game && this.game.id !== game.id) {
      this.store.putClock(this.game);
      if (isUnfinished(this.game) && this.game.match.length > 0) this.lastLeftId = this.game.id;
      this.copies.set(`last.${this.game.match.game.name}`, this.game);
    }
    [this.game, this.link] = [game, link];
    this.saveSession();
  }

  /** Stores a move, an undo, a redo or the use of help, and returns any notices for the player. */
  saveMove(match: Match, milliseconds: number): string[] {
    const before = this.game;
    this.game = this.store.put({ ...before, match, milliseconds });
    this.saveSession();
    const { messages } = match;
    const words = messages.page.storage;
    const notices = this.store
      .trim(this.game)
      .map((deleted) => words.deleted(MAX_GAMES, describeGame(deleted.match, messages)));
    if (this.game.id !== before.id) notices.push(words.playedElsewhere);
    if (this.game.unsaved && !before.unsaved) notices.push(words.gameUnsaved);
    return notices;
  }

  /** Records the elapsed time, which is stored when the player leaves the game or the page. */
  setTime(milliseconds: number): void {
    this.game &&= { ...this.game, milliseconds };
  }

  /** Adopts a later clock that another tab has stored for this position, and returns whether there was one. */
  adoptClock(): boolean {
    const own = this.game;
    this.game &&= this.withStoredClock(own);
    return this.game !== own;
  }

  storeClock(): void {
    if (!this.game) return;
    this.store.putClock(this.game);
    this.copies.set("game", this.game);
  }

  /** Adopts any moves that another tab has made in this game, and returns whether there were any. */
  syncWithOtherTabs(): boolean {
    const latest = this.game && this.latest(this.game);
    if (latest === this.game) return false;
    this.setGame(latest, this.link);
    return true;
  }

  /** Returns a stored game at its latest position. */
  find(id: string): GameRecord | undefined {
    return this.store.find(id);
  }

  /** Returns this tab's last game of a kind, such as `minesweeper`, at its latest position. */
  lastOf(kind: string): GameRecord | undefined {
    const last = this.game.match.game.name === kind ? this.game : this.copies.get(`last.${kind}`);
    return last && this.withStoredClock(this.latest(last));
  }

  /** Returns the other unfinished games: the one that this tab last left, then the most recently played. */
  others(): GameRecord[] {
    const games = this.store.allExcept(this.game.id).filter(isUnfinished);
    return games.sort(
      (one, other) => Number(other.id === this.lastLeftId) - Number(one.id === this.lastLeftId),
    );
  }

  /** Returns the stored version of a game if that is newer. A game with unsaved moves is never replaced. */
  private latest(own: GameRecord): GameRecord {
    if (own.unsaved) return own;
    const stored = this.store.find(own.id) ?? (own.stamp ? undefined : this.startedOn(own));
    return stored && (stored.unsaved || stored.stamp !== own.stamp) ? stored : own;
  }

  private withStoredClock(own: GameRecord): GameRecord {
    const stored = this.store.find(own.id);
    const isAhead = stored && stored.stamp === own.stamp && stored.milliseconds > own.milliseconds;
    return isAhead ? { ...own, milliseconds: stored.milliseconds } : own;
  }

  /** Returns a stored game on the same board as a new one. It prefers the latest unfinished game that has moves. */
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

/** Returns a match's board and moves as text. Its times and help are left out, since a file of it may have others. */
function positionOf(match: Match): string {
  return JSON.stringify({
    ...match.save(),
    times: undefined,
    clicks: undefined,
    help: undefined,
    losses: undefined,
  });
}
