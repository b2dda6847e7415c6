import type { Match } from "@digfield/play";
import { migrate } from "./migrate.ts";
import { formatRecord, isUnfinished, type Kept, parseRecord } from "./record.ts";
import { MOST_GAMES, Shelf } from "./shelf.ts";
import { Store } from "./store.ts";

/** This tab's game, kept in step with the shelf. The tab has a copy of its own too, which a reload returns to. */
export class Tab {
  /** There is none until the first board is dealt. */
  declare game: Kept;
  private readonly shelf = new Shelf();
  private readonly session = new Store("sessionStorage");
  /** The last game of each kind that this tab held, by the kind's name. */
  private readonly lastHeld = new Map<string, Kept>();
  /** The last unfinished game that this tab left. */
  private left: string | undefined;

  /** The game that the tab held at this address before a reload, at its latest position. */
  recall(): Kept | undefined {
    migrate(this.shelf);
    const own =
      this.session.read("address") === location.hash ? parseRecord(this.session.read("game")) : undefined;
    return own && (newer(own, this.shelf.find(own.id)) ?? own);
  }

  /** Takes up a game. The one before stays on the shelf, with its clock. */
  hold(game: Kept): void {
    if (this.game && this.game.id !== game.id) {
      this.shelf.putClock(this.game);
      if (isUnfinished(this.game)) this.left = this.game.id;
      this.lastHeld.set(this.game.match.game.name, this.game);
    }
    this.game = game;
    this.remember();
  }

  /** Stores a change to the game, and gives whatever the player must be told of that. */
  play(match: Match, seconds: number): string[] {
    const before = this.game;
    const hasParted = this.shelf.hasMovedOn(before);
    this.game = this.shelf.put({ ...before, match, seconds });
    this.remember();
    const isNewRecord = !before.stamp || before.id !== this.game.id;
    const words = (isNewRecord ? this.shelf.trim(this.game) : []).map(
      ({ match }) =>
        `Only ${MOST_GAMES} unfinished games are kept, so the oldest is gone: ${match.game.title}, ${match.summary()}.`,
    );
    if (hasParted)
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
    this.remember();
  }

  /** The game in hand, if another tab has played on in it. */
  news(event?: StorageEvent): Kept | undefined {
    if (!this.game) return undefined;
    const { id } = this.game;
    return newer(this.game, event ? this.shelf.heard(id, event) : this.shelf.find(id));
  }

  /** An unfinished game, at its latest position. */
  find(id: string): Kept | undefined {
    migrate(this.shelf);
    return this.shelf.find(id);
  }

  lastOf(kind: string): Kept | undefined {
    return this.lastHeld.get(kind);
  }

  /** The other unfinished games: the one that this tab left, and then the last played first. */
  others(): Kept[] {
    migrate(this.shelf);
    const games = this.shelf.games().filter(({ id }) => id !== this.game.id);
    return games.sort((one, other) => Number(other.id === this.left) - Number(one.id === this.left));
  }

  private remember(): void {
    // An older copy would be taken for the tab's game.
    if (!this.session.write("game", formatRecord(this.game))) this.session.remove("game");
    this.session.write("address", location.hash);
  }
}

/** The stored game, if it should take the place of a tab's own. Moves that storage refused are never given up. */
function newer(own: Kept, stored: Kept | undefined): Kept | undefined {
  return !own.unsaved && stored?.stamp !== own.stamp ? stored : undefined;
}
