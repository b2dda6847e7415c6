import type {
  Definition,
  Editor,
  EditorOptions,
  EditorStart,
  Game,
  Match,
  MatchOptions,
  Messages,
  Seed,
  Table,
  Tool,
  Transport,
} from "@digfield/play";
import { en } from "@digfield/play/locales";
import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { missingMessage } from "../board/words.ts";
import { editorFrame } from "../editor/frame.ts";
import { editorStyles } from "../editor/styles.ts";
import { catalogueForLang } from "../language.ts";
import { createPortableRoot } from "../portable-root.ts";
import { theme } from "../theme.ts";
import { BusyIndicator, busyStyles } from "./busy-indicator.ts";
import { GameController } from "./controller.ts";
import { FocusKeeper } from "./focus-keeper.ts";
import { frame, problem } from "./frame.ts";
import { GameSetup, isMatch, remoteKind } from "./game-setup.ts";
import { SETTING_PROPERTIES } from "./settings.ts";
import { controlStyles } from "./styles/controls.ts";
import { counterStyles } from "./styles/counters.ts";
import { layoutStyles } from "./styles/layout.ts";

/**
 * The `<digfield-game>` element: a complete game with counters, a clock, undo, hints, odds and a review. It does not
 * use browser storage or change the page's URL.
 *
 * ```html
 * <digfield-game game="minesweeper" level="expert" first-click="no-guess"></digfield-game>
 * ```
 *
 * {@include ../../../../docs/elements.md#game}
 *
 * {@include ../../../../docs/elements.md#styling}
 */
export class GameElement extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    ...SETTING_PROPERTIES,
    tools: {},
    remote: { hasChanged: (value, old) => remoteKind(value) !== remoteKind(old) },
    // Listed so that a match assigned before the element was registered still reaches the setter.
    match: { attribute: false, noAccessor: true },
    messages: { attribute: false },
    // `lang` is a property of every element, so another name observes its attribute.
    langAttribute: { attribute: "lang" },
  };
  /** @internal */
  static override styles: CSSResultGroup = [
    theme,
    layoutStyles,
    counterStyles,
    controlStyles,
    editorStyles,
    busyStyles,
  ];

  /**
   * The game to play: `truefalse` (the default), `minesweeper`, `bonedig` or `battleship`. The property also takes a game
   * from `defineGame`, or its definition. That game's settings are then attributes and properties too.
   */
  declare game: string | Game | Definition<unknown> | undefined;
  /**
   * The tools to offer, as an array or as names with spaces between them: `undo`, `new`, `hint`, `odds`, `solution` and
   * `review`. The default is all of them. No button, key or method reaches one that is left out.
   */
  declare tools: string | readonly Tool[] | undefined;
  /**
   * The function that sends a request to a `Referee` and resolves to its answer, or rejects if there is none. The element
   * then plays the server's game, and deals none itself. Replacing the function restarts nothing. Until a script can set
   * it, the attribute with no value holds the deal back.
   */
  declare remote: Transport | "" | undefined;
  /** The seed, which makes the board reproducible. The default is a new random seed. */
  declare seed: Seed | undefined;
  /** The number of rows: 4 to 10 in True/False, and 1 to 100 in Minesweeper. */
  declare rows: number | string | undefined;
  /** The number of columns: 4 to 10 in True/False, and 1 to 100 in Minesweeper. */
  declare columns: number | string | undefined;
  /** True/False: how many flags are hidden. */
  declare difficulty: "easy" | "medium" | "hard" | undefined;
  /** True/False: whether the board starts hidden, with its centre open, or open and solvable without guessing. */
  declare start: "random" | "safe" | "no-guess" | undefined;
  /** True/False and Minesweeper: deals a no-guess board whose hardest step needs this technique. */
  declare grade: "any" | "one-clue" | "overlap" | "totals" | "suppose" | "cases" | undefined;
  /** True/False and Minesweeper: which cells are neighbours. */
  declare neighbours: "square" | "hex" | "orthogonal" | "knight" | undefined;
  /** True/False and Minesweeper: whether opposite edges meet. */
  declare wrap: boolean | "true" | "false" | undefined;
  /** Minesweeper: a preset for the rows, columns and mines. */
  declare level: "beginner" | "intermediate" | "expert" | undefined;
  /** Minesweeper: the number of mines. */
  declare mines: number | string | undefined;
  /** Minesweeper: what the first click guarantees. */
  declare "first-click": "safe" | "any" | "opening" | "no-guess" | undefined;
  /** Minesweeper: the row and column of a first click that is made for the player, counted from 1. */
  declare "first-cell": readonly number[] | string | undefined;
  /** BoneDig and Battleship: the number of rows and of columns, from 1 to 100. */
  declare size: number | string | undefined;
  /** BoneDig and Battleship: the length of each line of bones or each ship, such as `[4, 3, 2]`. */
  declare lines: readonly number[] | string | undefined;
  /** Battleship: a preset for the ships. */
  declare fleet: "standard" | "russian" | undefined;
  /** Battleship: whether ships are kept apart, even at their corners. */
  declare "no-touch": boolean | "true" | "false" | undefined;
  /**
   * The catalogue of all its words, such as `de` from `@digfield/play/locales`. Changing it keeps the game and the clock.
   * The default is English, or in the one-script build the language of the nearest `lang` attribute.
   */
  declare messages: Messages | undefined;

  /** The error that names what {@link GameElement.messages} lacks, if it lacks anything. */
  private messagesProblem: string | undefined;
  /** The table that was last rendered. */
  private renderedTable: Table | undefined;
  private readonly controller = new GameController(this);
  private readonly setup = new GameSetup(this, this.controller);
  private readonly busy = new BusyIndicator(this);
  private readonly focusKeeper = new FocusKeeper(this);

  /**
   * The current game, or `undefined` until the first board is dealt. After changing a setting, await `updateComplete`
   * before you read it. Assigning a match is the same as calling {@link GameElement.load}.
   */
  get match(): Match | undefined {
    return this.controller.state.match;
  }

  set match(match: Match | undefined) {
    // A framework may assign the match of its last event again, after a hint has recorded its help in a newer one.
    // Of a server's game, only the server can give a newer one.
    const isKnown = isMatch(match) && (match.isRemote || this.controller.state.holds(match));
    if (match && !isKnown) this.load(match);
  }

  /** The position that is being edited, or `undefined` while the editor is closed. {@link GameElement.match} is the game underneath. */
  get editor(): Editor | undefined {
    return this.controller.editing.session?.editor;
  }

  /** The elapsed time in whole seconds. The clock runs from the first reveal to the end, unless it is paused. */
  get seconds(): number {
    return this.controller.state.timer.clock.seconds;
  }

  /** The elapsed time in whole milliseconds. */
  get milliseconds(): number {
    return Math.floor(this.controller.state.timer.clock.milliseconds);
  }

  /** Whether the game is paused, by {@link GameElement.pause} or because the page is hidden. Its board is then covered. */
  get paused(): boolean {
    return this.controller.state.timer.paused;
  }

  /**
   * Shows a `Match` or a saved game, and sets the clock to `seconds`, which may have a fraction, or to the time of the last move if that is
   * later. A position is shown with its odds and a hint. A
   * replay waits at its start until {@link GameElement.play} is called. An invalid save throws the same errors as
   * `Match.load`. It also throws while {@link GameElement.remote} is set.
   */
  load(game: unknown, seconds = 0): void {
    this.applyMessages();
    this.setup.load(game, seconds);
  }

  /**
   * Opens the position editor. The game stays underneath with its clock stopped, until {@link GameElement.load},
   * {@link GameElement.newGame} or a changed setting closes the editor and replaces it. It throws the same errors as
   * `Editor.of`, and also while {@link GameElement.remote} is set.
   * @param start - A match, a view, a picture's reading, a game's options for a blank board, or an `Editor`, as from a
   * link. The default is the position that is shown, or else the editor that was closed last, or else the game.
   * @param options - The unsure cells, their groups and the total of mines. An `Editor` has its own.
   */
  edit(start?: EditorStart | Editor, options?: EditorOptions): void {
    this.applyMessages();
    this.setup.edit(start, options);
  }

  /**
   * Deals a board without showing it, using the worker if the deal is slow. Pass the result to {@link
   * GameElement.load}. Omitted options are copied from `like`, or else take their defaults. Resolves to the new
   * `Match`, or to `undefined` if another game was dealt or loaded meanwhile. Invalid options reject with the same
   * errors as `Match.create`.
   */
  deal(options: MatchOptions = {}, like?: Match): Promise<Match | undefined> {
    this.applyMessages();
    return new Promise((dealt, failed) =>
      this.controller.local.dealer.deal(options, like, { dealt, failed, cancelled: () => dealt(undefined) }),
    );
  }

  /** Fetches the server's game again, as after the page has signed in another player. Without `remote` it does nothing. */
  refresh(): void {
    this.controller.remote?.refresh();
  }

  /** Starts a new game with the same settings and a new random seed. */
  newGame(): void {
    this.controller.newGame();
  }

  /** Starts the same board again. The new match has `retry` in its `help`. */
  retry(): void {
    this.controller.retry();
  }

  /** Undoes the last move. While an earlier position is shown, it steps back without changing the game. */
  undo(): void {
    this.controller.undo();
  }

  /** Redoes a move. While an earlier position is shown, it steps forward without changing the game. */
  redo(): void {
    this.controller.redo();
  }

  /** Highlights the area to look at, without giving the answer away. */
  nudge(): void {
    this.controller.ask("nudge");
  }

  /** Highlights and selects the best cell to play, and explains the move briefly. */
  hint(): void {
    this.controller.ask("hint");
  }

  /** Opens the step-by-step solution of the position that is shown, in True/False and Minesweeper. */
  solve(): void {
    this.controller.ask("solve");
  }

  /**
   * Resumes a paused game. A replay or a finished game is played back at its recorded speed, from the current move, or
   * from the start if it is at its end.
   */
  play(): void {
    this.controller.setPaused(false);
  }

  /** Pauses a playback, or stops the clock of a game that is under way and covers its board. */
  pause(): void {
    this.controller.setPaused(true);
  }

  /** Opens the review of a finished game or a replay. */
  review(): void {
    this.controller.ask("review");
  }

  /**
   * Shows a message next to the board, and announces it to screen readers.
   * @param englishDetail - Text to add that is in English whatever the catalogue is, such as an error's message.
   */
  say(message: string, englishDetail = ""): void {
    this.applyMessages();
    const { editing, state } = this.controller;
    (editing.session ?? state).say(englishDetail ? `${message} ${englishDetail}` : message, englishDetail);
  }

  /** The message that is currently shown. */
  get message(): string {
    return this.messagesProblem ?? this.controller.message;
  }

  /** Focuses the board's selected cell, or the Resume button while the game is paused. */
  override focus(options?: FocusOptions): void {
    this.focusKeeper.focus(options);
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    return createPortableRoot(this);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    this.applyMessages();
    this.controller.applyTools();
    this.setup.update(changed);
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    this.setup.settings.flush();
    await super.getUpdateComplete();
    await this.setup.ready;
    return super.getUpdateComplete();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { controller, messagesProblem } = this;
    const { locale } = controller.messages;
    // Drawing may find a fault in a definition, or request odds, so the error and the wait are read after it.
    const game =
      messagesProblem || controller.problem ? undefined : controller.state.attempt(() => this.renderGame());
    const { message = "", englishDetail = "" } = controller.problem ?? {};
    this.busy.set(controller.editing.session?.answers.isPausing ? "" : controller.busyText);
    const error = messagesProblem
      ? problem(messagesProblem, "", "en")
      : problem(message, englishDetail, locale);
    return html`${game ?? error}${this.busy.render(locale)}`;
  }

  /** @internal */
  protected override updated(): void {
    const { busyText, state } = this.controller;
    const { table, board } = state;
    // Scrolling forces a layout, so it waits for the board's changes. Otherwise each move would cost two.
    if (table !== this.renderedTable)
      board?.updateComplete.then(() => this.shadowRoot?.querySelector(".note")?.scrollTo(0, 0));
    this.renderedTable = table;
    if (board) board.ariaBusy = busyText ? "true" : null;
  }

  private renderGame(): TemplateResult | undefined {
    const { controller, seconds, paused } = this;
    if (controller.editing.session) return editorFrame(controller.editing.session, controller.editing);
    const { table, coach, playback: replay } = controller.state;
    const tiles = controller.state.tiles();
    return (
      table &&
      tiles &&
      frame({ table, tiles, caption: coach.caption(table), seconds, replay, paused }, controller)
    );
  }

  /** Passes the catalogue to the controller. While it is not complete, the game keeps its last one. */
  private applyMessages(): void {
    const messages = this.messages ?? catalogueForLang(this) ?? en;
    this.messagesProblem = messages === this.controller.messages ? undefined : missingMessage(en, messages);
    if (this.messagesProblem) return;
    const { editing, state } = this.controller;
    if (messages !== state.messages) editing.session?.restart(editing.session.editor.withMessages(messages));
    state.setMessages(messages);
  }
}
