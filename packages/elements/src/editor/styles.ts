import { css } from "lit";

/** The editor's changes to the game's layout: more rows of buttons, the inputs, and a place for a picture. */
export const editorStyles = css`
  .editor {
    --picture: 0em;

    &[data-picture] {
      --picture: 7em;
    }

    .spacer {
      height: calc(min(var(--tall), var(--down) * 5em, max(100cqw / var(--shape), 26em)) + 22em + var(--picture));
    }

    .frame {
      --tool-height: clamp(2.25 * var(--tool-font), 5.5cqh, 3 * var(--tool-font));
      --palette: calc(4 * (var(--tool-height) + 0.25em));
      grid-template:
        "summary" auto
        "counters" auto
        "picture" auto
        "board" minmax(min(13em, var(--tall)), var(--tall))
        "panel" minmax(calc(var(--palette) + 4.25em), 1fr) / minmax(0, 1fr);
    }

    .coach:empty {
      display: none;
    }
  }

  .picture {
    display: none;
    grid-area: picture;
    height: min(var(--picture), 16cqh);
    min-width: 0;
    overflow: auto;
  }

  [data-picture] .picture {
    display: block;
  }

  slot[name="picture"]::slotted(*) {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .fields {
    display: flex;
    grid-area: counters;
    justify-self: center;
    align-items: end;
    gap: 0.25em;
    width: min(100% - 1em, 36em);

    > label:not(.switch) {
      flex: 1 1 0;
      min-width: 0;
      color: var(--muted);
      font-size: 0.75em;
      line-height: 1.2;
    }

    > label.lines:not(.switch) {
      flex-grow: 3;
    }

    > :is(button, .switch) {
      flex: 0 1 7em;
      text-align: center;
    }
  }

  /* Text under 16 pixels would make a phone zoom in. */
  .editor :is([type="text"], select) {
    width: 100%;
    height: 2em;
    padding: 0 0.375em;
    border: 1px solid var(--muted);
    border-radius: 0.375em;
    background: var(--panel);
    color: var(--text);
    font: inherit;
    font-size: max(1em, 16px);

    &[data-missing] {
      border: 2px dashed var(--accent);
    }
  }

  /* Minesweeper's eleven brushes take two rows, so that each is wide enough for a finger. */
  .palette {
    flex-wrap: wrap;

    .wide {
      flex-basis: 22%;
    }

    .square {
      flex-basis: 15%;
    }

    select {
      flex: 1 1 40%;
    }
  }

  @container width (min-width: 44em) {
    .editor .spacer {
      height: max(28em + 1.5 * var(--picture), min((100cqw - 20em) / var(--shape), var(--down) * 5em));
    }
  }

  @container game (min-aspect-ratio: 5 / 4) and (min-width: 32em) {
    .editor .frame {
      grid-template:
        "board summary" auto
        "board counters" auto
        "board picture" auto
        "board panel" minmax(calc(var(--palette) + 3em), 1fr) / minmax(0, var(--wide)) clamp(18.5em, 30cqw, 23em);
      row-gap: 0.375em;
    }

    .fields {
      width: 100%;
    }

    .picture {
      height: 28cqh;
    }
  }
`;
