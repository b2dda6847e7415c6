import type { GameElement } from "@digfield/elements";
import type { Tab } from "./storage/tab.ts";

/** Copies the element's clock to the tab's game, and stores it when the page is left. It lives as long as the page. */
export class StoredClock {
  constructor(
    private readonly game: GameElement,
    private readonly tab: Tab,
    private readonly isViewing: () => boolean,
  ) {
    // The clock is already reset when a new game is reported, so it is read before any input that may start one.
    for (const type of ["keydown", "click", "popstate"]) addEventListener(type, () => this.record(), true);
    game.addController({ hostUpdated: () => this.record() });
    addEventListener("pagehide", () => this.store());
    // A phone may kill a hidden page without warning.
    document.addEventListener("visibilitychange", () => document.hidden && this.store());
  }

  record(): void {
    // The clock of a finished game belongs to its playback.
    if (!this.isViewing() && this.game.match?.status === "playing") this.tab.setTime(this.game.milliseconds);
  }

  store(): void {
    this.record();
    this.tab.storeClock();
  }

  /** Sets the element's clock forward, if the game has run for longer in another tab without a move. */
  catchUp(): void {
    const { game } = this;
    const { paused, message } = game;
    this.record();
    if (!this.tab.adoptClock()) return;
    game.load(game.match, this.tab.game.milliseconds / 1000);
    game.say(message);
    if (paused && !document.hidden) game.pause();
  }
}
