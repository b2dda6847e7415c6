import { Match, type MatchOptions, type Seed, Table, type Tile } from "@digfield/play";
import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { BoardMove, GameDisplay } from "../board/game-display.ts";
import { theme } from "../theme.ts";
import { Queue } from "../worker/queue.ts";
import { Clock } from "./clock.ts";
import { Coach } from "./coach.ts";
import type { Commands } from "./commands.ts";
import { controls } from "./controls.ts";
import { Dealer, dealsOn } from "./dealer.ts";
import type { GameChange, GameRefusal } from "./events.ts";
import { frame, greeting } from "./frame.ts";
import { layout } from "./layout.ts";
import { optionsOf, SETTING_PROPERTIES, SETTINGS } from "./settings.ts";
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
    table: { state: true },
    elapsed: { state: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = [theme, layout, controls, waitStyles];

  /** The name of the game to deal. The default is `truefalse`. */
  declare game: string | undefined;
  /** The seed to deal from. The default is a new random one. */
  declare seed: Seed | undefined;

  private table: Table | undefined;
  /** Kept, since the clock redraws the game each second. */
  private tiles: Tile[][] | undefined;
  private elapsed = 0;
  /** Why the settings give no board. */
  private problem = "";
  /** Whether a game was loaded since the last drawing. It outranks the settings that came with it. */
  private loaded = false;
  /** Settles once the last change of settings has its board, or will get none. */
  private settingsDealt: Promise<void> | undefined;
  private readonly clock = new Clock((seconds) => {
    this.elapsed = seconds;
  });
  private readonly queue = new Queue();
  private readonly dealer = new Dealer(this.queue, () => this.requestUpdate());
  private readonly coach = new Coach(
    this.queue,
    (change) => this.look(change),
    () => this.redrawTiles(),
  );
  private readonly wait = new Wait(() => this.requestUpdate());
  private readonly commands: Commands = {
    newGame: () => this.newGame(),
    undo: () => this.undo(),
    redo: () => this.redo(),
    hint: () => this.hint(),
    review: () => this.review(),
    focus: () => this.focus(),
    look: (change) => this.look(change),
  };

  /** The game in hand, once the element has drawn one. To set it is to {@link GameElement.load} it. */
  get match(): Match | undefined {
    return this.table?.match;
  }

  set match(match: Match | undefined) {
    if (match && match !== this.match) this.load(match);
  }

  /** The time on the clock, which runs from the first move to the last. */
  get seconds(): number {
    return this.clock.seconds;
  }

  /** Shows a `Match`, or the save of one, with so much time on the clock. Throws as `Match.load` does. */
  load(game: unknown, seconds = 0): void {
    // A match may be of another copy of the library, where `instanceof` would miss it.
    const match = typeof (game as Match)?.narration === "function" ? (game as Match) : Match.load(game);
    this.loaded = true;
    this.show(match, Number.isFinite(seconds) ? Math.max(Math.floor(seconds), 0) : 0);
  }

  /**
   * Deals a board for {@link GameElement.load}, in the worker if that is slow. What the options leave out is as in
   * `like`, or has its default. It rejects as `Match.create` throws, and gives nothing if another game comes first.
   */
  deal(options: MatchOptions = {}, like?: Match): Promise<Match | undefined> {
    return new Promise((dealt, failed) =>
      this.dealer.deal(options, like, { dealt, failed, dropped: () => dealt(undefined) }),
    );
  }

  /** Deals another board with the same settings. */
  newGame(): void {
    if (!this.match) return;
    this.dealer.deal({}, this.match, {
      dealt: (match) => {
        this.show(match, 0);
        this.announce("new");
      },
      failed: ({ message }) => this.say(message),
    });
  }

  /** Takes back a move. While the player looks back through the game, it only steps back. */
  undo(): void {
    this.advance("undo", (table) => table.undo());
  }

  /** Makes an undone move again. While the player looks back through the game, it only steps on. */
  redo(): void {
    this.advance("redo", (table) => table.redo());
  }

  /** Lights the best move, says why, and makes its cell the board's tab stop. */
  hint(): void {
    if (this.table && !this.dealer.waiting) this.coach.hint(this.table);
  }

  /** Opens the review of a finished game. */
  review(): void {
    if (this.table && !this.dealer.waiting) this.coach.review(this.table);
  }

  /** Shows a message beside the board, and has screen readers say it. */
  say(message: string): void {
    this.look((table) => table.say(message));
  }

  /** What the game last said. */
  get message(): string {
    return this.table?.message ?? this.problem;
  }

  /** Puts the focus on the board. */
  override focus(options?: FocusOptions): void {
    if (this.board) this.board.focus(options);
    else this.updateComplete.then(() => this.board?.focus(options));
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.queue.resume();
    this.requestUpdate();
    this.setClock();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.queue.pause();
    this.wait.stop();
    this.clock.stop();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const isEmpty = !this.hasUpdated && !this.dealer.waiting;
    if (!this.loaded && (isEmpty || SETTINGS.some((name) => changed.has(name)))) this.dealFromSettings();
    this.loaded = false;
    if (this.table && (changed.has("table") || !this.tiles)) this.tiles = this.coach.tiles(this.table);
    if (this.isConnected) this.wait.set(this.waiting);
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.settingsDealt;
    return super.getUpdateComplete();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { table, tiles, elapsed, problem } = this;
    const game =
      table && tiles
        ? frame({ table, tiles, seconds: elapsed }, this.commands, (move) => this.play(move))
        : html`<div class="root">${problem && html`<p class="problem" part="problem" role="alert">${problem}</p>`}</div>`;
    return html`${game}${this.wait.render()}`;
  }

  /** @internal */
  protected override updated(changed: PropertyValues): void {
    if (changed.has("table")) this.shadowRoot?.querySelector(".note")?.scrollTo(0, 0);
    if (this.board) this.board.ariaBusy = this.waiting ? "true" : null;
  }

  private get board(): GameDisplay | null | undefined {
    return this.shadowRoot?.querySelector("digfield-board");
  }

  private get waiting(): string {
    return this.dealer.waiting || this.coach.waiting;
  }

  private redrawTiles(): void {
    this.tiles = undefined;
    this.requestUpdate();
  }

  private dealFromSettings(): void {
    this.problem = "";
    this.settingsDealt = new Promise((settle) =>
      this.dealer.deal(optionsOf(this), undefined, {
        dealt: (match) => settle(this.show(match, 0)),
        failed: ({ message }) => settle(this.showProblem(message)),
        dropped: settle,
      }),
    );
  }

  private showProblem(message: string): void {
    this.table = undefined;
    this.problem = `This game cannot be dealt: ${message}`;
    this.coach.follow(undefined);
    this.clock.reset(0);
  }

  private show(match: Match, seconds: number): void {
    const message = greeting(match);
    this.dealer.drop();
    this.table = this.table?.with(match, message) ?? Table.of(match, message);
    this.coach.follow(this.table);
    this.clock.reset(seconds);
    this.setClock();
  }

  private look(change: (table: Table) => Table): void {
    const before = this.table?.focus;
    this.table &&= change(this.table);
    this.coach.follow(this.table);
    // The board's tab stop goes to the cell that the coach speaks of.
    if (this.table?.focus && this.table.focus !== before) this.board?.select(this.table.focus);
  }

  private play({ kind, position }: BoardMove): void {
    // A click during a deal was aimed at a board that is about to go, or at cells that are about to open.
    if (!this.table || this.dealer.waiting) return;
    const { match, mode } = this.table;
    if (kind === "reveal" && mode === "play" && dealsOn(match, position)) {
      this.dealer.dealFor(match, position, {
        dealt: (dealt) => this.advance("move", (table) => table.with(dealt).play(kind, position)),
        failed: ({ message }) => this.say(message),
      });
      return;
    }
    if (this.advance("move", (table) => table.play(kind, position)) || mode !== "play") return;
    this.emit<GameRefusal>("digfield-refusal", { message: this.message });
  }

  /** Does what may change the game, and says whether it did. */
  private advance(cause: GameChange["cause"], change: (table: Table) => Table): boolean {
    if (this.dealer.waiting) return false;
    const before = this.match;
    this.look(change);
    if (this.match === before) return false;
    const ending = this.match?.ending();
    if (ending) this.say(`${this.message} ${ending.title}. ${ending.text}`);
    this.setClock();
    this.announce(cause);
    return true;
  }

  private setClock(): void {
    if (this.isConnected && this.match?.status === "playing" && this.match.played > 0) this.clock.start();
    else this.clock.stop();
  }

  private announce(cause: GameChange["cause"]): void {
    const { match, seconds } = this;
    if (match) this.emit<GameChange>("digfield-change", { cause, match, seconds });
  }

  private emit<Detail>(type: string, detail: Detail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
