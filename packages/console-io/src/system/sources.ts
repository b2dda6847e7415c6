// Where ConsoleIO's input comes from.
import type { Chunk, Source } from "../reader.ts";
import type { Input } from "../streams.ts";

/** What a console read of stdin and did not use, once stdin has ended and can take nothing back. */
const unread: Chunk[] = [];

/** The chunks of an input. One that was handed in is destroyed at the end, but stdin is only borrowed. */
export function sourceOf(input: Input): Source {
  if (input === process.stdin) return borrowStdin();
  const chunks =
    Symbol.asyncIterator in Object(input)
      ? (input as AsyncIterable<Chunk>)[Symbol.asyncIterator]()
      : (input as Iterable<Chunk>)[Symbol.iterator]();
  return {
    live: false,
    async next() {
      const { done, value } = await chunks.next();
      return done ? undefined : value;
    },
    close: () => input.destroy?.(),
  };
}

/** Stdin flows only while a chunk is awaited. Paused, it lets the process end, and anyone else can read on. */
function borrowStdin(): Source {
  const { stdin } = process;
  let stop: (() => void) | undefined;
  return {
    live: true,
    next: () =>
      new Promise((resolve, reject) => {
        const settle = (chunk?: Chunk, error?: Error): void => {
          stop = undefined;
          stdin.pause().off("data", settle).off("end", settle).off("error", fail);
          // A terminal that has been closed has simply ended.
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
      // A paused stream reads ahead, which holds the process open. Stdin stops that only as it goes from flowing to paused.
      stdin.resume().pause();
    },
  };
}
