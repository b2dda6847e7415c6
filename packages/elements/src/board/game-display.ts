import type { MoveKind, Position, Tile } from "@digfield/play";
import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { theme } from "../theme.ts";
import { cellOf, positionOf } from "./cell.ts";
import { DrawnGrid, LARGE } from "./drawn-grid.ts";
import { areTiles } from "./face.ts";
import { highlightOf } from "./highlight.ts";
import { BoardInput } from "./input.ts";
import { Panning } from "./panning.ts";
import { classicTileStyles } from "./styles/classic-tiles.ts";
import { coachStyles } from "./styles/coach.ts";
import { layoutStyles } from "./styles/layout.ts";
import { registerProperties } from "./styles/registered.ts";
import { tileStyles } from "./styles/tiles.ts";

const KEYS: Record<string, MoveKind> = { enter: "reveal", " ": "reveal", m: "mark", f: "mark", c: "chord" };

/**
 * The `<digfield-board>` element. It draws the tiles that you give it, and fires a `digfield-move` event when the
 * player asks for a move. It contains no game rules. The cells grow to fill the element, and the board scrolls if they
 * would be too small to play.
 *
 * {@include ../../../../docs/elements.md#board}
 *
 * {@include ../../../../docs/elements.md#styling}
 */
export class GameDisplay extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    tiles: { type: Array },
    moves: { attribute: false },
    label: {},
    lettered: { type: Boolean },
    clickChords: { type: Boolean, attribute: "click-chords" },
    cursor: { state: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = [theme, layoutStyles, tileStyles, classicTileStyles, coachStyles];

  /** The tiles to draw, row by row. Assign a new array to update the board. */
  tiles: readonly (readonly Tile[])[] = [];
  /** The kinds of move that the game supports. Without `mark`, a long press acts as a tap. */
  moves: readonly MoveKind[] = ["reveal", "mark", "chord"];
  /** The board's accessible name, which screen readers announce. */
  label = "Board";
  /** Whether columns are labelled with letters, so that a cell is called `B7`. */
  lettered = false;
  /** Whether a plain click or Enter chords an open cell. */
  clickChords = false;
  /** The selected cell, which is the board's only tab stop. */
  private cursor: Position = { row: 0, column: 0 };
  private readonly input = new BoardInput(this, (position) => this.moveCursor(position));
  private readonly panning = new Panning(this, () => this.draw());
  private grid: DrawnGrid | undefined;
  /** Whether `tiles` has a shape that can be drawn. */
  private valid = true;

  /** Selects a cell and scrolls it into view. The cell gets the focus only if the board already has it. */
  select(position: Position): void {
    this.cursor = { ...position };
    this.panning.showCursor();
  }

  /** Focuses the selected cell, as soon as it has been rendered. */
  override focus(options?: FocusOptions): void {
    const focusCell = (): void =>
      this.shadowRoot?.querySelector<HTMLElement>('[tabindex="0"]:not(:focus)')?.focus(options);
    if (this.isUpdatePending) this.updateComplete.then(focusCell);
    else focusCell();
  }

  /** @internal */
  override connectedCallback(): void {
    registerProperties();
    super.connectedCallback();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("tiles")) this.valid = areTiles(this.tiles === undefined ? [] : this.tiles);
    if (!this.valid || !this.tiles?.length) return;
    if (changed.has("tiles")) this.panning.showHighlight(highlightOf(this.tiles));
    const within = (index: number, count: number): number => Math.max(Math.min(index, count - 1), 0);
    const row = within(this.cursor.row, this.tiles.length);
    const column = within(this.cursor.column, this.tiles[0].length);
    this.cursor = { row, column };
    // The focus follows the cursor, even when a smaller board removes the focused cell.
    if (this.shadowRoot?.activeElement) this.focus();
  }

  /** @internal */
  protected override render(): TemplateResult | typeof nothing {
    const { tiles = [] } = this;
    if (!this.valid) {
      return html`<div class="root"><p class="problem" part="problem" role="alert">The board's tiles must be rows of one length, and each tile needs a look, a text and spoken words.</p></div>`;
    }
    if (tiles.length === 0) return nothing;
    const [rows, columns] = [tiles.length, tiles[0].length];
    return html`<div class="root container" .style=${`--rows:${rows};--columns:${columns};--digits:${String(rows).length}`}>
      <div class="pane" @scroll=${() => this.panning.follow()}>
        <div role="grid" part="grid" class=${rows * columns > LARGE ? "large" : nothing} aria-label=${this.label} .style=${this.panning.style}
          aria-rowcount=${rows} aria-colcount=${columns} @focusin=${this.onFocus} @keydown=${this.onKey}>
          <div class="ruler top" aria-hidden="true"></div>
          <div class="ruler left" aria-hidden="true"></div>
          <div class="ruler corner"></div>
        </div>
      </div>
      <div class="more"></div>
    </div>`;
  }

  /** @internal */
  protected override updated(): void {
    const element = this.shadowRoot?.querySelector('[role="grid"]');
    if (element !== this.grid?.element) this.grid = element ? new DrawnGrid(element) : undefined;
    const shape = this.grid && { rows: this.tiles.length, columns: this.tiles[0].length };
    this.panning.update(shape, this.cursor);
    this.draw();
  }

  private draw(): void {
    // The tiles may have been replaced by ones that are not yet checked. They are drawn by the update.
    if (!this.grid || this.isUpdatePending) return;
    const { tiles, cursor, lettered } = this;
    const [rows, columns] = [tiles.length, tiles[0].length];
    const large = rows * columns > LARGE;
    const area = large ? this.panning.area : { top: 0, left: 0, bottom: rows - 1, right: columns - 1 };
    // A cell that has the focus stays until the cursor's cell takes it, so that the focus never leaves the board.
    const focused = positionOf(this.shadowRoot?.activeElement);
    const kept = focused && tiles[focused.row]?.[focused.column] ? [cursor, focused] : [cursor];
    this.grid.draw(tiles, area, kept, { cursor, lettered });
  }

  private onFocus(event: FocusEvent): void {
    const found = cellOf(event);
    if (found) this.moveCursor(found.position);
  }

  /** Moves the cursor without scrolling, which would slide another cell under the pointer. */
  private moveCursor(position: Position): void {
    if (position.row !== this.cursor.row || position.column !== this.cursor.column) this.cursor = position;
  }

  private onKey(event: KeyboardEvent): void {
    const position = cellOf(event)?.position;
    if (!position) return;
    const { row, column } = position;
    const control = event.ctrlKey || event.metaKey;
    const far = Number.POSITIVE_INFINITY;
    const steps: Record<string, Position | undefined> = {
      ArrowUp: { row: row - 1, column },
      ArrowDown: { row: row + 1, column },
      ArrowLeft: { row, column: column - 1 },
      ArrowRight: { row, column: column + 1 },
      Home: { row: control ? 0 : row, column: 0 },
      End: { row: control ? far : row, column: far },
    };
    const step = steps[event.key];
    const kind = control ? undefined : KEYS[event.key.toLowerCase()];
    if (event.altKey || !(step || kind)) return;
    event.preventDefault();
    this.select(step ?? position);
    if (kind && !event.repeat) this.input.pressKey(kind, position);
  }
}
