import { type Clash, type Editor, type Help, Table, type Tile, type Tool } from "@digfield/play";
import { Coach } from "../game/coach.ts";
import { withOnly } from "../game/offered-tools.ts";
import type { JobQueue } from "../worker/queue.ts";
import { localSolver } from "../worker/solver.ts";
import { errorOf } from "../worker/work.ts";

/** The solver is asked once the edits have paused for this long, so that fast typing neither flickers nor restarts it. */
const PAUSE_MS = 150;

/** What the answers need from the element. */
export interface AnswersHost {
  offers(tool: Tool): boolean;
  redraw(): void;
  /** Called each time that odds or a hint are shown. */
  helped(help: Help): void;
}

/** What the solver says of one edited position: first whether its clues clash, and if not, its odds and its hint. */
export class Answers {
  clash: Clash | undefined;
  /** The position with its odds and hint, once it is known not to clash. */
  table: Table | undefined;
  error: Error | undefined;
  /** Whether the solver has not been asked yet, because more edits may follow. */
  isPausing = false;
  private readonly coach: Coach;
  private cancelCheck: (() => void) | undefined;
  private cachedTiles: Tile[][] | undefined;

  constructor(
    private readonly editor: Editor,
    private layer: string | undefined,
    queue: JobQueue,
    private readonly host: AnswersHost,
  ) {
    this.coach = new Coach(localSolver(queue), this);
    // Which clues clash tells the player as much as the odds or a hint would.
    if (!host.offers("odds") && !host.offers("hint")) return;
    this.isPausing = true;
    const timer = setTimeout(() => {
      this.isPausing = false;
      host.redraw();
      this.cancelCheck = queue.add({ do: "clash", position: editor.format() }, (outcome) => {
        this.cancelCheck = undefined;
        if ("answer" in outcome) this.checked(outcome.answer as Clash | undefined);
        else this.report(errorOf(outcome));
      });
    }, PAUSE_MS);
    this.cancelCheck = () => clearTimeout(timer);
  }

  /** The text for the busy indicator, or `""` if nothing is awaited. */
  get busyText(): string {
    const { editor, element } = this.editor.messages;
    const topic = this.coach.busyWith;
    return this.cancelCheck ? editor.checking : topic ? element.busy[topic] : "";
  }

  get caption(): string {
    return this.table ? this.coach.caption(this.table) : "";
  }

  tiles(): Tile[][] {
    this.cachedTiles ??= this.table ? this.coach.tiles(this.table) : this.editor.tiles(this.clash);
    return this.cachedTiles;
  }

  /** Drops every answer that is still to come. */
  cancel(): void {
    this.cancelCheck?.();
    this.cancelCheck = undefined;
    this.coach.cancelStale(undefined);
  }

  showOdds(layer: string | undefined): void {
    this.layer = layer;
    this.updateTable((table) => table.showOdds(layer).say(table.message), layer ? "odds" : undefined);
    this.redraw();
  }

  offers(tool: Tool): boolean {
    return this.host.offers(tool);
  }

  updateTable(change: (table: Table) => Table, help?: Help): void {
    if (!this.table) return;
    this.table = withOnly(change(this.table), (tool) => this.offers(tool));
    this.coach.cancelStale(this.table);
    if (help) this.host.helped(help);
    this.redraw();
  }

  redraw(): void {
    this.cachedTiles = undefined;
    this.host.redraw();
  }

  report(error: Error): void {
    this.error = error;
    this.redraw();
  }

  private checked(clash: Clash | undefined): void {
    this.clash = clash;
    const match = clash ? undefined : this.editor.match;
    if (match?.status === "playing") {
      this.table = Table.of(match, "");
      if (this.offers("odds")) this.showOdds(this.layer);
      // The odds are requested first, since they are the quicker.
      this.tiles();
      if (this.offers("hint")) this.coach.hint(this.table);
    }
    this.redraw();
  }
}
