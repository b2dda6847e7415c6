import { css } from "lit";

/** The styles of the buttons, the switch and the seek bar. */
export const controlStyles = css`
  .toolbox {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
  }

  .tools,
  .coach,
  .moves {
    display: flex;
    gap: 0.25em;
  }

  /* New game is in the middle, and the other buttons appear on either side of it. */
  .game {
    display: grid;
    grid-template-columns: 1fr 1fr 1.35fr 1fr 1fr;
  }

  /* Without New game, Pause takes the middle. */
  [data-no-new] > :first-child {
    grid-column: 3;
  }

  /* A few buttons keep a button's width, in the middle of their row. */
  .aids {
    justify-content: center;

    > :is(button, .switch),
    > .coach:not(:has(:nth-child(2))) {
      max-width: 14em;
    }

    &:not(:has(> :not([hidden]))) {
      display: none;
    }
  }

  .coach {
    flex: 1 1 5.25em;
  }

  .coach:has(:nth-child(2)) {
    flex: 3 1 auto;
  }

  .moves {
    flex: 1;
  }

  /* An idle row stays while it is in use, so that the last step does not take it from under the pointer. */
  [data-idle]:not(:has(.moves :is(:focus, :active))) {
    display: none;
  }

  [data-absent]:not(:focus) {
    visibility: hidden;
  }

  /* A label wraps before its row does, because an extra row would shrink the board on a phone. */
  button,
  .switch {
    flex: 1 1 3.5em;
    min-width: min-content;
    min-height: var(--tool-height);
    padding: 0 1px;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--panel);
    color: inherit;
    font: inherit;
    font-size: var(--tool-font);
    font-weight: 600;
    line-height: 1;
    cursor: pointer;
    touch-action: manipulation;
  }

  button[aria-pressed="true"],
  .switch:has(:checked) {
    border-color: transparent;
    background: var(--text);
    color: var(--page);
  }

  [aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }

  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--page);
  }

  .play .wide {
    flex-basis: 5.75em;
  }

  .game button {
    min-width: 0;
  }

  .steps :is(button, .coach) {
    flex: 0 0 auto;
  }

  .steps button {
    width: clamp(3.5em, 14cqw, 4.5em);
  }

  .steps .wide {
    width: 5.25em;
  }

  .steps .square {
    width: clamp(2.25em, 9cqw, 3em);
  }

  .seek,
  [type="range"] {
    flex: 6 1 3em;
    width: 3em;
    min-width: 0;
    margin: 0;
    font: inherit;
    accent-color: var(--accent);
  }

  .seek {
    position: relative;
    display: flex;
  }

  /* The centre of the slider's thumb stops 8 pixels short of each end. */
  .moment {
    position: absolute;
    top: calc(50% - 16px);
    left: calc(4px + var(--along) * (100% - 16px));
    width: 8px;
    height: 8px;
    background: var(--text);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    pointer-events: none;
  }

  .switch {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.125em;
    user-select: none;
    -webkit-user-select: none;
  }

  .switch input {
    width: 1.75em;
    height: 1em;
    margin: 0;
    border: 1px solid;
    border-radius: 1em;
    background: radial-gradient(closest-side, currentColor 65%, transparent 75%) left / 0.875em 0.875em no-repeat;
    color: inherit;
    font: inherit;
    cursor: inherit;
    appearance: none;
  }

  .switch :checked {
    background-position: right;
  }

  .frame [hidden] {
    display: none;
  }

  /* With large text, the rows wrap. */
  @container game (width < 18em) {
    .tools,
    .coach {
      flex-wrap: wrap;
    }

    .game {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    [data-no-new] > :first-child {
      grid-column: auto;
    }

    .moves {
      flex-basis: 100%;
    }
  }

  :is(button, input, .note):focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  @media (hover: hover) {
    button:hover:not([aria-disabled]) {
      border-color: var(--muted);
    }
  }

  @media (forced-colors: active) {
    .moment {
      background: CanvasText;
    }

    .switch input {
      appearance: auto;
    }

    button[aria-pressed="true"] {
      border: 3px solid Highlight;
    }
  }
`;
