import { css } from "lit";

/** The base styles of a cell, and the tiles of True/False and BoneDig. Cells look the same in both themes (T13). */
export const tileStyles = css`
  [role="gridcell"] {
    --cover: var(--digfield-hidden, #d3d3d3);
    --treasure: var(--digfield-treasure, #f7c948);
    --danger: var(--digfield-danger, #c62828);
    --ink: #17191c;
    background: var(--cover);
    color: var(--ink);

    &:not([data-open]) {
      box-shadow: inset 0 -0.12em 0 #0002;
      cursor: pointer;
    }

    /* A cell that a held mouse button would open sinks, so that colour is never the only cue. */
    [role="grid"] &[data-pressed]:not([data-open]) {
      box-shadow: inset 0 0 0 1px #0005, inset 0.14em 0.14em 0.16em #0007, inset 0 0 0 var(--cell) #0001;

      @media (forced-colors: active) {
        box-shadow: inset 0 0 0 max(2px, var(--cell) * 0.14) var(--ink);
      }
    }

    &[data-open] {
      background: var(--digfield-open, #44464a);
      color: #fff;
    }

    /* A look of the page's own is pale while it is covered and dark once it is open, and a long text shrinks to fit. */
    &:where([data-own]) {
      --cover: var(--digfield-hidden, oklch(0.86 0.05 var(--hue)));
    }

    &[data-open]:where([data-own]) {
      background: var(--digfield-open, oklch(0.42 0.1 var(--hue)));
    }

    &[data-own]:not([data-odds], [data-finding]) .face {
      font-size: min(1em, 2.6em / var(--letters));
      white-space: nowrap;
    }

    &[data-look="clear"] {
      background: var(--digfield-clear, #4cb872);
      color: #0c3d1f;
    }

    &[data-look="true-flag"] {
      color: #6b4e00;
    }

    &[data-look="true-flag"][data-open] {
      background: var(--treasure);
      color: var(--ink);
    }

    &[data-look="false-flag"] {
      color: #a31515;
    }

    &[data-look="false-flag"][data-open] {
      background: var(--danger);
      color: #fff;
    }

    &:is([data-look="undug"], [data-look="empty"], [data-look="bone"]) {
      --cover: var(--digfield-grass, #8fc177);
    }

    &[data-look="empty"] {
      background: var(--digfield-soil, #6a4f3a);
      color: #e9dccd;
      font-weight: 500;
    }

    &[data-look="bone"] {
      background: #3d2b1e;
    }
  }

  @media (hover: hover) {
    [role="gridcell"]:not([data-open]):hover {
      box-shadow: inset 0 0 0 0.09em #0005;
    }
  }

  /* In a clue, the false-flag count is large, bold and raised. The true-flag count is small, italic and lowered. */
  b {
    font-size: 1.08em;
    font-weight: 800;
    translate: 0 -0.1em;
  }

  i {
    font-size: 0.8em;
    font-weight: 600;
    translate: 0 0.24em;
  }

  .slash {
    margin: 0 0.02em;
    font-size: 0.8em;
  }

  .slash,
  [data-zero] {
    font-weight: 400;
  }

  [data-look="clue"] i {
    color: var(--treasure);
  }

  [data-look="clue"] :is(.slash, [data-zero]) {
    color: #b9bcc2;
  }

  /* An estimate's "~" goes above its number. Next to it, it would look like a dash between two cells. */
  .about {
    display: block;
    height: 0.45em;
    font-size: 0.85em;
    line-height: 0.4;
    text-align: center;
  }

  /* The icons are masks, so that CSS sets their colour. */
  :is([data-mark], [data-look="bone"]) .face::before {
    content: "";
    position: absolute;
    inset: 18%;
    background: var(--danger);
    mask: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M3 1h1.8L14 5.2 4.8 9.4V15H3z'/%3E%3C/svg%3E") center / contain no-repeat;
  }

  [data-mark="wrong"] .face::before {
    mask-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath stroke='%23000' stroke-width='2.6' stroke-linecap='round' d='m3 3 10 10M13 3 3 13'/%3E%3C/svg%3E");
  }

  [data-mark]:is([data-look="true-flag"], [data-look="false-flag"]) .face::before {
    inset: 5% 3% 60% 62%;
  }

  [data-look="bone"] .face {
    font-size: 0;

    &::before {
      inset: 8%;
      background: #fff4dc;
      mask-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath stroke='%23000' stroke-width='3.6' stroke-linecap='round' d='M2.5 6.6v0m0 2.8v0m11-2.8v0m0 2.8v0'/%3E%3Cpath d='M3 6.7h10v2.6H3z'/%3E%3C/svg%3E");
      rotate: -45deg;
    }
  }

  /* The reveal animation: each cell's cover shrinks, in a ripple that starts at the cell that was played. */
  [data-opening]:not([data-look="damaged"]) .face::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--cover);
    opacity: 0;
    animation: reveal 160ms calc(var(--distance) * 16ms) ease-in backwards;
    pointer-events: none;
  }

  @keyframes reveal {
    from {
      opacity: 1;
    }

    to {
      scale: 0.4;
    }
  }
`;
