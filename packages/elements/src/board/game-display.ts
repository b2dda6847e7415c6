import type { MoveKind, Position, Tile } from "@digfield/play";
import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
} from "lit";
import { theme } from "../theme.ts";
import { areTiles, faceOf } from "./face.ts";
import { layout } from "./layout.ts";
import { looks } from "./looks.ts";
import { Pointer, type Target } from "./pointer.ts";

/** What the player did, and to which cell. It is the detail of the `digfield-move` event. */
export interface BoardMove {
  /** What the gesture or the key asks for. */
  kind: MoveKind;
  /** The cell. */
  position: Position;
}

const KEYS: Record<string, MoveKind> = { enter: "reveal", " ": "reveal", m: "mark", f: "mark", c: "chord" };

/**
 * `<digfield-board>` draws tiles as large as its room allows, and reports what the player does to them as
 * `digfield-move` events. It knows no rules.
 */
export class GameDisplay extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    tiles: { type: Array },
    moves: { attribute: false },
    label: {},
    cursor: { state: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = [theme, layout, looks];

  /** The rows to draw. Assign a new array to draw again. */
  tiles: readonly (readonly Tile[])[] = [];
  /** The moves that the game has. In a game with no marks, a long press is a slow tap. */
  moves: readonly MoveKind[] = ["reveal", "mark", "chord"];
  /** The board's name, for screen readers. */
  label = "Board";
  /** The cell that holds the board's one tab stop. */
  private cursor: Position = { row: 0, column: 0 };
  private readonly pointer = new Pointer();

  /** Makes a cell the board's tab stop. The focus goes there only if it is on the board already. */
  select(position: Position): void {
    this.cursor = position;
  }

  /** Puts the focus on the selected cell, as soon as it is drawn. */
  override focus(options?: FocusOptions): void {
    const focusCell = (): void =>
      this.shadowRoot?.querySelector<HTMLElement>('[tabindex="0"]:not(:focus)')?.focus(options);
    if (this.isUpdatePending) this.updateComplete.then(focusCell);
    else focusCell();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pointer.cancel();
  }

  /** @internal */
  protected override willUpdate(): void {
    if (!areTiles(this.tiles) || this.tiles.length === 0) return;
    const within = (index: number, count: number): number => Math.max(Math.min(index, count - 1), 0);
    const row = within(this.cursor.row, this.tiles.length);
    const column = within(this.cursor.column, this.tiles[0].length);
    this.cursor = { row, column };
    // The focus follows the cursor, even off a cell that goes when a smaller board comes.
    if (this.shadowRoot?.activeElement) this.focus();
  }

  /** @internal */
  protected override render(): TemplateResult | typeof nothing {
    const { tiles = [], pointer } = this;
    if (!areTiles(tiles)) {
      return html`<div class="root"><p class="problem" part="problem" role="alert">The board's tiles must be rows of one length, and each tile needs a look, a text and spoken words.</p></div>`;
    }
    if (tiles.length === 0) return nothing;
    return html`<div class="root room" .style=${`--rows:${tiles.length};--columns:${tiles[0].length}`}>
      <div role="grid" part="grid" aria-label=${this.label}
        @pointermove=${(event: PointerEvent) => pointer.move(event)}
        @pointerup=${() => pointer.cancel()}
        @pointercancel=${() => pointer.cancel()}
        @mousedown=${(event: MouseEvent) => event.button === 1 && event.preventDefault()}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >${tiles.map((line, row) => html`<div role="row">${line.map((tile, column) => this.cell(tile, { row, column }))}</div>`)}</div>
    </div>`;
  }

  private cell(tile: Tile, position: Position): TemplateResult {
    const { look, open, spoken, mark, chance, light } = tile;
    const { row, column } = position;
    const { pointer, cursor } = this;
    const distance = Math.max(Math.abs(row - cursor.row), Math.abs(column - cursor.column));
    const hold = open ? "chord" : "mark";
    const target: Target = {
      open,
      hold: this.moves?.includes(hold) === false ? "reveal" : hold,
      play: (kind) => this.report(kind, position),
    };
    return html`<div role="gridcell" part="cell ${look} ${open ? "open" : "covered"}" tabindex=${distance === 0 ? 0 : -1}
      aria-label="row ${row + 1}, column ${column + 1}: ${spoken}"
      .style=${`--distance:${distance};--heat:${Number(chance?.heat ?? 0)}`}
      data-look=${look} ?data-open=${open} data-mark=${mark ?? nothing} data-light=${light ?? nothing}
      data-odds=${chance ? (chance.wanted ? "wanted" : "feared") : nothing}
      data-proven=${chance?.value === 0 || chance?.value === 1 ? chance.value : nothing}
      data-top=${row === 0 ? column + 1 : nothing} data-left=${column === 0 ? row + 1 : nothing}
      @focus=${() => distance > 0 && this.select(position)}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, position)}
      @pointerdown=${(event: PointerEvent) => pointer.down(event, target)}
      @click=${(event: MouseEvent) => pointer.click(event, target)}
      @auxclick=${(event: MouseEvent) => event.button === 1 && target.play("chord")}
      @contextmenu=${() => pointer.contextMenu(target)}
    ><span class="face">${faceOf(tile)}</span></div>`;
  }

  private onKey(event: KeyboardEvent, position: Position): void {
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
    if (!control) this.pointer.reset();
    if (event.altKey || !(step || kind)) return;
    event.preventDefault();
    if (step) this.select(step);
    else if (kind && !event.repeat) this.report(kind, position);
  }

  private report(kind: MoveKind, position: Position): void {
    this.select(position);
    this.dispatchEvent(
      new CustomEvent<BoardMove>("digfield-move", { detail: { kind, position }, bubbles: true }),
    );
  }
}
