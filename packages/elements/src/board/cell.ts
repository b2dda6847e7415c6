import type { Position, Tile } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { faceOf } from "./face.ts";
import { lettersOf } from "./rulers.ts";

/** Renders one cell. Lit skips it unless its tile has changed or the cursor has entered or left it. */
export function cell(tile: Tile, position: Position, cursor: Position, lettered: boolean): unknown {
  const { look, open, text, spoken, mark, light, piece, chance, finding } = tile;
  const { row, column } = position;
  const distance = Math.max(Math.abs(row - cursor.row), Math.abs(column - cursor.column));
  const [odds, found] = [chance, finding].map((part) => part && Object.values(part).join());
  return guard([look, open, text, spoken, mark, light, piece, odds, found, distance === 0, lettered], () =>
    draw(
      tile,
      lettered ? `${lettersOf(column)}${row + 1}` : `row ${row + 1}, column ${column + 1}`,
      distance,
    ),
  );
}

function draw(tile: Tile, name: string, distance: number): TemplateResult {
  const { look, open, text, spoken, mark, light, piece, finding } = tile;
  const chance = finding ? undefined : tile.chance;
  return html`<div role="gridcell" part="cell ${look} ${open ? "open" : "covered"}" tabindex=${distance === 0 ? 0 : -1}
    aria-label="${name}: ${spoken}" .style=${`--distance:${distance};--heat:${Number(chance?.heat ?? 0)}`}
    data-look=${look} ?data-open=${open} data-mark=${mark ?? nothing} data-light=${light ?? nothing}
    data-finding=${finding?.holds ?? nothing} ?data-fresh=${finding?.fresh}
    data-piece=${piece ?? nothing} data-number=${look === "number" ? text : nothing}
    data-odds=${chance ? (chance.wanted ? "wanted" : "feared") : nothing}
    data-proven=${chance?.value === 0 || chance?.value === 1 ? chance.value : nothing}
  ><span class="face">${faceOf(tile)}</span></div>`;
}

/** Returns the cell that an event came from, or undefined for a gap or a ruler. */
export function cellOf({ target }: Event): { element: Element; position: Position } | undefined {
  const element = (target as Element).closest('[role="gridcell"]');
  if (!element?.parentElement) return undefined;
  const { dataset, children } = element.parentElement;
  return { element, position: { row: Number(dataset.row), column: [...children].indexOf(element) } };
}
