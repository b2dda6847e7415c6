import type { NeighbourTable, Shape } from "@digfield/grid";
import type { Messages, MoveKind, Position, Tile } from "@digfield/play";
import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { catalogueForLang } from "../language.ts";
import { createPortableRoot } from "../portable-root.ts";
import { theme } from "../theme.ts";
import { cellOf, positionOf } from "./cell.ts";
import { type CursorArea, cellAfterKey, nearestCell } from "./cursor.ts";
import { DrawnGrid, LARGE } from "./drawn-grid.ts";
import { areTiles } from "./face.ts";
import { layoutStyle } from "./geometry.ts";
import { highlightOf } from "./highlight.ts";
import { BoardInput } from "./input.ts";
import { NeighbourMarks } from "./neighbour-marks.ts";
import { Panning } from "./panning.ts";
import { shapeConverter, tableFor, tileToDraw } from "./shaped-tiles.ts";
import { classicTileStyles } from "./styles/classic-tiles.ts";
import { coachStyles } from "./styles/coach.ts";
import { hexagonStyles } from "./styles/hexagons.ts";
import { layoutStyles } from "./styles/layout.ts";
import { registerProperties } from "./styles/registered.ts";
import { shapeStyles } from "./styles/shapes.ts";
import { shipStyles } from "./styles/ships.ts";
import { tileStyles } from "./styles/tiles.ts";
import { type BoardMessages, describeShape, ENGLISH, ERRORS, missingMessage } from "./words.ts";

const KEYS: Record<string, MoveKind> = { enter: "reveal", " ": "reveal", m: "mark", f: "mark", c: "chord" };

/** Reads a switch's attribute. Vue writes `:click-chords="false"` as text, and does not remove the attribute. */
const isOn = (text: string | null): boolean => text !== null && text !== "false";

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
    shape: { converter: shapeConverter },
    moves: { attribute: false },
    label: {},
    messages: { attribute: false },
    // `lang` is a property of every element, so another name observes its attribute.
    langAttribute: { attribute: "lang" },
    lettered: { converter: isOn },
    clickChords: { converter: isOn, attribute: "click-chords" },
    cursor: { state: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = [
    theme,
    layoutStyles,
    tileStyles,
    classicTileStyles,
    shipStyles,
    coachStyles,
    shapeStyles,
    hexagonStyles,
  ];

  /** The tiles to draw, row by row. Assign a new array to update the board. */
  tiles: readonly (readonly Tile[])[] = [];
  /** Which cells are neighbours, whether the edges wrap, and where the holes are. For a match, use `match.shape`. */
  shape: Shape | undefined = undefined;
  /** The kinds of move that the game supports. Without `mark`, a long press acts as a tap. With none, no cell looks pressed. */
  moves: readonly MoveKind[] = ["reveal", "mark", "chord"];
  /** The board's accessible name, which screen readers announce. The default is the catalogue's word for a board. */
  label = "";
  /** The catalogue for the board's own words, of which it reads `locale` and `board`. The default is English. */
  messages: Pick<Messages, "locale" | "board"> | undefined = undefined;
  /** Whether columns are labelled with letters, so that a cell is called `B7`. */
  lettered = false;
  /** Whether a plain click or Enter chords an open cell. */
  clickChords = false;
  /** @internal Whether it scrolls to the highlights of new tiles. */
  followsHighlight = true;
  /** The selected cell, which is the board's only tab stop. */
  private cursor: Position = { row: 0, column: 0 };
  private readonly input = new BoardInput(
    this,
    (position) => this.moveCursor(position),
    (position) => (this.table?.contains(position) ? this.table.around(position) : []),
  );
  private readonly neighbourMarks = new NeighbourMarks(this);
  private readonly panning = new Panning(this, () => this.draw());
  private grid: DrawnGrid | undefined;
  /** The size and the neighbours of the board that is shown, if one is. */
  private table: NeighbourTable | undefined;
  /** Why the tiles or the shape cannot be drawn, if they cannot. */
  private problem: string | undefined;
  /** The catalogue in use, which is the last one that was complete. */
  private catalogue: BoardMessages = ENGLISH;
  private messagesProblem: string | undefined;

  /** The selected cell, which the keys act on. */
  get selected(): Position {
    return this.cursor;
  }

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
    registerProperties(this.ownerDocument);
    super.connectedCallback();
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    return createPortableRoot(this);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const messages = this.messages ?? catalogueForLang(this) ?? ENGLISH;
    this.messagesProblem = messages === this.catalogue ? undefined : missingMessage(ENGLISH, messages);
    if (!this.messagesProblem) this.catalogue = messages;
    if (changed.has("tiles") || changed.has("shape")) this.check(changed.has("shape"));
    if (!this.table) return;
    if (changed.has("tiles"))
      this.panning.showHighlight(this.followsHighlight ? highlightOf(this.tiles) : undefined);
    this.cursor = nearestCell(this.cursorArea(this.table), this.cursor);
    // The focus follows the cursor, even when a smaller board removes the focused cell.
    if (this.shadowRoot?.activeElement) this.focus();
  }

  /** @internal */
  protected override render(): TemplateResult | typeof nothing {
    const { table, catalogue } = this;
    const problem = this.messagesProblem ?? this.problem;
    if (problem)
      return html`<div class="root" lang="en"><p class="problem" part="problem" role="alert">${problem}</p></div>`;
    if (!table) return nothing;
    const { rows, columns, shape } = table;
    const description = describeShape(shape, catalogue.board);
    return html`<div class="root container" lang=${catalogue.locale} .style=${`${layoutStyle(table)};--digits:${String(rows).length}`}>
      <div class="pane" @scroll=${() => this.panning.follow()}>
        <div role="grid" part="grid" class=${rows * columns > LARGE ? "large" : nothing} aria-label=${this.label || catalogue.board.label} .style=${this.panning.styleFor(table)}
          ?data-hex=${shape?.neighbours === "hex"} ?data-wrap=${shape?.wrap} aria-describedby=${description ? "shape" : nothing}
          aria-rowcount=${rows} aria-colcount=${columns} @focusin=${this.onFocus} @keydown=${this.onKey}>
          <div class="ruler top" aria-hidden="true"></div>
          <div class="ruler left" aria-hidden="true"></div>
          <div class="ruler corner"></div>
        </div>
      </div>
      <div class="more"></div>
      ${description ? html`<p id="shape" hidden>${description}</p>` : nothing}
    </div>`;
  }

  /** @internal */
  protected override updated(): void {
    const element = this.shadowRoot?.querySelector('[role="grid"]');
    if (element !== this.grid?.element) this.grid = element ? new DrawnGrid(element) : undefined;
    this.panning.update(this.table, this.cursor);
    this.draw();
  }

  /** Checks the tiles and the shape. The table is kept for as long as the size and the shape are. */
  private check(shapeChanged: boolean): void {
    const { tiles = [], table: before } = this;
    let result: NeighbourTable | string | undefined;
    if (!areTiles(tiles)) result = ERRORS.invalidTiles;
    else if (!shapeChanged && before?.rows === tiles.length && before.columns === tiles[0].length)
      result = before;
    else if (tiles.length > 0) result = tableFor(tiles, this.shape);
    [this.table, this.problem] = typeof result === "string" ? [undefined, result] : [result, undefined];
    if (this.table !== before) this.neighbourMarks.setTable(this.table);
  }

  private cursorArea(table: NeighbourTable): CursorArea {
    const { rows, columns, shape } = table;
    const isHole = (position: Position): boolean => tileToDraw(this.tiles, table, position)?.look === "hole";
    return { rows, columns, wrap: shape?.wrap === true, isHole };
  }

  private draw(): void {
    // The tiles may have been replaced by ones that are not yet checked. They are drawn by the update.
    if (!this.grid || !this.table || this.isUpdatePending) return;
    const { tiles, table, cursor, lettered } = this;
    const { rows, columns } = table;
    const large = rows * columns > LARGE;
    const area = large ? this.panning.area : { top: 0, left: 0, bottom: rows - 1, right: columns - 1 };
    // A cell that has the focus stays until the cursor's cell takes it, so that the focus never leaves the board.
    const focused = positionOf(this.shadowRoot?.activeElement);
    const kept = focused && tiles[focused.row]?.[focused.column] ? [cursor, focused] : [cursor];
    this.grid.draw(tiles, table, area, kept, { cursor, lettered, words: this.catalogue.board });
    this.neighbourMarks.show();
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
    if (!position || !this.table) return;
    const control = event.ctrlKey || event.metaKey;
    const step = cellAfterKey(this.cursorArea(this.table), position, event.key, control);
    const kind = control ? undefined : KEYS[event.key.toLowerCase()];
    if (event.altKey || !(step || kind)) return;
    event.preventDefault();
    this.select(step ?? position);
    if (kind && !event.repeat) this.input.pressKey(kind, position);
  }
}
