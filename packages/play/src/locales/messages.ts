import { checkMessagesLike } from "@digfield/common";
import { en } from "./en/index.ts";

/**
 * A catalogue of everything that a player reads or hears, as sections of strings and functions. It has the shape of the
 * English one, so a catalogue that lacks a message does not compile.
 * @category Messages
 */
export type Messages = typeof en;

/** The catalogues that have passed the check, which is too slow to repeat at every move. */
const checked = /* @__PURE__ */ new WeakSet<Messages>();

/** Throws unless a value has every message of the English catalogue, each of the same type. */
export function checkMessages(messages: Messages): Messages {
  if (messages !== en && !checked.has(messages)) {
    checkMessagesLike(en, messages);
    checked.add(messages);
  }
  return messages;
}
