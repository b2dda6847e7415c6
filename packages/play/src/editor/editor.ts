import { checkList, getHiddenState, isRecord, mustBe, setHiddenState } from "@digfield/common";
import type { Position, Shape } from "@digfield/grid";
import type { Game } from "../games/game.ts";
import { definitionOf } from "../games/list.ts";
import { en } from "../locales/en/index.ts";
import { checkMessages, type Messages } from "../locales/messages.ts";
import { Match } from "../match.ts";
import { highlight, type Tile, withHighlights } from "../tile.ts";
import { among, type Draft, type EditorCell, type EditorSettings, isCellOf } from "./draft.ts";
import { reachOf, withCells, withSettings } from "./edits.ts";
import { type Clash, clashIn, type EditorFault, faultsOf, hasValidShape, standardMines } from "./faults.ts";
import { formatDraft, parseDraft } from "./link.ts";
import { draftOf, type EditorOptions, type EditorStart, isCell } from "./start.ts";
import { viewOfDraft } from "./views.ts";

/** A list of drafts whose tail is shared, with the nearest first. */
type Drafts = { draft: Draft; rest: Drafts } | undefined;

interface EditorState {
  draft: Draft;
  past?: Drafts;
  future?: Drafts;
  messages: Messages;
  /** Returns the sentence on the last edit. */
  narrate(messages: Messages): string;
  /** What has been computed so far. */
  cache?: { match: Match | undefined };
}

/**
 * A position that is being edited, in any of Digfield's four games. It accepts edits that break the rules, and says what
 * is wrong in {@link Editor.faults}. An editor is immutable: an edit returns a new one, or the same one if nothing changes.
 *
 * @example
 * ```ts
 * import { Editor } from "@digfield/play";
 *
 * const editor = Editor.of({ game: "minesweeper", rows: 1, columns: 4, mines: 1 }).set({ row: 0, column: 1 }, 1);
 * console.log(editor.match?.odds()[0].chances); // [[0.5, null, 0.5, 0]]
 * ```
 * @category Editing
 */
export class Editor {
  /** The description of the game, in the words of {@link Editor.messages}. */
  readonly game: Game;
  /** What each cell shows, as `cells[row][column]`. */
  readonly cells: readonly (readonly EditorCell[])[];
  /** The size and the totals. */
  readonly settings: Readonly<EditorSettings>;
  /** The cells that are still to be corrected or confirmed, in reading order. */
  readonly unsure: readonly Position[];
  /** The mines of the standard level of Minesweeper that has this size, if one has. */
  readonly suggestedMines: number | undefined;
  /** Whether there is an edit to undo. */
  readonly canUndo: boolean;
  /** Whether there is an undone edit to make again. */
  readonly canRedo: boolean;

  private constructor(state: EditorState) {
    setHiddenState(this, { ...state, cache: undefined });
    const { draft } = state;
    this.game = definitionOf(draft.game).gameIn(state.messages);
    this.cells = Object.freeze(draft.cells);
    this.settings = draft.settings;
    this.unsure = Object.freeze(draft.unsure.map((at) => ({ ...at })));
    this.suggestedMines = standardMines(draft);
    this.canUndo = state.past !== undefined;
    this.canRedo = state.future !== undefined;
  }

  /**
   * Starts an editor. Of a match it takes only the view, and the catalogue.
   * @throws A `DigfieldError` for a value that is no position, a referee's match, or a game from {@link defineGame}.
   */
  static of(start: EditorStart, options: EditorOptions = {}): Editor {
    const draft = draftOf(start, options);
    return new Editor({ draft, messages: (start as Match).messages ?? en, narrate: () => "" });
  }

  /**
   * Opens the text from {@link Editor.format}.
   * @throws A `DigfieldError` with the code `invalid-text` if the text is cut off or damaged.
   */
  static parse(text: string): Editor {
    return new Editor({ draft: parseDraft(text), messages: en, narrate: () => "" });
  }

  /** The catalogue that all its words come from. */
  get messages(): Messages {
    return stateOf(this).messages;
  }

  /** The board's neighbours, wrapping and holes. It is `undefined` on the square grid, and while the shape has a fault. */
  get shape(): Shape | undefined {
    const { draft } = stateOf(this);
    const view = viewOfDraft(draft);
    return "shape" in view && hasValidShape(draft) ? JSON.parse(JSON.stringify(view.shape)) : undefined;
  }

  /**
   * The position as a match, for its odds and its hint. It is `undefined` while {@link Editor.faults} finds any without
   * the solver. Its clues may still {@link Editor.clash | clash}.
   */
  get match(): Match | undefined {
    const state = stateOf(this);
    const show = (): Match => Match.showing(viewOfDraft(state.draft)).withMessages(state.messages);
    state.cache ??= { match: this.faults().length > 0 ? undefined : show() };
    return state.cache.match;
  }

  /** Returns the same editor with its words from another catalogue. */
  withMessages(messages: Messages): Editor {
    return checkMessages(messages) === this.messages ? this : new Editor({ ...stateOf(this), messages });
  }

  /**
   * Sets a cell, or several as one edit. An unsure cell takes every cell of its group with it, and holes stay. `sunk` on
   * a hit sinks its whole run of hits. On another cell it lengthens a sunk ship that ends there, or starts one.
   */
  set(at: Position | readonly Position[], value: EditorCell): Editor {
    const { draft } = stateOf(this);
    const given = this.checked(at);
    if (!isCellOf(draft.game, value) || value === "hole")
      throw mustBe("The value", `a cell of ${this.game.title}`, value);
    const cells = reachOf(draft, given);
    const next = withCells(draft, cells, value);
    return this.after(next, (messages) => {
      const { spoken } = tilesOf(next, messages)[cells[0].row][cells[0].column];
      if (cells.length > 1) return messages.editor.setMany(cells.length, spoken, cells.length > given.length);
      return messages.editor.set(cells[0], spoken, this.game.lettered);
    });
  }

  /** Accepts an unsure cell as it is, with the unsure cells of its group that show the same. */
  confirm(at: Position): Editor {
    const { draft } = stateOf(this);
    const [{ row, column }] = this.checked([at]);
    const value = draft.cells[row][column];
    const cells = reachOf(draft, [at])
      .filter(among(draft.unsure))
      .filter((other) => draft.cells[other.row][other.column] === value);
    return this.after(withCells(draft, cells, value), ({ editor }) => editor.confirmed(cells.length));
  }

  /** Changes the size or the totals, as one edit. The board grows and shrinks at its right and bottom edges. */
  configure(change: Partial<EditorSettings>): Editor {
    const next = withSettings(stateOf(this).draft, change);
    const { rows, columns } = next.settings;
    const isResized = rows !== this.settings.rows || columns !== this.settings.columns;
    return this.after(next, ({ editor }) => (isResized ? editor.resized(rows, columns) : ""));
  }

  /** Returns the editor before the last edit, or this one if there is nothing to undo. */
  undo(): Editor {
    const { draft, past, future, messages } = stateOf(this);
    if (!past) return this;
    const lists = { past: past.rest, future: { draft, rest: future } };
    return new Editor({ draft: past.draft, ...lists, messages, narrate: ({ editor }) => editor.undone });
  }

  /** Returns the editor with the last undone edit made again, or this one if there is nothing to redo. */
  redo(): Editor {
    const { draft, past, future, messages } = stateOf(this);
    if (!future) return this;
    const lists = { past: { draft, rest: past }, future: future.rest };
    return new Editor({ draft: future.draft, ...lists, messages, narrate: ({ editor }) => editor.redone });
  }

  /** Returns a sentence on the last edit, such as how many cells a correction has fixed. It may be empty. */
  narration(): string {
    return stateOf(this).narrate(this.messages);
  }

  /** Runs the solver to find why no layout fits. Returns `undefined` if one does, or if that is too hard to decide. */
  clash(): Clash | undefined {
    return clashIn(stateOf(this).draft);
  }

  /**
   * Returns the reasons why the position has no odds, the most urgent first.
   * @param clash - The result of {@link Editor.clash}, to include it. An app can compute that in a worker.
   */
  faults(clash?: Clash): EditorFault[] {
    if (clash !== undefined && !isRecord(clash)) throw mustBe("The clash", "what clash() returns", clash);
    if (clash) this.checked(clash.cells);
    return faultsOf(stateOf(this).draft, clash, this.messages);
  }

  /**
   * Returns the cells to draw, with the `light` of each unsure cell and of each that clashes.
   * @param clash - As for {@link Editor.faults}.
   */
  tiles(clash?: Clash): Tile[][] {
    const lights = this.faults(clash)
      .toReversed()
      .flatMap(({ reason, cells }) => highlight(reason === "unsure" ? reason : "clash", cells));
    return withHighlights(tilesOf(stateOf(this).draft, this.messages), lights, this.messages);
  }

  /** Returns the position as compact text that needs no escaping in a URL. It has the unsure cells, but no groups or history. */
  format(): string {
    return formatDraft(stateOf(this).draft);
  }

  private checked(at: Position | readonly Position[]): Position[] {
    const { rows, columns } = this.settings;
    const cells = [at].flat();
    checkList("The cells", cells, "a cell of the board", (cell) => isCell(cell, rows, columns));
    return cells;
  }

  private after(next: Draft, narrate: EditorState["narrate"]): Editor {
    const { draft, past, messages } = stateOf(this);
    return next === draft
      ? this
      : new Editor({ draft: next, past: { draft, rest: past }, messages, narrate });
  }
}

function stateOf(editor: Editor): EditorState {
  return getHiddenState<EditorState>(editor);
}

function tilesOf(draft: Draft, messages: Messages): Tile[][] {
  return definitionOf(draft.game).tiles(viewOfDraft(draft), messages);
}
