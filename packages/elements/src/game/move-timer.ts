import type { Clicks, Match, MoveTiming } from "@digfield/play";
import type { LitElement, ReactiveController } from "lit";
import { Clock } from "./clock.ts";

/**
 * Times the player's moves and counts their clicks. The clock runs from the first reveal to the end of the game, but
 * not while the game is paused, the page is hidden or the element is removed.
 */
export class MoveTimer implements ReactiveController {
  readonly clock = new Clock(() => this.host.requestUpdate());
  private isUnderWay = false;
  private isPausedByPlayer = false;
  /** The clicks since the last move. */
  private clicks: Partial<Clicks> | undefined;
  private connection: AbortController | undefined;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** Whether the clock has started and the game has not ended. */
  get canPause(): boolean {
    return this.isUnderWay;
  }

  /** Whether the board must be covered, because the game is under way and its clock is stopped. */
  get paused(): boolean {
    return this.isUnderWay && (this.isPausedByPlayer || this.host.ownerDocument.hidden);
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
    this.isUnderWay = isPlayed && this.hasStarted(match);
    [this.isPausedByPlayer, this.clicks] = [false, undefined];
    if (wasUnderWay && !this.isUnderWay) this.clock.stop();
    this.sync();
  }

  setPaused(paused: boolean): void {
    this.isPausedByPlayer = paused && this.isUnderWay;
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

  private sync(): void {
    if (!this.isUnderWay) return;
    if (this.host.isConnected && !this.paused) this.clock.start();
    else this.clock.stop();
    this.host.requestUpdate();
  }
}
