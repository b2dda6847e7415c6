import type { GameElement } from "@digfield/elements";
import {
  DigfieldError,
  type Match,
  type MatchOptions,
  type Messages,
  type Settings,
  settingsAfter,
} from "@digfield/play";
import { formatLink, isSameBoard, parseAddress, parsePositionAddress } from "./address.ts";
import { type Notice, noticeOf } from "./errors.ts";

/**
 * Deals the boards that menus and links ask for. A deal may take a while, and resolves to undefined if another game is
 * loaded meanwhile.
 */
export class DealRequests {
  /** The deal in progress, with the changes of settings that it includes. */
  private pending: { changes: Settings[] } | undefined;

  constructor(
    private readonly game: GameElement,
    private readonly redraw: () => void,
    private readonly messages: () => Messages,
  ) {}

  get waiting(): boolean {
    return this.pending !== undefined;
  }

  /** Returns a match's settings, with any changes that are still being dealt. */
  settingsOf(match: Match): Settings {
    return settingsAfter(match, this.pending?.changes ?? []);
  }

  /** Deals a board with a match's settings, plus the pending changes and this one. An error is shown in the game. */
  change(match: Match, change: Settings): Promise<Match | undefined> {
    const changes = [...(this.pending?.changes ?? []), change];
    return this.reportingErrors(() => {
      // An imported board may have numbers outside the settings' ranges, so only changed settings are passed.
      const changed = Object.entries(settingsAfter(match, changes)).filter(
        ([name, value]) => String(value) !== String(match.settings[name]),
      );
      return this.deal({ ...Object.fromEntries(changed), ...change }, match, changes);
    });
  }

  /** Deals a board whose other settings are the defaults. An error is shown in the game. */
  create(options: MatchOptions): Promise<Match | undefined> {
    return this.reportingErrors(() => this.deal(options));
  }

  /** Deals the board for an address, or the default board if the address is empty or broken (T12). */
  async follow(address: string): Promise<{ match: Match | undefined; notice?: Notice }> {
    const messages = this.messages();
    const words = messages.page.link;
    try {
      // Only a broken link to a position comes here, and this names its fault.
      parsePositionAddress(address, messages);
      const options = address ? parseAddress(address, messages) : {};
      const match = await this.deal(options);
      return address && !options.seed ? { match, notice: { text: words.noSeed } } : { match };
    } catch (error) {
      const cause = error instanceof DigfieldError ? `${words.broken} ` : "";
      const { text, detail } = noticeOf(error, messages);
      return {
        match: await this.deal({}),
        notice: { text: `${cause}${text} ${words.newGameInstead}`, detail },
      };
    }
  }

  /**
   * Resolves to the address that reproduces a match's board, to `null` if there is none, or to `undefined` if another
   * game is loaded meanwhile. An imported board may have no seed, or settings that an address cannot express, so the
   * address is checked by dealing it.
   */
  async linkTo(match: Match): Promise<string | null | undefined> {
    if (!match.playable || match.save().seed === undefined) return null;
    const address = formatLink(match);
    try {
      const dealt = await this.deal(parseAddress(address));
      return dealt && (isSameBoard(dealt, match) ? address : null);
    } catch (error) {
      if (error instanceof DigfieldError) return null;
      throw error;
    }
  }

  private async reportingErrors(deal: () => Promise<Match | undefined>): Promise<Match | undefined> {
    try {
      return await deal();
    } catch (error) {
      const { text, detail } = noticeOf(error, this.messages());
      this.game.say(text, detail);
      return undefined;
    }
  }

  private async deal(
    options: MatchOptions,
    like?: Match,
    changes: Settings[] = [],
  ): Promise<Match | undefined> {
    const pending = { changes };
    this.pending = pending;
    this.redraw();
    try {
      return await this.game.deal(options, like);
    } finally {
      if (this.pending === pending) this.pending = undefined;
      this.redraw();
    }
  }
}
