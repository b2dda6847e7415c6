import { type Match, type MatchOptions, type Position, TOOLS } from "@digfield/play";
import type { BoardMove } from "../board/events.ts";
import { JobQueue } from "../worker/queue.ts";
import { localSolver } from "../worker/solver.ts";
import { type DealCallbacks, Dealer, needsSlowDeal, undealtFirstCell } from "./dealer.ts";
import type { GameSource } from "./game-source.ts";
import type { GameState } from "./game-state.ts";

/** Plays a game on the page, with a worker for its slow deals and its solver. */
export class LocalSource implements GameSource {
  readonly tools = TOOLS;
  readonly queue = new JobQueue();
  readonly dealer = new Dealer(
    this.queue,
    () => this.state.host.requestUpdate(),
    () => this.state.messages,
  );
  readonly ask = localSolver(this.queue).ask;

  constructor(private readonly state: GameState) {}

  get busyText(): string {
    return this.isDealing ? this.state.messages.element.busy.deal : "";
  }

  get isDealing(): boolean {
    return this.dealer.isBusy;
  }

  show(match: Match, milliseconds = 0): void {
    this.dealer.cancel();
    this.state.show(match, milliseconds);
  }

  /** Deals a board and shows it, or shows the error. It also resolves if another game is loaded meanwhile. */
  dealAndShow(options: () => MatchOptions): Promise<void> {
    this.state.fault = undefined;
    return new Promise((resolve) => {
      const callbacks: DealCallbacks = {
        dealt: (match) => resolve(this.show(match)),
        failed: (error) => resolve(this.state.clear(error)),
        cancelled: resolve,
      };
      this.state.attempt(
        () => this.dealer.deal(options(), undefined, callbacks),
        (error) => {
          this.dealer.cancel();
          callbacks.failed(error);
        },
      );
    });
  }

  newGame(): void {
    const { state } = this;
    if (!state.match) return;
    this.dealer.deal({}, state.match, {
      dealt: (match) => {
        this.show(match);
        state.emitChange("new");
      },
      failed: (error) => state.report(error),
    });
  }

  retry(): void {
    const again = this.state.match?.retry();
    if (!again || again === this.state.match) return;
    this.show(again);
    this.state.emitChange("new");
  }

  undo(): void {
    this.state.changeGame("undo", (table) => table.undo());
  }

  redo(): void {
    this.state.changeGame("redo", (table) => table.redo());
  }

  play({ kind, position }: BoardMove): void {
    const { state } = this;
    if (!state.table) return;
    const { match, mode } = state.table;
    if (kind === "reveal" && mode === "play" && needsSlowDeal(match, position)) {
      this.dealFor(match, position, (dealt) =>
        state.changeGame("move", (table) => table.with(dealt).play(kind, position, state.timer.timing())),
      );
      return;
    }
    const timing = state.timer.timing();
    if (!state.changeGame("move", (table) => table.play(kind, position, timing)) && mode === "play")
      state.emitRefusal();
  }

  /** A no-guess board has no layout until its first cell is chosen. */
  prepare(next: () => void, needsLayout: boolean): void {
    const { table } = this.state;
    const first = needsLayout && table?.mode === "play" ? undealtFirstCell(table.match) : undefined;
    if (!table || !first) next();
    else
      this.dealFor(table.match, first, (dealt) => {
        this.state.updateTable((current) => current.with(dealt, current.message));
        next();
      });
  }

  /** Asks the worker to search for a no-guess board that starts at this cell. */
  private dealFor(match: Match, position: Position, dealt: (match: Match) => void): void {
    this.dealer.dealFor(match, position, { dealt, failed: (error) => this.state.report(error) });
  }
}
