import type { Tile } from "@digfield/play";
import { html, type TemplateResult } from "lit";

/** The looks of the games' hidden cells and of holes, which have no icon. */
const BLANK_LOOKS = ["covered", "hidden", "undug", "water", "hole"];

/** Whether a tile has nothing on its face: no text, icon or outline. */
export function isBlank({ look, open, text, mark, light, chance, finding }: Tile): boolean {
  return !(open || text || mark || light || chance || finding) && BLANK_LOOKS.includes(look);
}

/** Returns a tile's content: the coach's finding, or else its probability, a clue's two counts or its plain text. */
export function faceOf({ text, chance, finding }: Tile): TemplateResult | string {
  if (finding) return finding.text;
  if (chance) {
    const [, about, figure, unit] = /^(~?)(.*?)(%?)$/s.exec(chance.text) ?? [];
    const sign = about && html`<span class="about">${about}</span>`;
    // An estimate is drawn a little smaller, because whole rows of them appear side by side.
    const length = figure.length + (about ? 0.4 : 0);
    return html`<span class="chance" .style=${`--length:${length}`}>${sign}${figure}<small>${unit}</small></span>`;
  }
  const [, falses, trues] = /^(\d)\/(\d)$/.exec(text) ?? [];
  if (!falses) return text;
  return html`<b ?data-zero=${falses === "0"}>${falses}</b><span class="slash">/</span><i ?data-zero=${trues === "0"}>${trues}</i>`;
}

/** Checks that a value from the host page is an array of rows of tiles, all of the same length. */
export function areTiles(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every(
      (row) =>
        Array.isArray(row) &&
        row.length > 0 &&
        row.length === value[0].length &&
        row.every(
          (tile) =>
            typeof tile?.look === "string" &&
            typeof tile.text === "string" &&
            typeof tile.spoken === "string",
        ),
    )
  );
}
