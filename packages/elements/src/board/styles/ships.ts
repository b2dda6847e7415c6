import { css } from "lit";

/** Battleship's ships: sunk, afloat, damaged, and previewed. Each differs in its shape or pattern, and not only in colour. */
export const shipStyles = css`
  [role="gridcell"] {
    &:is([data-look="ship"], [data-look="preview"], [data-look="illegal-preview"]) {
      background: var(--digfield-water, #8fcdf0);
    }

    &[data-look="damaged"] {
      background: var(--digfield-deep, #1d4e7c);
    }

    &[data-look="ship"]:not([data-open]) {
      cursor: grab;
    }

    &[data-piece="across"] { --hull: 16% var(--join); --ends: 0; --sides: solid none; }
    &[data-piece="down"] { --hull: var(--join) 16%; --ends: 0; --sides: none solid; }
    &[data-piece="left"] { --hull: 16% var(--join) 16% 4%; --ends: 80% 0 0 80% / 50%; --sides: solid none solid solid; }
    &[data-piece="right"] { --hull: 16% 4% 16% var(--join); --ends: 0 80% 80% 0 / 50%; --sides: solid solid solid none; }
    &[data-piece="top"] { --hull: 4% 16% var(--join); --ends: 50% / 80% 80% 0 0; --sides: solid solid none; }
    &[data-piece="bottom"] { --hull: var(--join) 16% 4%; --ends: 50% / 0 0 80% 80%; --sides: none solid solid; }

    /* A hull spans the gap to its next cell, and is rounded at its ends. */
    &[data-piece] {
      --join: calc(var(--gap) / -2 - 0.5px);
    }
  }

  :is([data-look="sunk"], [data-look="ship"], [data-look="damaged"], [data-look="preview"], [data-look="illegal-preview"]) > .face {
    position: relative;
    isolation: isolate;
    font-size: 0;

    &::before {
      content: "";
      position: absolute;
      z-index: -1;
      inset: var(--hull, 16%);
      border-radius: var(--ends, 50%);
    }
  }

  [data-look="sunk"] .face::before {
    background: radial-gradient(circle, #b3261e calc(var(--cell) * 0.13), #c5cbd3 calc(var(--cell) * 0.13 + 1px));
  }

  [data-look="ship"] .face::before {
    background: #39434f;
  }

  [data-look="damaged"] .face::before {
    background: #9aa5b1;
  }

  /* A preview is hollow. An illegal one is hatched too, and its text marks the cells at fault. */
  :is([data-look="preview"], [data-look="illegal-preview"]) .face::before {
    border: max(2px, var(--cell) * 0.07) #0b5a2a;
    border-style: var(--sides, solid);
    background: #fff;
  }

  [data-look="illegal-preview"] > .face.face {
    color: #000;
    font-size: 1.3em;

    &::before {
      border-color: #a31515;
      background: repeating-linear-gradient(135deg, #fff 0 3px, #ef7f76 0 6px);
    }
  }
`;
