import { css } from "lit";

/** Holes, wrapped edges and the marks on a cell's neighbours, for squares and hexagons alike. */
export const shapeStyles = css`
  .root [role="grid"] [role="gridcell"][data-look="hole"] {
    background: none;
    box-shadow: none;
    cursor: default;
  }

  /* The mark lies in the gap around a cell, so that it hides none of the coach's outlines, which lie inside. */
  [data-neighbour] {
    --halo: max(2px, var(--gap) * 0.8);
    --halo-colour: light-dark(#e06c00, #ffa94d);
    z-index: 1;
    outline: calc(var(--halo) + 1px) solid var(--halo-colour);
    outline-offset: -1px;
  }

  /* A wrapped board has an open, dashed edge, and an arrow that leads out of each end of every row and column. */
  [role="grid"][data-wrap] {
    --edge: var(--accent);
    padding: 0 var(--rim) var(--rim) 0;

    .top { margin-bottom: var(--rim); }
    .left { margin-right: var(--rim); }
    .corner { margin: 0 var(--rim) var(--rim) 0; }

    &::before,
    &::after {
      content: "";
      grid-area: 2 / 2 / -1 / -1;
      margin: calc(var(--rim) * -1);
      translate: calc(var(--gap) / -2) calc(var(--gap) / -2);
      pointer-events: none;
      forced-color-adjust: none;
    }

    &::before {
      background: var(--edge);
      mask:
        url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'%3E%3Cpath d='M3 5l5-4v8z'/%3E%3C/svg%3E") 0 calc(var(--rim) + var(--overhang) / 2) / var(--rim) var(--row-pitch) repeat-y,
        url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'%3E%3Cpath d='M7 5 2 1v8z'/%3E%3C/svg%3E") 100% calc(var(--rim) + var(--overhang) / 2) / var(--rim) var(--row-pitch) repeat-y,
        url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'%3E%3Cpath d='M5 3 1 8h8z'/%3E%3C/svg%3E") var(--rim) 0 / var(--pitch) var(--rim) repeat-x,
        url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'%3E%3Cpath d='M5 7 1 2h8z'/%3E%3C/svg%3E") right var(--rim) bottom 0 / var(--pitch) var(--rim) repeat-x;
      /* The arrows repeat, so the corners are cut off, together with the half cell by which rows may be shifted. */
      --near: var(--rim);
      --far: calc(100% - var(--rim));
      --start: calc(var(--rim) + (var(--across) - var(--columns)) * var(--pitch));
      --end: calc(100% - var(--start));
      clip-path: polygon(var(--near) 0, var(--end) 0, var(--end) var(--near), 100% var(--near), 100% var(--far), var(--far) var(--far), var(--far) 100%, var(--start) 100%, var(--start) var(--far), 0 var(--far), 0 var(--near), var(--near) var(--near));
    }

    &::after {
      border: 1px dashed var(--edge);
      border-radius: var(--rim);
    }
  }

  @media (forced-colors: active) {
    [data-neighbour] {
      --halo-colour: Highlight;
    }

    [role="grid"][data-wrap] {
      --edge: CanvasText;
    }
  }
`;
