import { css } from "lit";

/** The tiles of Minesweeper and Battleship. The coach's styles override these. */
export const classicTileStyles = css`
  [role="gridcell"] {
    &:is([data-look="covered"], [data-look="number"], [data-look="mine"]) {
      --cover: var(--digfield-hidden, #b9bdc3);
      border-radius: 6%;
    }

    &[data-look="covered"]:not([data-odds]) {
      box-shadow: inset 0.16em 0.16em 0 #fff9, inset -0.16em -0.16em 0 #0005;
    }

    &:is([data-look="number"], [data-look="mine"]) {
      background: var(--digfield-open, #e6e6e6);
      color: var(--number, #000);
      font-size: calc(var(--cell) * 0.66);
    }

    &[data-look="mine"][data-open] {
      background: var(--digfield-danger, #f03a2e);
    }

    &:is([data-look="water"], [data-look="miss"], [data-look="hit"], [data-look="sunk"]) {
      --cover: var(--digfield-water, #8fcdf0);
    }

    &:is([data-look="miss"], [data-look="hit"], [data-look="sunk"]) {
      background: var(--digfield-deep, #1d4e7c);
    }
  }

  /* The classic colours, a little darker where they would be hard to read. */
  [data-number="1"] { --number: #0000ff; }
  [data-number="2"] { --number: #007200; }
  [data-number="3"] { --number: #cc0000; }
  [data-number="4"] { --number: #00007b; }
  [data-number="5"] { --number: #7b0000; }
  [data-number="6"] { --number: #006e6e; }
  [data-number="8"] { --number: #626262; }

  :is([data-number="0"], [data-look="mine"], [data-look="miss"], [data-look="hit"]) .face {
    font-size: 0;
  }

  :is([data-look="mine"], [data-look="miss"], [data-look="hit"]) .face::before,
  [data-look="damaged"] .face::after {
    content: "";
    position: absolute;
  }

  [data-look="mine"]:not([data-mark]) .face::before {
    inset: 10%;
    background: radial-gradient(circle at 40% 40%, #fff 9%, #000 11%);
    mask: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Ccircle cx='8' cy='8' r='5'/%3E%3Cpath stroke='%23000' stroke-width='1.4' d='M8 .5v15M.5 8h15M3 3l10 10M13 3 3 13'/%3E%3C/svg%3E");
  }

  /* A mine that was flagged keeps its flag and its cover. */
  [role="gridcell"][data-look="mine"][data-mark] {
    background: var(--cover);
  }

  [data-look="miss"] .face::before {
    inset: 40%;
    border-radius: 50%;
    background: #cfe6f7;
  }

  [data-look="hit"] .face::before,
  [data-look="damaged"] .face::after {
    inset: 8%;
    background: radial-gradient(#ffe27a 15%, #ff6a3d 50%);
    clip-path: polygon(50% 0, 61% 24%, 85% 15%, 76% 39%, 100% 50%, 76% 61%, 85% 85%, 61% 76%, 50% 100%, 39% 76%, 15% 85%, 24% 61%, 0 50%, 24% 39%, 15% 15%, 39% 24%);
  }
`;
