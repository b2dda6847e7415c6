import {
  DigfieldError,
  type ErrorExplanation,
  explainError,
  type Messages,
  readSetting,
  type Setting,
  type SettingValue,
} from "@digfield/play";

/** An error in what a player has entered. Unlike the libraries' errors, its message is in the player's language. */
export class InputError extends DigfieldError {
  constructor(message: string) {
    super("invalid-option", message);
  }
}

/** A message for the player, with any `detail` that must follow it in English. */
export type Notice = Pick<ErrorExplanation, "text"> & Partial<ErrorExplanation>;

export function noticeOf(error: unknown, messages: Messages): Notice {
  return error instanceof InputError ? { text: error.message } : explainError(error, messages);
}

/** Reads a setting from a field or a link. Throws an {@link InputError} that names the setting. */
export function readEntered(setting: Setting, entered: string, messages: Messages): SettingValue {
  const { label, range } = setting;
  try {
    return readSetting(setting, entered, label);
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    const { text, detail } = explainError(error, messages);
    // With no detail, the text is the English error itself. It need not quote an empty field.
    if (!detail) throw new InputError(text.replace(', not ""', ""));
    const words = messages.page.size;
    throw new InputError(range ? words.outOfRange(label, range.least, range.most) : words.invalid(label));
  }
}
