import { css } from "lit";

/** The styles of the counters, and of a finished game's result. */
export const counterStyles = css`
  /* The counters never wrap to a second row, which would move the board. */
  .counters {
    display: flex;
    grid-area: counters;
    column-gap: 0.5em;
    margin: 0;
    text-align: center;

    div {
      flex: 1 1 0;
    }
  }

  dt {
    color: var(--muted);
    font-size: 0.75em;
    line-height: 1.2;
    white-space: nowrap;
  }

  dd {
    margin: 0;
    font-size: clamp(1em, 5.5cqw, 1.25em);
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }

  /* A long value, such as a list of ships, gets a smaller font in a line of the same height. */
  dd.long {
    font-size: clamp(0.7em, 3.85cqw, 0.875em);
    line-height: 1.714;
    white-space: normal;
  }

  .counters div:has(.long) {
    flex-basis: auto;
  }

  .result {
    text-align: center;

    strong {
      display: block;
      line-height: 1.3;
    }

    &[data-status="won"] strong {
      color: light-dark(#17692f, #7fdc9b);
    }

    &[data-status="lost"] strong {
      color: light-dark(#b3261e, #ff9c94);
    }

    dl {
      display: flex;
      flex-wrap: wrap;
      grid-template-columns: repeat(4, auto);
      justify-content: space-around;
      gap: 0.125em 0.375em;
      margin: 0;
    }

    dt {
      font-size: 0.6875em;
    }

    dd {
      font-size: 0.8125em;
    }
  }

  /* In a small game, the message about a replay's move comes before its figures. */
  .result:not(:has(strong)) {
    order: 1;
  }

  /* The figures form two rows if one is too short for them. */
  @container game (width >= 18em) {
    .result dl:has(> :nth-child(8)) {
      display: grid;
    }
  }

  @container game (min-aspect-ratio: 5 / 4) and (min-width: 32em) {
    .result dl {
      display: grid;
    }
  }

  @container game (width < 18em) {
    .counters {
      flex-direction: column;

      div {
        display: flex;
        align-items: baseline;
        justify-content: space-between;
      }

      dd {
        font-size: 0.875em;
      }
    }
  }

  @container game (min-aspect-ratio: 5 / 4) and (min-width: 32em) and (min-height: 32em) {
    .counters,
    .result {
      padding: 0.25em 1em;
      border: 1px solid var(--line);
      border-radius: 0.75em;
      background: var(--panel);
    }

    .counters {
      flex-direction: column;

      div {
        display: flex;
        flex-basis: auto;
        align-items: baseline;
        justify-content: space-between;
        column-gap: 0.5em;
        padding: 0.5em 0;
      }

      div + div {
        border-top: 1px solid var(--line);
      }

      dt {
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

    .result {
      padding: 0.625em 0.5em;

      &:not(:has(strong)) {
        order: 0;
      }

      strong {
        font-size: 1.25em;
      }

      dl {
        row-gap: 0.5em;
      }

      strong + dl {
        margin-top: 0.5em;
      }

      dt {
        font-size: 0.75em;
      }

      dd {
        font-size: 1em;
      }
    }
  }
`;
