import type { Clicks, Match, MoveTiming, RefereeClock } from "@digfield/play";
import type { LitElement, ReactiveController } from "lit";
import { Clock } from "./clock.ts";

/** A reading that is further behind than this means that the page's clock is wrong. */
const MAX_DELAY_MS = 2000;

/**
 * Times the player's moves and counts their clicks. The clock runs from the first reveal to the end of the game, but
 * not while the game is paused, the page is hidden or the element is removed. A server's clock is followed instead,
 * and nothing on the page can pause that.
 */
export class MoveTimer implements ReactiveController {
  readonly clock = new Clock(() => this.host.requestUpdate());
  private isUnderWay = false;
  private isPausedByPlayer = false;
  /** The clicks since the last move. */
  private clicks: Partial<Clicks> | undefined;
  /** The server's clock, and the page's time when it was read. */
  private server: (RefereeClock & { at: number }) | undefined;
  private connection: AbortController | undefined;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** Whether the page's own clock has started and the game has not ended. */
  get canPause(): boolean {
    return this.isUnderWay && !this.server;
  }

  /** Whether the board must be covered, because the game is under way and its clock is stopped. */
  get paused(): boolean {
    return this.canPause && (this.isPausedByPlayer || this.host.ownerDocument.hidden);
  }

  hostConnected(): void {
    this.connection = new AbortController();
    this.host.ownerDocument.addEventListener("visibilitychange", () => this.sync(), this.connection);
    this.sync();
  }

  hostDisconnected(): void {
    this.connection?.abort();
    this.sync();
  }

  /** Starts or stops the clock after the match has changed. */
  follow(match: Match | undefined): void {
    // A replay's clock belongs to its playback.
    const isPlayed = match?.status === "playing" && !(match.isReplay && match.played === match.length);
    const wasUnderWay = this.isUnderWay;
    this.isUnderWay = isPlayed && (this.server !== undefined || this.hasStarted(match));
    [this.isPausedByPlayer, this.clicks] = [false, undefined];
    if (wasUnderWay && !this.isUnderWay) this.clock.stop();
    this.sync();
  }

  /** Follows a reading of a server's clock, or goes back to the page's own. */
  followServer(clock: RefereeClock | undefined): void {
    const lead = clock?.running && this.server?.running ? this.serverTime() - clock.milliseconds : 0;
    // A reading is as old as its answer was slow, so a slow answer must not set the clock back.
    if (lead > 0 && lead < MAX_DELAY_MS) return;
    this.server = clock && { ...clock, at: performance.now() };
    if (clock) this.sync();
  }

  setPaused(paused: boolean): void {
    this.isPausedByPlayer = paused && this.canPause;
    this.sync();
  }

  countClick(button: keyof Clicks): void {
    this.clicks = { ...this.clicks, [button]: (this.clicks?.[button] ?? 0) + 1 };
  }

  /** Returns the timing of a move that is made now. */
  timing(): MoveTiming {
    return { milliseconds: Math.round(this.clock.milliseconds), clicks: this.clicks };
  }

  /** Marks do not start the clock, since they reveal nothing. */
  private hasStarted(match: Match): boolean {
    return (
      match.played > 0 && (this.clock.milliseconds > 0 || match.moves().some(({ kind }) => kind !== "mark"))
    );
  }

  private serverTime(): number {
    const { milliseconds = 0, running = false, at = 0 } = this.server ?? {};
    return milliseconds + (running ? performance.now() - at : 0);
  }

  private sync(): void {
    if (!this.isUnderWay) return;
    if (this.server) this.clock.reset(this.serverTime());
    if (this.host.isConnected && !this.paused && this.server?.running !== false) this.clock.start();
    else this.clock.stop();
    this.host.requestUpdate();
  }
}
