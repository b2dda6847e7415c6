/**
 * Where a console reads from: a Node stream, or any list or generator of text or bytes.
 * @category Streams
 */
export type Input = (AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>) & {
  /** Whether a person is typing at a terminal. */
  isTTY?: boolean;
  /** Turns key-by-key input on or off. Without it there is no full screen. */
  setRawMode?(on: boolean): unknown;
  /** Called by {@link ConsoleIO.close}, unless this is the process's own stdin. */
  destroy?(): unknown;
};

/**
 * Where a console writes to: a Node stream, or any object with a `write` method.
 * @category Streams
 */
export interface Output {
  /** Takes text. Returning `false` asks the console to wait for a `drain` event before it reads on. */
  write(text: string): unknown;
  /** Listens for `drain`, `error`, `close` and `resize`. */
  on?(event: string, listener: (error?: Error) => void): unknown;
  /** Stops listening. */
  off?(event: string, listener: (error?: Error) => void): unknown;
  /** Whether this is a terminal. */
  isTTY?: boolean;
  /** The height of a terminal. */
  rows?: number;
  /** The width of a terminal. */
  columns?: number;
}

/**
 * What a {@link ConsoleIO} works on. Whatever is left out is the process's own.
 * @category Streams
 */
export interface ConsoleOptions {
  /** In place of stdin. */
  input?: Input;
  /** In place of stdout. */
  output?: Output;
  /** In place of stderr. */
  error?: Output;
  /** In place of the environment, of which `NO_COLOR`, `FORCE_COLOR` and `TERM` are read. */
  env?: Record<string, string | undefined>;
}
