import { css } from "lit";

/**
 * The base styles of both elements. `.root` inherits nothing from the host page except `color-scheme`, `visibility` and
 * the `--digfield-*` properties. Sizes are in `em`, because a page may set `rem` to anything.
 */
export const theme = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
  }

  .root {
    all: initial;
    --page: var(--digfield-background, light-dark(#f7f6f2, #15171b));
    --panel: var(--digfield-panel, light-dark(#ffffff, #22252b));
    --line: var(--digfield-line, light-dark(#d9d7d0, #3a3e46));
    --text: var(--digfield-text, light-dark(#1d2025, #eceef1));
    --muted: var(--digfield-muted, light-dark(#5b606a, #a6acb7));
    --accent: var(--digfield-accent, light-dark(#1558c0, #8ab8ff));
    /* If its cells would be less than --pan-below apart, a board scrolls instead, with cells --pan-pitch apart. A
       board of up to 10 by 10 never scrolls, and nor does one with a small --digfield-cell-size. A fixed size
       replaces both lengths. */
    --pan-below: var(--digfield-fixed-cell-size, min(var(--smallest), var(--digfield-cell-size, 99px) * 0.7, (max(var(--rows), var(--columns)) - 10) * 99px));
    --smallest: 18px;
    --pan-pitch: var(--digfield-fixed-cell-size, 26px);
    --preferred-pitch: var(--digfield-fixed-cell-size, var(--digfield-cell-size, 2.5em));
    display: block;
    box-sizing: border-box;
    visibility: inherit;
    direction: ltr;
    color-scheme: inherit;
    color: var(--text);
    font-family: var(--digfield-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    line-height: 1.45;
  }

  @media (pointer: coarse) {
    .root {
      --smallest: 24px;
      --pan-pitch: var(--digfield-fixed-cell-size, 38px);
    }
  }

  .problem {
    margin: 0;
    padding: 1em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--page);
    overflow-wrap: anywhere;
  }
`;
