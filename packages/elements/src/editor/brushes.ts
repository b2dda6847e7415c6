import type { Editor, EditorCell } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../game/button.ts";
import type { EditSession } from "./session.ts";

interface Brush {
  value: EditorCell;
  label: string;
  /** The key that types it, in lower case. */
  key: string;
}

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Returns a game's brushes, apart from True/False's clue. */
export function brushesOf({ game, messages }: Editor): Brush[] {
  const words = messages.editor.brushes;
  const brush = (value: EditorCell, label: string, key: string): Brush => ({ value, label, key });
  const [hidden, flag] = [brush("hidden", words.hidden, "."), brush("flag", words.flag, "f")];
  if (game.name === "minesweeper")
    return [hidden, flag, ...COUNTS.map((count) => brush(count, String(count), String(count)))];
  if (game.name === "truefalse") return [hidden, flag, brush("treasure", words.treasure, "t")];
  if (game.name === "bonedig")
    return [hidden, brush("miss", words.empty, "0"), brush("hit", words.bone, "x")];
  return [
    hidden,
    brush("miss", words.miss, "0"),
    brush("hit", words.hit, "x"),
    brush("sunk", words.sunk, "s"),
  ];
}

/** Renders the palette. */
export function palette(session: EditSession): TemplateResult {
  const { editor } = session;
  const brushButton = ({ value, label, key }: Brush): TemplateResult =>
    button({
      label,
      key: key.toUpperCase(),
      look: typeof value === "number" ? "square" : "wide",
      pressed: session.brush === value,
      run: () => session.choose(value),
    });
  const [falses, trues] = session.pair;
  const clue: Brush = { value: `${falses}/${trues}`, label: `${falses}/${trues}`, key: `${falses} ${trues}` };
  return html`<div class="tools palette" part="palette" role="group" aria-label=${editor.messages.editor.brushes.label}>
    ${brushesOf(editor).map(brushButton)}
    ${editor.game.name === "truefalse" ? [brushButton(clue), countList(session, 0), countList(session, 1)] : nothing}
  </div>`;
}

/** Renders the choice of one of the clue brush's two counts. */
function countList(session: EditSession, index: 0 | 1): TemplateResult {
  const { fields } = session.editor.messages.editor;
  const label = index === 0 ? fields.falseNearby : fields.trueNearby;
  const change = ({ target }: Event): void => {
    session.pair[index] = Number((target as HTMLSelectElement).value);
    session.brush = `${session.pair[0]}/${session.pair[1]}`;
    session.host.redraw();
  };
  return html`<select aria-label=${label} title=${label} @change=${change}>
    ${COUNTS.map((count) => html`<option ?selected=${count === session.pair[index]}>${count}</option>`)}
  </select>`;
}
