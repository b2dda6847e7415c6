import { css } from "lit";

/**
 * The position and size of the cells. The pitch is the distance from one cell to the next. `registerProperties` explains
 * the `--_digfield-*` properties.
 */
export const layoutStyles = css`
  /* This fills a host element that has a size. Otherwise it gives the host an intrinsic size. */
  .container {
    position: relative;
    isolation: isolate;
    width: 100%;
    height: 100%;
    aspect-ratio: calc(var(--across) + 0.4) / calc(var(--down) + 0.4);
    container-type: size;
    contain-intrinsic-width: calc((var(--across) + 0.4) * var(--preferred-pitch));
  }

  .pane,
  .more {
    /* The width of the left and top margins, which hold the row and column labels. */
    --_digfield-ruler: var(--digfield-ruler, clamp(max(14px, var(--digits) * 7px), 3cqmin, 24px));
    --ruler: var(--_digfield-ruler);
    position: absolute;
    inset: 0;
  }

  .pane {
    display: flex;
    scroll-padding: var(--ruler) 0 0 var(--ruler);
    scrollbar-width: thin;
    /* Rows come and go as the board scrolls, and none of them ever moves. */
    overflow-anchor: none;
  }

  .pane:not([data-more=""]) {
    overflow: auto;
    /* A swipe past the edge must not trigger the browser's Back gesture. */
    overscroll-behavior-x: contain;
  }

  /* A shadow marks each side that has hidden cells. */
  .more {
    --shade: light-dark(#000a, #000e), transparent 22px;
    z-index: 3;
    margin: var(--ruler) 0 0 var(--ruler);
    background: var(--left, none), var(--right, none), var(--top, none), var(--bottom, none);
    pointer-events: none;
  }

  [data-more~="left"] + .more { --left: linear-gradient(to right, var(--shade)); }
  [data-more~="right"] + .more { --right: linear-gradient(to left, var(--shade)); }
  [data-more~="top"] + .more { --top: linear-gradient(to bottom, var(--shade)); }
  [data-more~="bottom"] + .more { --bottom: linear-gradient(to top, var(--shade)); }

  [role="grid"] {
    --fit: min((100cqw - var(--ruler) - 2 * var(--rim)) / var(--across), (100cqh - var(--ruler) - 2 * var(--rim)) / var(--down));
    /* While a step is shown, the game sets --step-min and --step-max, and cells shrink to fit the highlight. */
    --_digfield-zoomed: min((100cqw - var(--ruler)) / (var(--_digfield-lit-columns) + 2), (100cqh - var(--ruler)) / (var(--_digfield-lit-rows) + 2));
    --_digfield-panned: clamp(var(--step-min, var(--pan-pitch)), var(--_digfield-zoomed), var(--step-max, var(--pan-pitch)));
    /* The clamp acts as an if: it is 0 while the board fits, and the panned pitch once cells would be too small. */
    --_digfield-pitch: var(--digfield-fixed-cell-size, max(var(--fit), clamp(0px, (var(--pan-below) - var(--fit)) * 9999, var(--_digfield-panned))));
    --_digfield-gap: clamp(2px, var(--pitch) * 0.06, 6px);
    --_digfield-cell: calc(var(--pitch) - var(--gap));
    --pitch: var(--_digfield-pitch);
    --gap: var(--_digfield-gap);
    --cell: var(--_digfield-cell);
    --row-pitch: calc(var(--pitch) * var(--row-step));
    /* How far the cells of a row reach into the next. */
    --overhang: 0px;
    display: grid;
    flex: none;
    grid-template: calc(var(--ruler) + var(--rim)) repeat(var(--rows), var(--row-pitch)) var(--overhang) / calc(var(--ruler) + var(--rim)) calc(var(--across) * var(--pitch));
    margin: auto;
    border-radius: calc(var(--gap) * 2);
    background: var(--page);
    user-select: none;
    touch-action: manipulation;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  /* Containment lets the browser lay out and paint only the rows that have changed. */
  [role="row"] {
    grid-column: 2;
    contain: size layout style;

    &:focus-within {
      z-index: 2;
    }
  }

  /* Each cell and each label has a track, whether it is drawn or not. */
  [role="row"],
  .top {
    display: grid;
    grid-template: 100% / repeat(var(--columns), var(--pitch));
  }

  /* A large board that fits is drawn whole, but much of it may be outside the window. */
  [data-more=""] .large [role="row"]:not(:focus-within) {
    content-visibility: auto;
    /* That clips a row, and the marks on neighbours lie just outside it. */
    overflow-clip-margin: 6px;
  }

  [role="gridcell"] {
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

  /* The rulers stay in view while the cells pan under them. */
  .ruler {
    position: sticky;
    color: var(--muted);
    font-size: min(var(--ruler) * 0.68, var(--ruler) * 1.6 / var(--digits), var(--pitch) * 0.55);
    font-weight: 500;
    line-height: 1;
  }

  .pane:not([data-more=""]) .ruler {
    z-index: 3;
    background: var(--page);
  }

  .top {
    top: 0;
    grid-area: 1 / 2;
  }

  .left {
    left: 0;
    display: grid;
    grid-area: 2 / 1 / -1;
    grid-template: repeat(var(--rows), var(--row-pitch)) / 100%;
  }

  .corner {
    top: 0;
    left: 0;
    grid-area: 1 / 1;
  }

  .ruler span {
    display: grid;
    place-content: center;
    min-width: 0;
    min-height: 0;
  }

  .top span {
    margin-right: var(--gap);
  }

  .left span {
    margin-bottom: var(--gap);
  }

  .ruler span::before {
    content: attr(data-name);
  }

  .face {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
    border-radius: inherit;
  }

  /* Positioned elements slow down every frame, so only the faces that hold an icon or an animation are. */
  :is([data-mark], [data-opening], [data-look="mine"], [data-look="bone"], [data-look="miss"], [data-look="hit"]) > .face {
    position: relative;
  }

  @media (forced-colors: active) {
    [role="grid"] {
      --text: CanvasText;
      --muted: CanvasText;
    }
  }
`;
