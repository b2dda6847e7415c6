import { DigfieldError, type EditorSettings } from "@digfield/play";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../game/button.ts";
import type { EditSession } from "./session.ts";

interface Field {
  name: keyof EditorSettings;
  label: string;
  /** What to say of a value that is refused. */
  advice: string;
  read(text: string): unknown;
}

const whole = (text: string): number => (/^\d+$/.test(text) ? Number(text) : Number.NaN);

/** Renders the inputs for the size and the totals. */
export function fields(session: EditSession): TemplateResult {
  const { settings, suggestedMines, messages } = session.editor;
  const { fields: labels, buttons, wholeNumber, lengths } = messages.editor;
  const side = (name: Field["name"], label: string): TemplateResult =>
    input(session, { name, label, advice: wholeNumber(label, 1, 100), read: whole });
  const total = (name: Field["name"], label: string): TemplateResult => {
    const read = (text: string): number | null => (text === "" && name === "mines" ? null : whole(text));
    return input(session, { name, label, advice: wholeNumber(label, 0, 10_000), read });
  };
  if (settings.lines) {
    const read = (text: string): number[] => (text.match(/[^\s,]+/g) ?? []).map(whole);
    const toggle = (): void => session.configure({ touching: !settings.touching });
    return html`<div class="fields" part="fields">
      ${side("rows", labels.size)}${input(session, { name: "lines", label: labels.lines, advice: lengths, read })}
      <label class="switch" part="switch"><input type="checkbox" role="switch" .checked=${live(settings.touching === true)} @change=${toggle}>${labels.touching}</label>
    </div>`;
  }
  const hasTreasures = settings.treasures !== undefined;
  const suggestion =
    settings.mines === null && suggestedMines !== undefined
      ? button({
          label: buttons.takeMines(suggestedMines),
          look: "primary",
          run: () => session.configure({ mines: suggestedMines }),
        })
      : nothing;
  return html`<div class="fields" part="fields">
    ${side("rows", labels.rows)}${side("columns", labels.columns)}
    ${total("mines", hasTreasures ? labels.falseFlags : labels.mines)}
    ${hasTreasures ? total("treasures", labels.treasures) : nothing}${suggestion}
  </div>`;
}

/**
 * Renders one input. Each keystroke is applied to the position as it was when the typing began, so the 1 on the way to
 * 16 rows cuts nothing off. The text is left alone while the player types, and shows the real value afterwards.
 */
function input(session: EditSession, { name, label, advice, read }: Field): TemplateResult {
  const shown = (): string => [session.editor.settings[name] ?? ""].flat().join(" ");
  const isTyping = session.typingIn === name;
  const apply = ({ target }: Event): void => {
    const text = (target as HTMLInputElement).value.trim();
    try {
      session.configure({ [name]: read(text) }, name);
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      session.edit((before) => before, name);
      if (text) session.say(advice);
    }
  };
  const leave = ({ target }: Event): void => {
    (target as HTMLInputElement).value = shown();
    session.endGesture();
  };
  const isMissing = session.editor.settings[name] === null;
  return html`<label class=${name}>${label}<input type="text" autocomplete="off" inputmode=${name === "lines" ? "text" : "numeric"}
    placeholder=${isMissing ? "?" : nothing} ?data-missing=${isMissing} .value=${isTyping ? noChange : live(shown())}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()} @input=${apply} @change=${leave} @blur=${leave}></label>`;
}
