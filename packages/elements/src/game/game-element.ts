import { DigfieldError, Match, type Seed, Table, type Tile } from "@digfield/play";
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
import { Clock } from "./clock.ts";
import { drawn, hinted, reviewed } from "./coach.ts";
import type { Commands } from "./commands.ts";
import { controls } from "./controls.ts";
import type { GameChange, GameRefusal } from "./events.ts";
import { frame, greeting } from "./frame.ts";
import { layout } from "./layout.ts";
import { optionsOf, SETTING_PROPERTIES, SETTINGS } from "./settings.ts";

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
  static override styles: CSSResultGroup = [theme, layout, controls];

  /** The name of the game to deal. The default is `truefalse`. */
  declare game: string | undefined;
  /** The seed to deal from. The default is a new random one. */
  declare seed: Seed | undefined;

  private table: Table | undefined;
  private tiles: Tile[][] = [];
  private elapsed = 0;
  /** Why the settings give no board. */
  private problem = "";
  /** Whether a game was loaded since the last drawing. It outranks the settings that came with it. */
  private loaded = false;
  private readonly clock = new Clock((seconds) => {
    this.elapsed = seconds;
  });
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

  /** Deals another board with the same settings. */
  newGame(): void {
    if (!this.match) return;
    this.show(this.match.another(), 0);
    this.announce("new");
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
    this.look(hinted);
  }

  /** Opens the review of a finished game. */
  review(): void {
    this.look(reviewed);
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
    this.setClock();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.clock.stop();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (!this.loaded && (!this.hasUpdated || SETTINGS.some((name) => changed.has(name)))) this.deal();
    this.loaded = false;
    // The clock redraws the game each second, and the odds are not worked out again for that.
    if (this.table && changed.has("table")) ({ table: this.table, tiles: this.tiles } = drawn(this.table));
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { table, tiles, elapsed, problem } = this;
    if (table) return frame({ table, tiles, seconds: elapsed }, this.commands, (move) => this.play(move));
    return html`<div class="root"><p class="problem" part="problem" role="alert">${problem}</p></div>`;
  }

  /** @internal */
  protected override updated(changed: PropertyValues): void {
    if (changed.has("table")) this.shadowRoot?.querySelector(".note")?.scrollTo(0, 0);
  }

  private get board(): GameDisplay | null | undefined {
    return this.shadowRoot?.querySelector("digfield-board");
  }

  private deal(): void {
    try {
      this.show(Match.create(optionsOf(this)), 0);
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      this.table = undefined;
      this.problem = `This game cannot be dealt: ${error.message}`;
      this.clock.reset(0);
    }
  }

  private show(match: Match, seconds: number): void {
    const message = greeting(match);
    this.table = this.table?.with(match, message) ?? Table.of(match, message);
    this.clock.reset(seconds);
    this.setClock();
  }

  private look(change: (table: Table) => Table): void {
    const before = this.table?.focus;
    this.table &&= change(this.table);
    // The board's tab stop goes to the cell that the coach speaks of.
    if (this.table?.focus && this.table.focus !== before) this.board?.select(this.table.focus);
  }

  private play({ kind, position }: BoardMove): void {
    if (this.advance("move", (table) => table.play(kind, position)) || this.table?.mode !== "play") return;
    this.emit<GameRefusal>("digfield-refusal", { message: this.message });
  }

  /** Does what may change the game, and says whether it did. */
  private advance(cause: GameChange["cause"], change: (table: Table) => Table): boolean {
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
