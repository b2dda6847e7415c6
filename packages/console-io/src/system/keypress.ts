// Adapts Node's key decoder to the names of `Key`.
import { EventEmitter } from "node:events";
import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import { CTRL_C, ESCAPE, ESCAPE_TIMEOUT_MS, type Key, type KeyDecoder } from "../keys.ts";

/** The keys that have the same name in Node and in `Key`. */
const NAMED_KEYS = /^(up|down|left|right|home|end|pageup|pagedown|enter|space|tab|backspace|delete|escape)$/;

/** Creates a decoder that calls `onKey` for each key. Keys that have no name, such as F5, are ignored. */
export function createKeyDecoder(onKey: (key: Key) => void): KeyDecoder {
  const stream = new EventEmitter();
  const options = { escapeCodeTimeout: ESCAPE_TIMEOUT_MS };
  emitKeypressEvents(stream as NodeJS.ReadableStream, options as unknown as Interface);
  let pasting = false;
  stream.on("keypress", (_, { name = "", sequence = "" }: Keypress) => {
    if (name === "paste-start") pasting = true;
    // Ctrl-C ends a paste whose end marker was lost.
    if (pasting && name !== "paste-end" && !sequence.endsWith(CTRL_C)) return;
    if (pasting) onKey("paste");
    pasting = false;
    // Node reads Escape followed at once by another key as Alt with that key. Here they are two keys.
    const afterEscape = sequence[0] === ESCAPE && (sequence.length === 2 || sequence[1] === ESCAPE);
    if (afterEscape) onKey("escape");
    const key = keyOf(name, afterEscape ? sequence.slice(1) : sequence);
    if (key) onKey(key);
  });
  return (character) => stream.emit("data", character);
}

function keyOf(name: string, sequence: string): Key | undefined {
  if (name === "return") return "enter";
  if (NAMED_KEYS.test(name)) return name;
  if (sequence === "\u001c") return "ctrl+\\";
  if (!/^\p{Cc}/u.test(sequence)) return sequence;
  return /^[a-z]$/.test(name) ? `ctrl+${name}` : undefined;
}
