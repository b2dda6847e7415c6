import { css } from "lit";

/** How the odds, the findings and the lights are painted, over any kind of tile. */
export const coachStyles = css`
  [role="gridcell"] {
    /* A chance is a number on a shade that deepens with it. Every shade is light enough for the dark number. */
    &[data-odds] {
      --hot: #ff5f4f;
      background: color-mix(in oklab, var(--hot) calc(var(--heat) * 100%), #fffdf5);
      font-weight: 600;
    }

    &[data-odds="wanted"] {
      --hot: #3f9bff;
    }

    &[data-proven] {
      font-weight: 800;
    }

    &[data-odds="feared"][data-proven="0"] {
      background: #cdf3ff;
    }

    &[data-odds="wanted"][data-proven="0"] {
      background: var(--digfield-hidden, #d3d3d3);
      font-weight: 400;
    }
  }

  /* As large as its figures allow, up to a size that is easy to read. Under 38 pixels, a cell drops the % for that. */
  .chance {
    --unit: clamp(0px, (var(--cell) - 38px) * 100, max(9px, var(--cell) * 0.2));
    font-size: min(clamp(0.6em, 15px, 1.2em), (var(--cell) - var(--unit)) * 1.42 / var(--length));
    letter-spacing: -0.04em;
  }

  small {
    font-size: var(--unit);
  }

  /* Under the odds a mark has half the cell, as a dark band that shows on any shade. */
  [data-mark][data-odds] .face {
    padding-top: 48%;
    background-image: linear-gradient(var(--ink) 48%, transparent 0);
    font-size: 0.8em;

    &::before {
      inset: 4% 25% 54%;
      background: #fff;
    }
  }

  /* What earlier steps found is pale, and what this step finds is deep. */
  [data-finding] .face {
    --pale: #f1e9ff;
    --deep: #5b34ad;
    background: var(--pale);
    color: var(--deep);
    font-size: 1.15em;
    letter-spacing: -0.06em;
  }

  [data-finding$="safe"] .face {
    --pale: #d8f5df;
    --deep: #12632c;
  }

  [data-finding$="danger"] .face {
    --pale: #ffdcd7;
    --deep: #b01818;
  }

  [data-finding$="treasure"] .face {
    --pale: #fff1bf;
    --deep: #7a5200;
  }

  [data-finding][data-fresh] .face {
    background: var(--deep);
    color: #fff;
  }

  /* What is only supposed is striped and slanted, and never filled in. Its sign ends in a question mark. */
  [data-finding][data-finding^="supposed"] .face {
    background: repeating-linear-gradient(135deg, #fff 0 3px, var(--pale) 0 6px);
    color: var(--deep);
    font-size: 0.95em;
    font-style: italic;
  }

  [data-finding^="supposed"][data-fresh] .face {
    box-shadow: inset 0 0 0 max(2px, var(--cell) * 0.08) var(--deep);
  }

  [role="gridcell"][data-finding][data-mark] .face::before {
    inset: 3% 1% 62% 64%;
    background: currentColor;
  }

  /* Lights are rings, and each role has its own kind of line as well as its own colour. */
  [data-light] .face {
    --ring: max(2px, var(--cell) * 0.08);
    outline: var(--ring) solid #06327d;
    outline-offset: calc(var(--ring) * -1);
  }

  /* The white line inside the ring shows it on the deepest shade. */
  [data-light="target"] .face {
    outline-color: #0540c0;
    background-color: #0b57f026;
    box-shadow: inset 0 0 0 calc(var(--ring) * 1.6) #fff;
  }

  [data-light="proof"] .face {
    outline-style: dashed;
  }

  [data-light="area"][data-look="clue"] .face,
  [data-light="proof"]:is([data-look="clue"], [data-look="miss"], [data-look="hit"], [data-look="sunk"]) .face {
    outline-color: #7fd4ff;
  }

  /* A step's clues are tinted too, as a ring alone is hard to find among many small cells. */
  [data-light="proof"][data-look="clue"] .face {
    background-color: #0a3a9e;
  }

  [data-light="proof"][data-look="number"] .face {
    background-color: #fff3b0;
  }

  :is([data-light="area"], [data-light="group"]):not([data-finding]) .face {
    background-color: #3f9bff55;
  }

  :is([data-light="area"], [data-light="group"]) .face {
    outline-style: dotted;
  }

  [data-light="supposed"] .face {
    --ring: max(3px, var(--cell) * 0.12);
    outline-color: #8a0fb0;
  }

  /* A culprit's ring is thick, and it alone is hatched. */
  [data-light="culprit"] .face {
    --ring: max(3px, var(--cell) * 0.12);
    outline-color: #b01818;
    background-image: repeating-linear-gradient(45deg, #b0181840 0 2px, transparent 0 6px);
  }

  [data-light="played"] .face {
    --ring: max(4px, var(--cell) * 0.12);
    outline-color: #8a0fb0;
    outline-style: double;
  }
`;
