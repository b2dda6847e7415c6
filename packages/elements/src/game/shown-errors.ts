import { explainError, type Messages } from "@digfield/play";

/** An error as the player reads it. */
export interface Problem {
  message: string;
  /** The end of the message that is in English whatever the catalogue is, or `""`. */
  englishDetail: string;
}

/** Returns an error in the player's language, after a sentence of introduction if there is one. */
export function problemOf(error: Error, messages: Messages, introduction = ""): Problem {
  const { text, detail } = explainError(error, messages);
  return { message: `${introduction} ${text} ${detail}`.trim(), englishDetail: detail };
}

/** Returns an error that is meant for the page's author, which stays in English. */
export function authorProblem(message: string): Problem {
  return { message, englishDetail: message };
}
