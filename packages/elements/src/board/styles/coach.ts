import { css } from "lit";

/** The coach's overlays, for any kind of tile: probabilities, findings and highlights. */
export const coachStyles = css`
  [role="gridcell"] {
    /* The background gets darker as the probability rises, but stays light enough for dark text. */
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

  /* The text is as large as its digits allow, up to a limit. Cells under 38 pixels hide the % sign to make room. */
  .chance {
    --unit: clamp(0px, (var(--cell) - 38px) * 100, max(9px, var(--cell) * 0.2));
    font-size: min(clamp(0.6em, 15px, 1.2em), (var(--cell) - var(--unit)) * 1.42 / var(--length));
    letter-spacing: -0.04em;
  }

  small {
    font-size: var(--unit);
  }

  /* When odds are shown, a mark takes the top half of the cell, as a dark band that is visible on any shade. */
  [data-mark][data-odds] .face {
    padding-top: 48%;
    background-image: linear-gradient(var(--ink) 48%, transparent 0);
    font-size: 0.8em;

    &::before {
      inset: 4% 25% 54%;
      background: #fff;
    }
  }

  /* Findings of earlier steps are pale, and those of the current step are dark. */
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

  /* A finding that depends on an assumption is striped and italic, and never filled in. */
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

  /* A highlight is an outline. Each kind has its own line style, so that colour is never the only cue. */
  [data-light] .face {
    --ring: max(2px, var(--cell) * 0.08);
    --ring-colour: #06327d;
    outline: var(--ring) solid var(--ring-colour);
    outline-offset: calc(var(--ring) * -1);
  }

  /* The white inner line keeps the outline visible on the darkest shade. */
  [data-light="target"] .face {
    --ring-colour: #0540c0;
    background-color: #0b57f026;
    box-shadow: inset 0 0 0 calc(var(--ring) * 1.6) #fff;
  }

  [data-light="proof"] .face {
    outline-style: dashed;
  }

  [data-light="area"][data-look="clue"] .face,
  [data-light="proof"]:is([data-look="clue"], [data-look="miss"], [data-look="hit"], [data-look="sunk"]) .face {
    --ring-colour: #7fd4ff;
  }

  /* A step's clues are tinted too, because an outline alone is hard to find among many small cells. */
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
    --ring-colour: #8a0fb0;
  }

  /* The cell that caused a mistake has a thick outline, and is the only one with hatching. */
  [data-light="culprit"] .face {
    --ring: max(3px, var(--cell) * 0.12);
    --ring-colour: #b01818;
    background-image: repeating-linear-gradient(45deg, #b0181840 0 2px, transparent 0 6px);
  }

  /* A clue that clashes is the only cell with a round ring. */
  [role="gridcell"][data-light="clash"] .face {
    --ring: max(2px, var(--cell) * 0.1);
    --ring-colour: #c40000;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #fff, inset 0 0 0 calc(var(--ring) + 1px) #fff;
  }

  /* An unsure cell has a question mark in its corner. The selected one stands out even while a button has the focus. */
  [data-light="unsure"] {
    position: relative;
  }

  [data-light="unsure"] .face {
    --ring-colour: #8a0fb0;
    outline-style: dashed;
  }

  [data-light="unsure"][tabindex="0"] .face {
    --ring: max(3px, var(--cell) * 0.12);
    outline-style: solid;
    outline-offset: -2px;
  }

  [role="gridcell"][data-light="unsure"]::before {
    content: "?";
    position: absolute;
    z-index: 1;
    inset: -4px -4px auto auto;
    border-radius: 0.25em;
    padding: 0 0.15em;
    background: #8a0fb0;
    color: #fff;
    font-size: max(9px, var(--cell) * 0.34);
    font-weight: 700;
    line-height: 1;
  }

  [data-light="played"] .face {
    --ring: max(4px, var(--cell) * 0.12);
    --ring-colour: #8a0fb0;
    outline-style: double;
  }
`;
