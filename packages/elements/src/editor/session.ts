import { isSameCell } from "@digfield/common";
import type { Editor, EditorCell, EditorSettings, Position, Tile } from "@digfield/play";
import type { GameDisplay } from "../board/game-display.ts";
import type { GameEdit } from "../game/events.ts";
import { type Problem, problemOf } from "../game/shown-errors.ts";
import type { JobQueue } from "../worker/queue.ts";
import { Answers, type AnswersHost } from "./answers.ts";

/** What a session needs from the element. */
export interface SessionHost extends AnswersHost {
  board(): GameDisplay | null | undefined;
  changed(cause: GameEdit["cause"]): void;
}

/** Returns the first of some cells that comes after another in reading order, and starts again after the last. */
function firstAfter(cells: readonly Position[], from: Position): Position | undefined {
  return cells.find(({ row, column }) => (row - from.row || column - from.column) > 0) ?? cells[0];
}

/** One spell of editing: the editor, the brush, and the solver's answers. Every button, key and gesture comes here. */
export class EditSession {
  answers: Answers;
  /** What a click paints. With none, a click only selects. */
  brush: EditorCell | undefined;
  /** The counts of True/False's clue brush. */
  pair: [number, number] = [1, 0];
  layer: string | undefined;
  /** Whether the board scrolls to a highlight. After an edit it must stay under the player's finger. */
  followsHighlight = false;
  /** A sentence that comes before the faults or the hint, until the next edit. */
  private remark: Problem;
  /** The drag or the typing that is under way. All its changes are made to `base`, so that they are one undo. */
  private gesture: { name: string; base: Editor } | undefined;

  constructor(
    public editor: Editor,
    private readonly queue: JobQueue,
    readonly host: SessionHost,
  ) {
    this.layer = editor.game.layers[0].name;
    this.answers = new Answers(editor, this.layer, queue, host);
    this.remark = {
      message: editor.faults().length > 0 ? "" : editor.messages.editor.howTo,
      englishDetail: "",
    };
  }

  get selected(): Position {
    const { rows, columns } = this.editor.settings;
    const { row, column } = this.host.board()?.selected ?? { row: 0, column: 0 };
    return { row: Math.min(row, rows - 1), column: Math.min(column, columns - 1) };
  }

  /** The input or other gesture whose changes are being gathered into one edit. */
  get typingIn(): string | undefined {
    return this.gesture?.name;
  }

  /** The sentences to show. The first is about the last action, and the others follow the solver. */
  get sentences(): Problem[] {
    const { editor, answers } = this;
    const { clash, error, table } = answers;
    if (table?.walk?.at && !error) return [{ message: table.message, englishDetail: "" }];
    // One question at a time: the total waits for the unsure cells.
    const faults = editor
      .faults(clash)
      .filter(({ reason }) => reason !== "no-total" || editor.unsure.length === 0);
    const texts = table ? [table.message] : faults.map(({ text }) => text);
    if (texts.length === 0 && !answers.busyText && editor.match?.status !== "playing")
      texts.push(editor.messages.editor[editor.match?.status === "lost" ? "lost" : "finished"]);
    const rest = error
      ? [problemOf(error, editor.messages)]
      : texts.map((message) => ({ message, englishDetail: "" }));
    return [this.remark, ...rest].filter(({ message }) => message);
  }

  get ringed(): Position[] {
    return this.editor.faults(this.answers.clash).flatMap(({ cells }) => cells);
  }

  tiles(): Tile[][] {
    return this.answers.tiles();
  }

  isUnsure(at: Position): boolean {
    return this.editor.unsure.some((other) => isSameCell(other, at));
  }

  say(message: string, englishDetail = ""): void {
    this.remark = { message, englishDetail };
    this.answers.updateTable((table) => (table.walk?.at ? table.why(-table.walk.at) : table));
    this.host.redraw();
  }

  /** Asks the solver again, as after a change of the tools or the catalogue. */
  restart(editor = this.editor): void {
    this.answers.cancel();
    this.editor = editor;
    this.gesture = undefined;
    this.answers = new Answers(editor, this.layer, this.queue, this.host);
    this.say(editor.narration());
  }

  /** Makes an edit. Edits in a row that name the same gesture replace each other. */
  edit(change: (editor: Editor) => Editor, gesture?: string): void {
    const base = gesture !== undefined && gesture === this.gesture?.name ? this.gesture.base : this.editor;
    this.show(change(base), "edit");
    this.gesture = gesture === undefined ? undefined : { name: gesture, base };
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  undo(): void {
    this.show(this.editor.undo(), "undo");
  }

  redo(): void {
    this.show(this.editor.redo(), "redo");
  }

  configure(change: Partial<EditorSettings>, gesture?: string): void {
    this.edit((editor) => editor.configure(change), gesture);
  }

  /** Takes up a brush or puts it down. While an unsure cell is selected, it corrects that cell instead. */
  choose(brush: EditorCell): void {
    if (this.isUnsure(this.selected) && this.brush === undefined) this.enter(brush);
    else this.brush = brush === this.brush ? undefined : brush;
    this.host.redraw();
  }

  /** Paints a cell with the brush. Without one, it says what can be done. */
  paint(at: Position): void {
    const { brush } = this;
    if (brush !== undefined) this.edit((editor) => editor.set(at, brush));
    else this.say(this.isUnsure(at) ? this.question(at) : this.editor.messages.editor.howTo);
  }

  /** Sets the selected cell, and selects the next unsure cell after a correction, or else the next in reading order. */
  enter(value: EditorCell, gesture?: string): void {
    const at = this.selected;
    const wasUnsure = this.isUnsure(at);
    this.edit((editor) => editor.set(at, value), gesture);
    if (wasUnsure) this.nextUnsure(this.editor.narration());
    else this.advance(at);
  }

  confirm(): void {
    const at = this.selected;
    const wasUnsure = this.isUnsure(at);
    this.edit((editor) => editor.confirm(at));
    this.nextUnsure(wasUnsure ? this.editor.narration() : "");
  }

  /** Selects the next unsure cell after the selected one, and asks about it. */
  nextUnsure(before = "", from = this.selected): void {
    const next = firstAfter(this.editor.unsure, from);
    if (!next) return;
    this.brush = undefined;
    this.host.board()?.select(next);
    this.say(`${before} ${this.question(next)}`.trim());
  }

  /** Selects the next cell that a fault rings, which may be out of view on a board that scrolls. */
  nextRinged(): void {
    const next = firstAfter(this.ringed, this.selected);
    if (next) this.host.board()?.select(next);
  }

  showOdds(layer: string | undefined): void {
    if (!this.host.offers("odds")) return;
    this.layer = layer;
    this.answers.showOdds(layer);
  }

  /** Moves through the hint's steps. By 0, it returns to the hint's summary and selects its cell. */
  walk(by: number): void {
    if (!this.host.offers("hint") || !this.answers.table?.walk) return;
    this.followsHighlight = true;
    this.remark = { message: "", englishDetail: "" };
    this.answers.updateTable((table) => table.why(by || -(table.walk?.at ?? 0)));
    const { focus } = this.answers.table;
    if (focus) this.host.board()?.select(focus);
  }

  private question(at: Position): string {
    return this.editor.messages.editor.check(at, this.tiles()[at.row][at.column].spoken);
  }

  private advance({ row, column }: Position): void {
    const { cells, settings } = this.editor;
    const from = row * settings.columns + column;
    const next = cells.flat().findIndex((cell, index) => index > from && cell !== "hole");
    if (next >= 0)
      this.host
        .board()
        ?.select({ row: Math.floor(next / settings.columns), column: next % settings.columns });
  }

  private show(editor: Editor, cause: GameEdit["cause"]): void {
    if (editor === this.editor) return;
    this.followsHighlight = false;
    this.restart(editor);
    this.host.changed(cause);
  }
}
