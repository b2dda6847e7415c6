/** A stopwatch for the game. It calls `tick` whenever the number of whole seconds changes. */
export class Clock {
  private elapsed = 0;
  private reported = 0;
  private running: { since: number; timer: number } | undefined;

  constructor(private readonly tick: () => void) {}

  get milliseconds(): number {
    return this.elapsed + (this.running ? performance.now() - this.running.since : 0);
  }

  get seconds(): number {
    return Math.floor(this.milliseconds / 1000);
  }

  /** Stops the clock and sets it. */
  reset(milliseconds: number): void {
    this.stop();
    this.elapsed = milliseconds;
    this.report();
  }

  start(): void {
    this.running ??= {
      since: performance.now(),
      timer: window.setInterval(() => this.report(), 250),
    };
  }

  stop(): void {
    if (!this.running) return;
    clearInterval(this.running.timer);
    this.elapsed += performance.now() - this.running.since;
    this.running = undefined;
    this.report();
  }

  private report(): void {
    if (this.reported === this.seconds) return;
    this.reported = this.seconds;
    this.tick();
  }
}

/** Formats a whole number of seconds as the game's clock does: `formatTime(75)` returns `"1:15"`. */
export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
