import { css } from "lit";

/** The styles of the buttons, the switch and the seek bar. */
export const controlStyles = css`
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
  }

  /* A label wraps before its row does, because an extra row would shrink the board on a phone. */
  button,
  .switch {
    flex: 1 1 min-content;
    min-width: 2em;
    min-height: clamp(2.25em, 7cqh, 3em);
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

  button[title] {
    flex: 0 0 clamp(2em, 9cqw, 2.5em);
  }

  /* A fixed width keeps the Solution button in place when its neighbours change. */
  .coach [aria-pressed] {
    flex: 0 0 5.25em;
  }

  .modes [aria-pressed] {
    flex-basis: 5.75em;
  }

  .modes [aria-pressed] + [aria-pressed] {
    flex-basis: min-content;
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
