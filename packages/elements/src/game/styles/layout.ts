import { css } from "lit";

/** The layout of a game. It uses container queries, so it depends on the element's size and never on the window's. */
export const layoutStyles = css`
  /* This fills a host element that has a size. Otherwise it gives the host its width, and the spacer's height. */
  .root:has(.container) {
    --shape: calc((var(--columns) + 0.4) / (var(--rows) + 0.4));
    /* The board's preferred height, and its preferred width in the wide layout. A board that scrolls gets more. */
    --tall: max(100cqw / var(--shape), clamp(0px, (var(--pan-below) * var(--columns) + 14px - 100cqw) * 9999, (var(--rows) + 1) * var(--pan-pitch)));
    --wide: max((100cqh - 1em) * var(--shape), clamp(0px, (var(--pan-below) * var(--rows) + 14px + 1em - 100cqh) * 9999, (var(--columns) + 1) * var(--pan-pitch)));
    position: relative;
    width: 100%;
    height: 100%;
    container: width / inline-size;
    contain-intrinsic-width: max(22em, (var(--columns) + 0.4) * var(--preferred-pitch));
  }

  .spacer {
    height: calc(min(var(--tall), var(--rows) * 5em, max(100cqw / var(--shape), 26em)) + 18.5em);
    max-height: 100%;
  }

  @container width (min-width: 44em) {
    .spacer {
      height: max(26em, min((100cqw - 20em) / var(--shape), var(--rows) * 5em));
    }
  }

  .container {
    position: absolute;
    inset: 0;
    container: game / size;
  }

  .frame {
    --tool-font: clamp(0.8125em, 2.2cqh, 0.875em);
    /* The extra height that the message gets when rows of buttons are hidden. */
    --freed: 0px;
    display: grid;
    grid-template:
      "summary" auto
      "counters" auto
      "board" minmax(6em, var(--tall))
      "tools" auto
      "note" minmax(calc(4em + var(--freed)), 1fr) / minmax(0, 1fr);
    gap: 0.25em;
    height: 100%;
    padding: 0.25em 0;
    overflow: auto;
    border-radius: var(--digfield-radius, 0.75em);
    background: var(--page);
  }

  .counters,
  .toolbox,
  .note {
    justify-self: center;
    width: min(100% - 1em, 36em);
  }

  digfield-board {
    grid-area: board;
    width: 100%;
    height: 100%;
    min-height: 0;
  }

  .summary {
    grid-area: summary;
    margin: 0;
    color: var(--muted);
    font-size: 0.75em;
    line-height: 1.2;
    text-align: center;
  }

  .counters {
    display: flex;
    grid-area: counters;
    flex-wrap: wrap;
    justify-content: space-around;
    column-gap: 0.5em;
    margin: 0;
    text-align: center;
  }

  dt {
    color: var(--muted);
    font-size: 0.75em;
    line-height: 1.2;
  }

  dd {
    margin: 0;
    font-size: 1.25em;
    font-weight: 700;
    line-height: 1.2;
  }

  /* A long value, such as a list of ships, gets a smaller font with the same line height. */
  dd.long {
    font-size: 0.875em;
    line-height: 1.714;
  }

  /* On a phone, six counters form two rows of three, each with its value next to its label. */
  @container game (18em <= width < 32em) or ((width >= 32em) and (height < 24em)) {
    .counters:has(:nth-child(6)) {
      display: grid;
      grid-template-columns: repeat(3, auto);
      justify-content: space-between;

      div {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        column-gap: 0.25em;
      }

      dt {
        font-size: 0.6875em;
      }

      dd {
        font-size: 0.8125em;
      }
    }
  }

  .toolbox {
    display: grid;
    grid-area: tools;
    gap: 0.25em;
  }

  /* A long message scrolls, so that the board never moves under a finger. A shadow shows that there is more. */
  .note {
    display: flex;
    flex-direction: column;
    grid-area: note;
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

  /* While a step is shown, only the coach's buttons stay, and a board that scrolls zooms out. */
  [data-stepping] {
    --freed: calc(2 * (clamp(2.25 * var(--tool-font), 7cqh, 3 * var(--tool-font)) + 0.25em));
    --step-min: 18px;
    --step-max: 26px;

    .tools:not(.coach) {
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
        "note" 5.5em
        "tools" auto / minmax(0, 1fr);
    }

    .counters div {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: center;
      column-gap: 0.25em;
    }

    dd {
      font-size: 0.875em;
    }
  }

  /* In a wide container, the board takes the full height and everything else goes next to it. */
  @container game (min-aspect-ratio: 5 / 4) and (min-width: 32em) {
    .frame {
      grid-template:
        "board summary" auto
        "board counters" auto
        "board tools" auto
        "board note" minmax(3em, 1fr) / minmax(0, var(--wide)) clamp(18.5em, 30cqw, 23em);
      gap: clamp(0.25em, 2cqh, 1.25em) clamp(0.5em, 2cqw, 2em);
      justify-content: center;
      padding: 0.5em;
    }

    .counters,
    .toolbox,
    .note {
      width: 100%;
    }
  }

  @container game (min-aspect-ratio: 5 / 4) and (min-width: 32em) and (min-height: 32em) {
    [data-stepping] .tools:not(.coach) {
      display: flex;
    }

    .counters {
      flex-direction: column;
      padding: 0.25em 1em;
      border: 1px solid var(--line);
      border-radius: 0.75em;
      background: var(--panel);
    }

    .counters div {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      padding: 0.625em 0;
    }

    .counters:has(:nth-child(5)) div {
      padding: 0.125em 0;
    }

    .counters div + div {
      border-top: 1px solid var(--line);
    }

    dt,
    .note p {
      font-size: 0.9375em;
    }

    dd {
      font-size: 1.5em;
    }

    dd.long {
      font-size: 0.9375em;
      line-height: 1.92;
    }
  }
`;
