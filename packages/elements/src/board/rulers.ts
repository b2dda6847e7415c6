import { html, type TemplateResult } from "lit";

/** Returns a column's letters: A to Z, then AA. The board has its own copy so that it imports no other package. */
export function lettersOf(column: number): string {
  return (
    (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}

/** Renders the column and row labels. They are hidden from screen readers, since each cell's label includes them. */
export function rulers(rows: number, columns: number, lettered: boolean): TemplateResult {
  const names = (length: number, letters: boolean): TemplateResult[] =>
    Array.from(
      { length },
      (_, index) => html`<span data-name=${letters ? lettersOf(index) : index + 1}></span>`,
    );
  return html`<div class="ruler top" aria-hidden="true">${names(columns, lettered)}</div>
    <div class="ruler left" aria-hidden="true">${names(rows, false)}</div>
    <div class="ruler corner"></div>`;
}
