import { css } from "lit";

/** Where the cells go, and how large they are. */
export const layout = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
  }

  /* It fills a host that has a size, and gives its own to one that has none. */
  .room {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    aspect-ratio: calc(var(--columns) + 0.4) / calc(var(--rows) + 0.4);
    container-type: size;
    contain-intrinsic-width: calc((var(--columns) + 0.4) * var(--digfield-cell-size, 2.5em));
  }

  [role="grid"] {
    /* The margin on the left and at the top holds the row and column numbers. */
    --ruler: var(--digfield-ruler, clamp(14px, 3cqmin, 24px));
    --pitch: min((100cqw - var(--ruler)) / var(--columns), (100cqh - var(--ruler)) / var(--rows));
    --gap: clamp(2px, var(--pitch) * 0.06, 6px);
    --cell: calc(var(--pitch) - var(--gap));
    display: grid;
    gap: var(--gap);
    padding: var(--ruler) var(--gap) var(--gap) var(--ruler);
    border-radius: calc(var(--gap) * 2);
    background: var(--page);
    user-select: none;
    touch-action: manipulation;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  [role="row"] {
    display: flex;
    gap: var(--gap);
  }

  [role="gridcell"] {
    position: relative;
    flex: none;
    width: var(--cell);
    height: var(--cell);
    border-radius: 14%;
    font-size: calc(var(--cell) * 0.5);
    font-weight: 800;
    line-height: 1;
    forced-color-adjust: none;
  }

  [role="gridcell"]:focus-visible {
    z-index: 2;
    outline: 3px solid var(--text);
    outline-offset: 1px;
    box-shadow: 0 0 0 1px var(--page);
  }

  [data-top]::before,
  [data-left]::after {
    position: absolute;
    display: grid;
    place-items: center;
    color: var(--muted);
    font-size: calc(var(--ruler) * 0.68);
    font-weight: 500;
    pointer-events: none;
  }

  [data-top]::before {
    content: attr(data-top);
    inset: auto 0 100%;
    height: var(--ruler);
  }

  [data-left]::after {
    content: attr(data-left);
    inset: 0 100% 0 auto;
    width: var(--ruler);
  }

  .face {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: inherit;
  }

  @media (forced-colors: active) {
    [role="grid"] {
      --text: CanvasText;
      --muted: CanvasText;
    }
  }
`;
