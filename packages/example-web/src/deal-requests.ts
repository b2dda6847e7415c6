import type { GameElement } from "@digfield/elements";
import { DigfieldError, type Match, type MatchOptions, type Settings, settingsAfter } from "@digfield/play";
import { formatLink, isSameBoard, parseAddress } from "./address.ts";

/**
 * DealRequests the boards that the menus and links ask for. A deal may take a while, and resolves to no match if another game
 * comes first.
 */
export class DealRequests {
  /** The deal that is under way, with the changes to the settings that led to it. */
  private pending: { changes: Settings[] } | undefined;

  constructor(
    private readonly game: GameElement,
    private readonly redraw: () => void,
  ) {}

  get waiting(): boolean {
    return this.pending !== undefined;
  }

  /** The settings of the match on the board, with the changes that are still being dealt. */
  settingsOf(match: Match): Settings {
    return settingsAfter(match, this.pending?.changes ?? []);
  }

  /** DealRequests another board like a match, with one more change to its settings. The game says why if there is none. */
  change(match: Match, change: Settings): Promise<Match | undefined> {
    const changes = [...(this.pending?.changes ?? []), change];
    return this.reportingErrors(() => {
      // A board that was opened may have numbers that no change can give, so those that stay are left out.
      const changed = Object.entries(settingsAfter(match, changes)).filter(
        ([name, value]) => String(value) !== String(match.settings[name]),
      );
      return this.deal({ ...Object.fromEntries(changed), ...change }, match, changes);
    });
  }

  /** DealRequests a game's default board. */
  first(game: string): Promise<Match | undefined> {
    return this.reportingErrors(() => this.deal({ game }));
  }

  /** DealRequests the board that an address names, or else an ordinary one (T12), with what the player must be told. */
  async follow(address: string): Promise<{ match: Match | undefined; message?: string }> {
    try {
      const options = address ? parseAddress(address) : {};
      const match = await this.deal(options);
      return address && !options.seed
        ? { match, message: "This link has no seed, so the board is a new one." }
        : { match };
    } catch (error) {
      const cause = error instanceof DigfieldError ? "This link is broken. " : "";
      const message = `${cause}${(error as Error).message} Here is a new game instead.`;
      return { match: await this.deal({}), message };
    }
  }

  /**
   * Resolves to the address that deals a match's board, or to `null` if none does. A board that was opened may have no
   * seed, or settings that no address can give, so the address is dealt to make sure.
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
      this.game.say((error as Error).message);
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
