import type { Position } from "@digfield/grid";
import { place } from "@digfield/grid/internal";
import type { MoveKind } from "@digfield/truefalse";
import { html, nothing, type TemplateResult } from "lit";
import { LongPress } from "./long-press.ts";
import type { Tile } from "./match.ts";
import { PageElement } from "./page-element.ts";

/** What the player did, and to which cell. It is the detail of the `cell-action` event. */
export interface CellAction {
  kind: MoveKind;
  at: Position;
}

const KEYS: Record<string, MoveKind> = { enter: "reveal", " ": "reveal", m: "mark", f: "mark", c: "chord" };

/** Draws a board of tiles as large as its room allows, and reports what the player does to them. It knows no rules. */
export class GameDisplay extends PageElement {
  static override properties = { tiles: { attribute: false }, label: {}, cursor: { state: true } };

  tiles: Tile[][] = [];
  label = "";
  /** The cell that holds the board's one tab stop. */
  private cursor: Position = { row: 0, column: 0 };
  private readonly press = new LongPress();
  private firstClickWasOpen = false;

  /** Puts the focus on the board, at `at` or where it last was. */
  async focusCell(at: Position = this.cursor): Promise<void> {
    this.cursor = at;
    await this.updateComplete;
    this.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.press.cancel();
  }

  protected override willUpdate(): void {
    this.cursor = this.onBoard(this.cursor);
  }

  protected override render(): TemplateResult {
    return html`<div role="grid" aria-label=${this.label} style="--rows:${this.tiles.length};--columns:${this.tiles[0].length}"
      @keydown=${this.onKey}
      @pointermove=${(event: PointerEvent) => this.press.move(event)}
      @pointerup=${() => this.press.cancel()}
      @pointercancel=${() => this.press.cancel()}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >${this.tiles.map((tiles, row) => html`<div role="row">${tiles.map((tile, column) => this.cell(tile, { row, column }))}</div>`)}</div>`;
  }

  private cell({ look, text, spoken, open, chance }: Tile, at: Position): TemplateResult {
    const distance = Math.max(Math.abs(at.row - this.cursor.row), Math.abs(at.column - this.cursor.column));
    const face =
      typeof text === "string"
        ? (chance?.text ?? text)
        : html`<b class=${text[0] ? "" : "zero"}>${text[0]}</b><span class="slash">/</span><i class=${text[1] ? "" : "zero"}>${text[1]}</i>`;
    return html`<div role="gridcell" class=${look} tabindex=${distance === 0 ? 0 : -1} style="--distance:${distance};--heat:${chance?.heat ?? 0}"
      aria-label="${place(at)}: ${spoken}"
      data-top=${at.row === 0 ? at.column + 1 : nothing}
      data-left=${at.column === 0 ? at.row + 1 : nothing}
      @focus=${() => {
        this.cursor = at;
      }}
      @pointerdown=${(event: PointerEvent) => this.press.down(event, () => this.act(open ? "chord" : "mark", at))}
      @mousedown=${(event: MouseEvent) => event.button === 1 && event.preventDefault()}
      @click=${(event: MouseEvent) => this.onClick(event, at, open)}
      @auxclick=${(event: MouseEvent) => event.button === 1 && this.act("chord", at)}
      @contextmenu=${() => this.onContextMenu(at)}
    ><span class="face ${open ? "open" : ""}">${face}</span></div>`;
  }

  private onClick(event: MouseEvent, at: Position, open: boolean): void {
    if (this.press.held && event.detail > 0) return;
    // A double click chords only on a cell that was open before it, so a hasty reveal never does.
    if (event.detail <= 1) this.firstClickWasOpen = open;
    else if (open && !this.firstClickWasOpen) return;
    this.act(open && (event.shiftKey || event.detail === 2) ? "chord" : "reveal", at);
  }

  private onContextMenu(at: Position): void {
    this.press.finish();
    if (!this.press.held) this.act("mark", at);
  }

  private onKey(event: KeyboardEvent): void {
    const { row, column } = this.cursor;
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
    if (step) this.focusCell(this.onBoard(step));
    else if (kind && !event.repeat) this.act(kind, this.cursor);
  }

  private act(kind: MoveKind, at: Position): void {
    this.cursor = at;
    this.emit<CellAction>("cell-action", { kind, at });
  }

  private onBoard({ row, column }: Position): Position {
    const within = (index: number, count: number): number => Math.max(Math.min(index, count - 1), 0);
    return { row: within(row, this.tiles.length), column: within(column, this.tiles[0].length) };
  }
}
