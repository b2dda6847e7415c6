import type { Tile } from "@digfield/play";
import { html, type TemplateResult } from "lit";

/** What is written on a tile: what was found of it, its chance, a clue's two counts, or else its text as it is. */
export function faceOf({ text, chance, finding }: Tile): TemplateResult | string {
  if (finding) return finding.text;
  if (chance) {
    const [, about, figure, unit] = /^(~?)(.*?)(%?)$/s.exec(chance.text) ?? [];
    const sign = about && html`<span class="about">${about}</span>`;
    // An estimate is drawn a little smaller, since whole rows of them stand side by side.
    const length = figure.length + (about ? 0.4 : 0);
    return html`<span class="chance" .style=${`--length:${length}`}>${sign}${figure}<small>${unit}</small></span>`;
  }
  const [, falses, trues] = /^(\d)\/(\d)$/.exec(text) ?? [];
  if (!falses) return text;
  return html`<b ?data-zero=${falses === "0"}>${falses}</b><span class="slash">/</span><i ?data-zero=${trues === "0"}>${trues}</i>`;
}

/** Whether a value from a page's script can be drawn: rows of tiles, all of one length. */
export function areTiles(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every(
      (row) =>
        Array.isArray(row) &&
        row.length > 0 &&
        row.length === value[0].length &&
        row.every((tile) =>
          [tile?.look, tile?.text, tile?.spoken].every((field) => typeof field === "string"),
        ),
    )
  );
}
