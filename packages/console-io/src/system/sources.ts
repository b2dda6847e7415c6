// Adapts ConsoleIO's input to the reader.
import type { Source } from "../reader.ts";
import type { Chunk, Input } from "../streams.ts";

/** Input that a closed console did not use. It is kept here if stdin has ended and so cannot take it back. */
const unread: Chunk[] = [];
let hasOpenedStdin = false;

/** Whether any console has read from stdin's stream. */
export function isStdinOpen(): boolean {
  return hasOpenedStdin;
}

/** Returns a source for an input. Closing the source destroys a caller's stream, but leaves stdin usable. */
export function sourceOf(input: Input): Source {
  if (input === process.stdin) return stdinSource();
  const chunks =
    Symbol.asyncIterator in Object(input)
      ? (input as AsyncIterable<Chunk>)[Symbol.asyncIterator]()
      : (input as Iterable<Chunk>)[Symbol.iterator]();
  return {
    isStdin: false,
    async next() {
      const { done, value } = await chunks.next();
      return done ? undefined : value;
    },
    close: () => input.destroy?.(),
  };
}

/** Stdin flows only while a chunk is awaited. While it is paused, the process can exit and other code can read it. */
function stdinSource(): Source {
  const { stdin } = process;
  hasOpenedStdin = true;
  let stop: (() => void) | undefined;
  return {
    isStdin: true,
    next: () =>
      new Promise((resolve, reject) => {
        const settle = (chunk?: Chunk, error?: Error): void => {
          stop = undefined;
          stdin.pause().off("data", settle).off("end", settle).off("error", fail);
          // A read error on a terminal means that it was closed, which counts as the end of the input.
          if (error && !stdin.isTTY) reject(error);
          else resolve(chunk);
        };
        const fail = (error: Error): void => settle(undefined, error);
        if (unread.length > 0 || !stdin.readable) {
          resolve(unread.shift());
          return;
        }
        stop = settle;
        stdin.on("data", settle).on("end", settle).on("error", fail).resume();
      }),
    close(unused) {
      stop?.();
      if (unused.length > 0) (stdin.readable ? stdin : unread).unshift(unused);
      // A paused stream reads ahead, which keeps the process alive. Stdin stops that only on a change from flowing to
      // paused.
      stdin.resume().pause();
    },
  };
}
