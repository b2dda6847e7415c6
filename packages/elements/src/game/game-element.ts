import { Match, type MatchOptions, type Seed, type Table } from "@digfield/play";
import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { theme } from "../theme.ts";
import { BusyIndicator, busyStyles } from "./busy-indicator.ts";
import { GameController } from "./controller.ts";
import { frame } from "./frame.ts";
import { optionsOf, SETTING_PROPERTIES, SETTINGS } from "./settings.ts";
import { controlStyles } from "./styles/controls.ts";
import { layoutStyles } from "./styles/layout.ts";

/**
 * `<digfield-game>` is a whole game, with its counters, clock, buttons and coach. Each of a game's settings is an
 * attribute and a property, and a change to one deals a new board. It touches no storage and no address.
 */
export class GameElement extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    ...SETTING_PROPERTIES,
    // Listed so that a match which was set before the element was defined still reaches the setter.
    match: { attribute: false, noAccessor: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = [theme, layoutStyles, controlStyles, busyStyles];

  /** The name of the game to deal. The default is `truefalse`. */
  declare game: string | undefined;
  /** The seed to deal from. The default is a new random one. */
  declare seed: Seed | undefined;

  /** Whether a game was loaded since the last drawing. It outranks the settings that came with it. */
  private loaded = false;
  /** Settles once the last change of settings has its board, or will get none. */
  private settingsDealt: Promise<void> | undefined;
  /** The table that was last drawn. */
  private renderedTable: Table | undefined;
  /** The button or the bar that had the focus before this drawing. */
  private focusedControl: Element | null | undefined;
  private readonly controller = new GameController(this);
  private readonly busy = new BusyIndicator(this);

  /** The game in hand, once the element has drawn one. To set it is to {@link GameElement.load} it. */
  get match(): Match | undefined {
    return this.controller.match;
  }

  set match(match: Match | undefined) {
    if (match && match !== this.match) this.load(match);
  }

  /** The time on the clock, which runs from the first move to the last. */
  get seconds(): number {
    return this.controller.clock.seconds;
  }

  /**
   * Shows a `Match`, or the save of one, with so much time on the clock. A position comes with its odds and hint, and
   * a replay waits at its start for {@link GameElement.play}. Throws as `Match.load` does.
   */
  load(game: unknown, seconds = 0): void {
    // A match may be of another copy of the library, where `instanceof` would miss it.
    const match = typeof (game as Match)?.narration === "function" ? (game as Match) : Match.load(game);
    this.loaded = true;
    this.controller.show(match, Number.isFinite(seconds) ? Math.max(Math.floor(seconds), 0) : 0);
  }

  /**
   * Deals a board for {@link GameElement.load}, in the worker if that is slow. What the options leave out is as in
   * `like`, or has its default. It rejects as `Match.create` throws, and gives nothing if another game comes first.
   */
  deal(options: MatchOptions = {}, like?: Match): Promise<Match | undefined> {
    return new Promise((dealt, failed) =>
      this.controller.dealer.deal(options, like, { dealt, failed, cancelled: () => dealt(undefined) }),
    );
  }

  /** Deals another board with the same settings. */
  newGame(): void {
    this.controller.newGame();
  }

  /** Takes back a move. While the player looks back through the game, it only steps back. */
  undo(): void {
    this.controller.undo();
  }

  /** Makes an undone move again. While the player looks back through the game, it only steps on. */
  redo(): void {
    this.controller.redo();
  }

  /** Shows where to look, without the answer. */
  nudge(): void {
    this.controller.ask("nudge");
  }

  /** Lights the best move, says why in short, and makes its cell the board's tab stop. */
  hint(): void {
    this.controller.ask("hint");
  }

  /** Opens the worked solution of the position that is shown. */
  solve(): void {
    this.controller.ask("solve");
  }

  /** Plays a replay at its own pace, from the move that is shown, or from its start if it has ended. */
  play(): void {
    this.controller.playback?.play();
  }

  /** Pauses a replay. */
  pause(): void {
    this.controller.playback?.pause();
  }

  /** Opens the review of a finished game or a replay. */
  review(): void {
    this.controller.ask("review");
  }

  /** Shows a message beside the board, and has screen readers say it. */
  say(message: string): void {
    this.controller.say(message);
  }

  /** What the game last said. */
  get message(): string {
    return this.controller.message;
  }

  /** Puts the focus on the board. */
  override focus(options?: FocusOptions): void {
    if (this.controller.board) this.controller.board.focus(options);
    else this.updateComplete.then(() => this.controller.board?.focus(options));
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const { controller } = this;
    const isEmpty = !this.hasUpdated && !controller.dealer.busyText;
    if (!this.loaded && (isEmpty || SETTINGS.some((name) => changed.has(name))))
      this.settingsDealt = controller.dealAndShow(optionsOf(this));
    this.loaded = false;
    this.focusedControl = this.shadowRoot?.activeElement?.closest(".tools :is(button, input)");
    // The tiles come first, as they may ask for odds, which are then waited for.
    controller.tiles();
    this.busy.set(controller.busyText);
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.settingsDealt;
    return super.getUpdateComplete();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { controller, seconds } = this;
    const { table, problem, caption, playback: replay } = controller;
    const tiles = controller.tiles();
    const game =
      table && tiles
        ? frame({ table, tiles, caption, seconds, replay }, controller)
        : html`<div class="root">${problem && html`<p class="problem" part="problem" role="alert">${problem}</p>`}</div>`;
    return html`${game}${this.busy.render()}`;
  }

  /** @internal */
  protected override updated(): void {
    const { table, busyText, board } = this.controller;
    if (table !== this.renderedTable) this.shadowRoot?.querySelector(".note")?.scrollTo(0, 0);
    this.renderedTable = table;
    if (board) board.ariaBusy = busyText ? "true" : null;
    // A tool that has made way for another hands the focus to the board.
    if (this.focusedControl?.getClientRects().length === 0) this.focus();
  }
}
