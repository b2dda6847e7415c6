import { formatColumn } from "@digfield/grid";
import type { Messages, Position, Tile } from "@digfield/play";
import { render } from "lit";
import { faceOf, isBlank } from "./face.ts";
import { ownLookStyle } from "./own-looks.ts";

/** What a cell's look depends on, besides its tile. */
export interface CellContext {
  cursor: Position;
  lettered: boolean;
  words: Messages["board"];
}

type Attributes = Record<string, string | undefined>;

/** One cell of the board. It writes to the DOM only what has changed. */
export class Cell {
  readonly element = document.createElement("div");
  /** It is added when first needed, which halves the elements of a new board. */
  private face: HTMLElement | undefined;
  /** The values that were last drawn. They are copied, because a host page may change a tile in place. */
  private values: unknown[] = [];
  private attributes: Attributes = {};
  private faceTexts = "";

  constructor(private readonly position: Position) {
    this.element.setAttribute("role", "gridcell");
    this.element.setAttribute("aria-colindex", String(position.column + 1));
  }

  /** Draws a tile, and returns whether that has opened the cell. */
  draw(tile: Tile, { cursor, lettered, words }: CellContext): boolean {
    const { look, open, text, spoken, mark, light, piece, chance, finding } = tile;
    const { row, column } = this.position;
    const isCursor = row === cursor.row && column === cursor.column;
    const [odds, found] = [chance && Object.values(chance).join(), finding && Object.values(finding).join()];
    const values = [look, open, text, spoken, mark, light, piece, odds, found, isCursor, lettered, words];
    if (values.every((value, index) => value === this.values[index])) return false;
    this.values = values;

    if (!open) this.element.removeAttribute("data-opening");
    const opens = open && this.attributes["data-open"] === undefined;
    if (chance) this.element.style.setProperty("--heat", String(Number(chance.heat ?? 0)));
    const name = lettered ? `${formatColumn(column)}${row + 1}` : words.cell({ row, column });
    this.setAttributes(
      attributesOf(tile, `${name}: ${spoken || (look === "hole" ? words.hole : "")}`, isCursor),
    );
    const own = ownLookStyle(tile);
    this.element.toggleAttribute("data-own", own !== undefined);
    for (const [property, value] of Object.entries(own ?? {}))
      this.element.style.setProperty(`--${property}`, String(value));
    if (this.face || !isBlank(tile)) this.drawFace(tile);
    return opens;
  }

  /** Starts the reveal animation. Its layer is removed at the end, since hundreds of them would slow every later move. */
  animate(from: Position): void {
    const { element, position } = this;
    const distance = Math.max(Math.abs(position.row - from.row), Math.abs(position.column - from.column));
    element.style.setProperty("--distance", String(distance));
    element.setAttribute("data-opening", "");
    element.addEventListener("animationend", () => element.removeAttribute("data-opening"), { once: true });
  }

  private setAttributes(attributes: Attributes): void {
    for (const name in attributes) {
      const value = attributes[name];
      if (value === this.attributes[name]) continue;
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
    this.attributes = attributes;
  }

  /** Replaces the face only if it differs, because a browser drops a click whose target was removed after the press. */
  private drawFace(tile: Tile): void {
    const texts = JSON.stringify([tile.text, tile.chance?.text, tile.finding?.text]);
    if (texts === this.faceTexts) return;
    this.faceTexts = texts;
    this.face ??= this.element.appendChild(
      Object.assign(document.createElement("span"), { className: "face" }),
    );
    const content = faceOf(tile);
    if (typeof content === "object") {
      const fragment = document.createDocumentFragment();
      render(content, fragment);
      this.face.replaceChildren(fragment);
    } else this.face.textContent = content;
  }
}

function attributesOf(tile: Tile, label: string, isCursor: boolean): Attributes {
  const { look, open, text, mark, light, piece, finding } = tile;
  const chance = finding ? undefined : tile.chance;
  // A hole stays in its row, disabled, so that a screen reader's table commands keep to their column.
  const isHole = look === "hole";
  return {
    part: isHole ? look : `cell ${look} ${open ? "open" : "covered"}`,
    tabindex: isHole ? undefined : isCursor ? "0" : "-1",
    "aria-disabled": isHole ? "true" : undefined,
    "aria-label": label,
    "data-look": look,
    "data-open": open ? "" : undefined,
    "data-mark": mark ?? undefined,
    "data-light": light ?? undefined,
    "data-finding": finding?.holds ?? undefined,
    "data-fresh": finding?.fresh ? "" : undefined,
    "data-piece": piece ?? undefined,
    "data-number": look === "number" ? text : undefined,
    "data-odds": chance ? (chance.wanted ? "wanted" : "feared") : undefined,
    "data-proven": chance?.value === 0 || chance?.value === 1 ? String(chance.value) : undefined,
  };
}

/** Returns the position of a cell's element, or undefined for any other element. */
export function positionOf(element: Element | null | undefined): Position | undefined {
  const [row, column] = [
    element?.parentElement?.getAttribute("aria-rowindex"),
    element?.getAttribute("aria-colindex"),
  ];
  return row && column ? { row: Number(row) - 1, column: Number(column) - 1 } : undefined;
}

/** Returns the cell that an event came from, or undefined for a gap or a ruler. */
export function cellOf({ target }: Event): { element: Element; position: Position } | undefined {
  const element = (target as Element).closest('[role="gridcell"]');
  const position = positionOf(element);
  return element && position ? { element, position } : undefined;
}
