import { DigfieldError, type ErrorCode } from "@digfield/grid";
import { checkMessages, type Messages } from "./messages.ts";

/**
 * What to tell a player about an error.
 * @category Messages
 */
export interface ErrorExplanation {
  /** A sentence in the catalogue's language. */
  text: string;
  /** The error's English message, to show after the text and mark as English. It is `""` if it would add nothing. */
  detail: string;
}

/** For these codes, the catalogue's sentence names the cause. */
const SELF_EXPLANATORY: readonly (ErrorCode | "unknown")[] = ["newer-save", "cannot-fit", "too-crowded"];

/**
 * Explains an error to a player. Errors' messages are in English, so in an English catalogue the text is the message
 * itself. In any other it is the catalogue's sentence for the error's code.
 * @category Messages
 */
export function explainError(error: unknown, messages: Messages): ErrorExplanation {
  const { locale, errors } = checkMessages(messages);
  const message = error instanceof Error ? error.message : error;
  if (typeof message !== "string" || message === "") return { text: errors.unknown, detail: "" };
  if (/^en(-|$)/i.test(locale)) return { text: message, detail: "" };
  const code = error instanceof DigfieldError ? error.code : "unknown";
  return { text: errors[code], detail: SELF_EXPLANATORY.includes(code) ? "" : message };
}
