import type { Match } from "@digfield/play";
import { formatAddress, isSameBoard } from "../address.ts";
import { Copies } from "./copies.ts";
import { historyEntry, setHistoryEntry } from "./history-entry.ts";
import { migrate } from "./migrate.ts";
import { isUnfinished, type Kept, newlyKept } from "./record.ts";
import { MOST_GAMES, Shelf } from "./shelf.ts";
import { Store } from "./store.ts";

/**
 * This tab's game, kept in step with the shelf and with the browser's history. Whatever leads back to a game, it is
 * found by its id and shown at its latest position.
 */
export class Tab {
  /** There is none until the first board is dealt. */
  declare game: Kept;
  private readonly shelf = new Shelf();
  private readonly session = new Store("sessionStorage");
  /** The tab's game, under `game`, and the last of each kind that it left, under `last.` and the kind's name. */
  private readonly copies = new Copies("digfield.");
  /** The link that led to the tab's game, or `""`. */
  private link = this.session.read("address") ?? "";
  /** The last unfinished game that this tab left. */
  private left: string | undefined;

  constructor() {
    migrate(this.shelf);
  }

  /** The game of the current history entry. A new entry at the tab's own address has the tab's game. */
  recall(): Kept | undefined {
    const own = this.game ?? this.copies.get("game");
    const id = historyEntry()?.id ?? (location.hash === this.link ? own?.id : undefined);
    if (id === undefined) return undefined;
    return id === own?.id ? this.latest(own) : this.find(id);
  }

  /** The game for a match that was dealt or opened: a stored one on its board or at its position, or else a new one. */
  gameFor(match: Match): Kept {
    const game = newlyKept(match);
    if (match.length === 0) return this.latest(game);
    const save = JSON.stringify(match.save());
    const isSame = ({ match: other }: Kept): boolean =>
      other.played === match.played && JSON.stringify(other.save()) === save;
    return this.shelf.gamesBut(game.id).find(isSame) ?? game;
  }

  /** Makes a game the tab's own. The one before stays on the shelf, with its clock. */
  hold(game: Kept, link = game.id === this.game?.id ? this.link : ""): void {
    if (this.game && this.game.id !== game.id) {
      this.shelf.putClock(this.game);
      if (isUnfinished(this.game) && this.game.match.length > 0) this.left = this.game.id;
      this.copies.set(`last.${this.game.match.game.name}`, this.game);
    }
    [this.game, this.link] = [game, link];
    this.remember();
  }

  /** Stores a change to the game, and returns whatever the player must be told of that. */
  play(match: Match, seconds: number): string[] {
    const before = this.game;
    this.game = this.shelf.put({ ...before, match, seconds });
    this.remember();
    const words = this.shelf
      .trim(this.game)
      .map(
        ({ match }) =>
          `Only ${MOST_GAMES} unfinished games are kept, so the one with the fewest moves is gone: ${match.game.title}, ${match.summary()}.`,
      );
    if (this.game.id !== before.id)
      words.push("This game also went on in another tab. That one is kept too, in the Game menu.");
    if (this.game.unsaved && !before.unsaved)
      words.push("This browser will not keep the game once you leave the page.");
    return words;
  }

  /** Notes the time on the clock, to be stored when the game or the page is left. */
  tick(seconds: number): void {
    this.game &&= { ...this.game, seconds };
  }

  storeClock(): void {
    if (!this.game) return;
    this.shelf.putClock(this.game);
    this.copies.set("game", this.game);
  }

  /** Takes up the moves that another tab has made in the tab's game, and says whether there were any. */
  catchUp(): boolean {
    const latest = this.game && this.latest(this.game);
    if (latest === this.game) return false;
    this.hold(latest, this.link);
    return true;
  }

  /** A stored game, at its latest position. */
  find(id: string): Kept | undefined {
    return this.shelf.find(id);
  }

  /** The last game of a kind that this tab held, at its latest position. */
  lastOf(kind: string): Kept | undefined {
    const last = this.game.match.game.name === kind ? this.game : this.copies.get(`last.${kind}`);
    return last && this.latest(last);
  }

  /** The other unfinished games: the one that this tab left, and then the last played first. */
  others(): Kept[] {
    const games = this.shelf.gamesBut(this.game.id).filter(isUnfinished);
    return games.sort((one, other) => Number(other.id === this.left) - Number(one.id === this.left));
  }

  /** A copy of a game, or the stored game if that has gone further. Moves that storage refused are never given up. */
  private latest(own: Kept): Kept {
    if (own.unsaved) return own;
    const stored = this.shelf.find(own.id) ?? (own.stamp ? undefined : this.begunOn(own));
    return stored && (stored.unsaved || stored.stamp !== own.stamp) ? stored : own;
  }

  /** The stored game on the board of one that has no move yet. Of several, it is the last that is half played. */
  private begunOn({ id, match }: Kept): Kept | undefined {
    const games = this.shelf.gamesBut(id).filter((other) => isSameBoard(match, other.match));
    return games.find((game) => isUnfinished(game) && game.match.length > 0) ?? games[0];
  }

  private remember(): void {
    const { game, link } = this;
    this.copies.set("game", game);
    if (!this.session.write("address", link)) this.session.remove("address");
    if (historyEntry()?.id !== game.id || location.hash !== link)
      setHistoryEntry({ id: game.id, address: formatAddress(game.match) }, link);
  }
}
