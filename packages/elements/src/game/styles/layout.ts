import { css } from "lit";

/** The layout of a game. It uses container queries, so it depends on the element's size and never on the window's. */
export const layoutStyles = css`
  /* This fills a host element that has a size. Otherwise it gives the host its width, and the spacer's height. */
  .root:has(.container) {
    --shape: calc((var(--across) + 0.4) / (var(--down) + 0.4));
    /* The board's preferred height, and its preferred width in the wide layout. A board that scrolls gets more. */
    --tall: max(100cqw / var(--shape), clamp(0px, (var(--pan-below) * var(--across) + 14px + 2 * var(--rim) - 100cqw) * 9999, (var(--down) + 1) * var(--pan-pitch)));
    --wide: max((100cqh - 1em) * var(--shape), clamp(0px, (var(--pan-below) * var(--down) + 14px + 2 * var(--rim) + 1em - 100cqh) * 9999, (var(--across) + 1) * var(--pan-pitch)));
    position: relative;
    width: 100%;
    height: 100%;
    container: width / inline-size;
    contain-intrinsic-width: max(22em, (var(--across) + 0.4) * var(--preferred-pitch));
  }

  .spacer {
    height: calc(min(var(--tall), var(--down) * 5em, max(100cqw / var(--shape), 26em)) + 18.5em);
    max-height: 100%;
  }

  @container width (min-width: 44em) {
    .spacer {
      height: max(26em, min((100cqw - 20em) / var(--shape), var(--down) * 5em));
    }
  }

  .container {
    position: absolute;
    inset: 0;
    container: game / size;
  }

  .frame {
    --tool-font: clamp(0.8125em, 2.2cqh, 0.875em);
    --tool-height: clamp(2.25 * var(--tool-font), 7cqh, 3 * var(--tool-font));
    display: grid;
    /* The board's size does not depend on what the panel holds, which always has room for three rows of buttons. */
    grid-template:
      "summary" auto
      "counters" auto
      "board" minmax(6em, var(--tall))
      "panel" minmax(calc(3 * (var(--tool-height) + 0.25em) + 4em), 1fr) / minmax(0, 1fr);
    gap: 0.25em;
    height: 100%;
    padding: 0.25em 0;
    overflow: auto;
    border-radius: var(--digfield-radius, 0.75em);
    background: var(--page);
  }

  .counters,
  .panel {
    justify-self: center;
    width: min(100% - 1em, 36em);
  }

  digfield-board {
    grid-area: board;
    width: 100%;
    height: 100%;
    min-height: 0;
  }

  digfield-board[inert] {
    visibility: hidden;
  }

  .cover {
    position: relative;
    display: grid;
    grid-area: board;
    grid-template-rows: 1fr auto 1fr;
    justify-items: center;
    gap: 0.75em;
    min-height: 0;
    margin: 0 0.5em;
    border: 1px solid var(--line);
    border-radius: 0.75em;
    background: var(--panel);
    visibility: hidden;

    &[data-shown] {
      visibility: inherit;
    }

    strong {
      align-self: end;
      font-size: 1.5em;
    }

    button,
    .shield {
      grid-area: 2 / 1;
      width: 9em;
      height: 3em;
      font-size: 1em;
    }

    .shield {
      visibility: hidden;
    }
  }

  .summary {
    grid-area: summary;
    margin: 0;
    color: var(--muted);
    font-size: 0.75em;
    line-height: 1.2;
    text-align: center;
  }

  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: 0.25em;
    min-height: 0;
  }

  /* This row goes under the message, so that it stays in place when the other rows are hidden. */
  .steps {
    order: 1;
  }

  /* A long message scrolls, so that the board never moves under a finger. A shadow shows that there is more. */
  .note {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.375em;
    overflow-y: auto;
    background:
      linear-gradient(var(--page), var(--page)) bottom / 100% 0.75em no-repeat local,
      linear-gradient(transparent, var(--muted)) bottom / 100% 0.5em no-repeat;
    overflow-wrap: anywhere;
  }

  .note p {
    margin: 0;
    font-size: 0.875em;
  }

  .spoken {
    display: inline-block;
    width: 1px;
    height: 1px;
    /* This takes back one of the two spaces around the hidden sentence. */
    margin-right: -0.3em;
    overflow: hidden;
    white-space: nowrap;
    clip-path: inset(50%);
  }

  /* While a step is shown, only the row of steps stays, and a board that scrolls zooms out. */
  [data-stepping] {
    --step-min: 18px;
    --step-max: 26px;

    .play {
      display: none;
    }

    .note p {
      line-height: 1.2;
    }
  }

  /* With large text, not everything fits. The board and the message keep their size, and the frame scrolls. */
  @container game (width < 18em) {
    .frame {
      grid-template:
        "summary" auto
        "counters" auto
        "board" min(var(--tall), 100cqh)
        "panel" max-content / minmax(0, 1fr);
    }

    /* The steps take their two rows from the message, so that the buttons below do not move. */
    .note {
      flex: 0 0 calc(6em + 2 * var(--tool-height));
      order: -2;
    }

    .steps {
      order: -1;
      min-height: calc(0.25em + 2 * var(--tool-height));
    }

    .steps:not([data-idle]) + .note {
      flex-basis: 5.5em;
    }
  }

  /* In a wide container, the board takes the full height and everything else goes next to it. */
  @container game (min-aspect-ratio: 5 / 4) and (min-width: 32em) {
    .frame {
      grid-template:
        "board summary" auto
        "board counters" auto
        "board panel" minmax(calc(3 * (var(--tool-height) + 0.25em) + 3em), 1fr) / minmax(0, var(--wide)) clamp(18.5em, 30cqw, 23em);
      gap: clamp(0.25em, 2cqh, 1.25em) clamp(0.5em, 2cqw, 2em);
      justify-content: center;
      padding: 0.5em;
    }

    .counters,
    .panel {
      width: 100%;
    }
  }

  @container game (min-aspect-ratio: 5 / 4) and (min-width: 32em) and (min-height: 32em) {
    [data-stepping] .play {
      display: grid;
    }

    .steps {
      order: 0;
    }

    .note {
      margin-top: 0.5em;
      row-gap: 0.75em;
    }

    .note p {
      font-size: 0.9375em;
    }
  }
`;
