/** A piece of input or of a file. */
export type Chunk = string | Uint8Array;

/**
 * The input of a console: a Node stream, or any iterable or async iterable of text or bytes.
 * @category Streams
 */
export type Input = (AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>) & {
  /** Whether this is a terminal. */
  isTTY?: boolean;
  /** Turns raw mode on or off. The full screen requires it. */
  setRawMode?(on: boolean): unknown;
  /** Called by {@link ConsoleIO.close}, unless this is the process's own stdin. */
  destroy?(): unknown;
};

/**
 * The output of a console: a Node stream, or any object with a `write` method.
 * @category Streams
 */
export interface Output {
  /** Writes text. If it returns `false`, the console waits for a `drain` event before its next read. */
  write(text: string): unknown;
  /** Adds a listener. The console listens for `drain`, `error`, `close` and `resize`. */
  on?(event: string, listener: (error?: Error) => void): unknown;
  /** Removes a listener. */
  off?(event: string, listener: (error?: Error) => void): unknown;
  /** Whether this is a terminal. */
  isTTY?: boolean;
  /** The height of a terminal. */
  rows?: number;
  /** The width of a terminal. */
  columns?: number;
}

/**
 * The streams and the environment of a {@link ConsoleIO}.
 * @category Streams
 */
export interface ConsoleOptions {
  /** The input. The default is `process.stdin`. */
  input?: Input;
  /** The output. The default is `process.stdout`. */
  output?: Output;
  /** The error stream. The default is `process.stderr`. */
  error?: Output;
  /** The variables `NO_COLOR`, `FORCE_COLOR` and `TERM`. The default is `process.env`. */
  env?: Record<string, string | undefined>;
}
