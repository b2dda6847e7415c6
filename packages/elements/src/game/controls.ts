import { css } from "lit";

/** How the buttons and the seek bar are painted. */
export const controls = css`
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
  }

  button,
  .switch {
    flex: auto;
    min-height: clamp(2.25em, 7cqh, 3em);
    padding: 0 0.375em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--panel);
    color: inherit;
    font: inherit;
    font-size: clamp(0.8125em, 2.2cqh, 0.875em);
    font-weight: 600;
    white-space: nowrap;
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

  [type="range"] {
    flex: 20 1 3em;
    width: 3em;
    min-width: 0;
    margin: 0;
    font: inherit;
    accent-color: var(--accent);
  }

  /* The switch and the odds share one row, since a second would shrink a phone's board. */
  .modes button {
    flex: 1 1 5em;
    padding: 0 0.125em;
    line-height: 1;
    white-space: normal;
  }

  .switch {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.125em;
    line-height: 1;
    user-select: none;
    -webkit-user-select: none;
  }

  .switch:nth-last-child(2) {
    flex: 1 1 5em;
    flex-direction: row;
    gap: 0.5em;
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
    .switch input {
      appearance: auto;
    }

    button[aria-pressed="true"] {
      border: 3px solid Highlight;
    }
  }
`;
