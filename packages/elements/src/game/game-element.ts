import { Match, type MatchOptions, type Seed, type Table } from "@digfield/play";
import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { GameDisplay } from "../board/game-display.ts";
import { theme } from "../theme.ts";
import type { Commands } from "./commands.ts";
import { controls } from "./controls.ts";
import { frame } from "./frame.ts";
import { layout } from "./layout.ts";
import { optionsOf, SETTING_PROPERTIES, SETTINGS } from "./settings.ts";
import { Sitting } from "./sitting.ts";
import { Wait, waitStyles } from "./wait.ts";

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
  static override styles: CSSResultGroup = [theme, layout, controls, waitStyles];

  /** The name of the game to deal. The default is `truefalse`. */
  declare game: string | undefined;
  /** The seed to deal from. The default is a new random one. */
  declare seed: Seed | undefined;

  /** Whether a game was loaded since the last drawing. It outranks the settings that came with it. */
  private loaded = false;
  /** Settles once the last change of settings has its board, or will get none. */
  private settingsDealt: Promise<void> | undefined;
  /** The table that was last drawn. */
  private drawn: Table | undefined;
  /** The button or the bar that had the focus before this drawing. */
  private held: Element | null | undefined;
  private readonly sitting = new Sitting({
    redraw: () => this.requestUpdate(),
    select: (position) => this.board?.select(position),
    emit: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
  });
  private readonly wait = new Wait(() => this.requestUpdate());
  private readonly commands: Commands = {
    newGame: () => this.newGame(),
    undo: () => this.undo(),
    redo: () => this.redo(),
    ask: (question) => this.sitting.ask(question),
    seek: (played) => this.sitting.seek(played),
    step: (by) => this.sitting.step(by),
    playOrPause: () => (this.sitting.playback?.playing ? this.pause() : this.play()),
    focus: () => this.focus(),
    look: (change) => this.sitting.look(change),
  };

  /** The game in hand, once the element has drawn one. To set it is to {@link GameElement.load} it. */
  get match(): Match | undefined {
    return this.sitting.match;
  }

  set match(match: Match | undefined) {
    if (match && match !== this.match) this.load(match);
  }

  /** The time on the clock, which runs from the first move to the last. */
  get seconds(): number {
    return this.sitting.clock.seconds;
  }

  /**
   * Shows a `Match`, or the save of one, with so much time on the clock. A position comes with its odds and hint, and
   * a replay waits at its start for {@link GameElement.play}. Throws as `Match.load` does.
   */
  load(game: unknown, seconds = 0): void {
    // A match may be of another copy of the library, where `instanceof` would miss it.
    const match = typeof (game as Match)?.narration === "function" ? (game as Match) : Match.load(game);
    this.loaded = true;
    this.sitting.show(match, Number.isFinite(seconds) ? Math.max(Math.floor(seconds), 0) : 0);
  }

  /**
   * Deals a board for {@link GameElement.load}, in the worker if that is slow. What the options leave out is as in
   * `like`, or has its default. It rejects as `Match.create` throws, and gives nothing if another game comes first.
   */
  deal(options: MatchOptions = {}, like?: Match): Promise<Match | undefined> {
    return new Promise((dealt, failed) =>
      this.sitting.dealer.deal(options, like, { dealt, failed, dropped: () => dealt(undefined) }),
    );
  }

  /** Deals another board with the same settings. */
  newGame(): void {
    this.sitting.newGame();
  }

  /** Takes back a move. While the player looks back through the game, it only steps back. */
  undo(): void {
    this.sitting.advance("undo", (table) => table.undo());
  }

  /** Makes an undone move again. While the player looks back through the game, it only steps on. */
  redo(): void {
    this.sitting.advance("redo", (table) => table.redo());
  }

  /** Shows where to look, without the answer. */
  nudge(): void {
    this.sitting.ask("nudge");
  }

  /** Lights the best move, says why in short, and makes its cell the board's tab stop. */
  hint(): void {
    this.sitting.ask("hint");
  }

  /** Opens the worked solution of the position that is shown. */
  solve(): void {
    this.sitting.ask("solve");
  }

  /** Plays a replay at its own pace, from the move that is shown, or from its start if it has ended. */
  play(): void {
    this.sitting.playback?.play();
  }

  /** Pauses a replay. */
  pause(): void {
    this.sitting.playback?.pause();
  }

  /** Opens the review of a finished game or a replay. */
  review(): void {
    this.sitting.ask("review");
  }

  /** Shows a message beside the board, and has screen readers say it. */
  say(message: string): void {
    this.sitting.say(message);
  }

  /** What the game last said. */
  get message(): string {
    return this.sitting.message;
  }

  /** Puts the focus on the board. */
  override focus(options?: FocusOptions): void {
    if (this.board) this.board.focus(options);
    else this.updateComplete.then(() => this.board?.focus(options));
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.sitting.run(true);
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sitting.run(false);
    this.wait.stop();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const { sitting } = this;
    const isEmpty = !this.hasUpdated && !sitting.dealer.waiting;
    if (!this.loaded && (isEmpty || SETTINGS.some((name) => changed.has(name))))
      this.settingsDealt = sitting.begin(optionsOf(this));
    this.loaded = false;
    this.held = this.shadowRoot?.activeElement?.closest(".tools :is(button, input)");
    // The tiles come first, as they may ask for odds, which are then waited for.
    sitting.tiles();
    if (this.isConnected) this.wait.set(sitting.waiting);
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.settingsDealt;
    return super.getUpdateComplete();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { sitting, seconds } = this;
    const { table, problem, caption, playback: replay } = sitting;
    const tiles = sitting.tiles();
    const game =
      table && tiles
        ? frame({ table, tiles, caption, seconds, replay }, this.commands, (move) => sitting.play(move))
        : html`<div class="root">${problem && html`<p class="problem" part="problem" role="alert">${problem}</p>`}</div>`;
    return html`${game}${this.wait.render()}`;
  }

  /** @internal */
  protected override updated(): void {
    const { table, waiting } = this.sitting;
    if (table !== this.drawn) this.shadowRoot?.querySelector(".note")?.scrollTo(0, 0);
    this.drawn = table;
    if (this.board) this.board.ariaBusy = waiting ? "true" : null;
    // A tool that has made way for another hands the focus to the board.
    if (this.held?.getClientRects().length === 0) this.focus();
  }

  private get board(): GameDisplay | null | undefined {
    return this.shadowRoot?.querySelector("digfield-board");
  }
}
