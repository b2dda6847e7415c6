import { html, type TemplateResult } from "lit";

/** A column's name: A to Z, and then AA. It is here so that the board loads no other package. */
export function lettersOf(column: number): string {
  return (
    (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}

/** The names of the columns and the rows. Screen readers hear them with each cell instead. */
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
