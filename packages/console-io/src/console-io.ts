import fs from "node:fs";
import { checkOptions } from "@digfield/grid/internal";
import { gather, streamDecoder } from "./decode.ts";
import { codeOf, failure } from "./failure.ts";
import { firstKey, isUnfinished, type Key } from "./keys.ts";
import { LineBuffer } from "./lines.ts";
import { ENTER_SCREEN, type Frame, LEAVE_SCREEN, overwrite, redraw, type ScreenSize } from "./screen.ts";
import type { ConsoleOptions, Input, Output } from "./streams.ts";

type Chunk = string | Uint8Array;

const ignore = (): void => undefined;

/** The exit status for each signal: 128 plus its number, as shells report it. */
const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const exit = (signal: keyof typeof SIGNALS): void => process.exit(SIGNALS[signal]);

/** How long an escape character waits for the rest of a sequence, before it counts as the Escape key. */
const ESCAPE_MS = 50;

/**
 * All the input and output of a console game. It knows no game. Hand it streams, and a test can play
 * the game with no process or terminal.
 *
 * @example
 * ```ts
 * import { ConsoleIO } from "@digfield/console-io";
 *
 * const io = new ConsoleIO({ input: ["Rex\n"] }); // with no options: stdin, stdout and stderr
 * io.print(`Hello, ${await io.ask("Your name: ")}!`);
 * await io.close();
 * ```
 * @category Console
 */
export class ConsoleIO {
  private readonly options: ConsoleOptions;
  private readonly output: Output;
  private readonly error: Output;
  private readonly env: Record<string, string | undefined>;
  private readonly buffer = new LineBuffer();
  private readonly decode = streamDecoder();
  private chunks: AsyncIterator<Chunk> | Iterator<Chunk> | undefined;
  /** The read in progress. Reads queue up behind it, so that none takes another's text. */
  private reading: Promise<unknown> = Promise.resolve();
  /** The chunk that is awaited. It outlasts a wait that a resize cuts short. */
  private arriving: Promise<Chunk | undefined> | undefined;
  private ended = false;
  private screen: { frame?: Frame; resized?: boolean; wake?(): void } | undefined;
  private stopped = false;
  private drained: { promise: Promise<void>; resolve(): void } | undefined;
  private broken: { cause: unknown } | undefined;
  private readonly listeners = Object.entries({
    drain: (): void => this.release(),
    error: (cause?: Error): void => this.release({ cause }),
    close: (): void => this.release({ cause: undefined }),
    resize: (): void => {
      if (this.screen) Object.assign(this.screen, { resized: true }).wake?.();
    },
  });
  private readonly restore = (): void => this.closeScreen();

  /** Makes a console on the process's own streams, or on those given. Nothing is read until it is asked for. */
  constructor(options: ConsoleOptions = {}) {
    checkOptions(options, ["input", "output", "error", "env"]);
    this.options = options;
    this.output = options.output ?? process.stdout;
    this.error = options.error ?? process.stderr;
    this.env = options.env ?? process.env;
    for (const [event, listener] of this.listeners) this.output.on?.(event, listener);
    // An error event with no listener is a crash. These outlive the console, since a last write may fail late.
    for (const stream of [this.output, this.error]) {
      stream.off?.("error", ignore);
      stream.on?.("error", ignore);
    }
  }

  /** Whether a person is at a terminal: both input and output are one. */
  get interactive(): boolean {
    return Boolean(this.output.isTTY && this.input.isTTY);
  }

  /** Whether to use colour: only on a terminal, and never under `NO_COLOR` or `TERM=dumb`. */
  get colour(): boolean {
    return Boolean(this.output.isTTY) && !this.env.NO_COLOR && this.env.TERM !== "dumb";
  }

  /** Whether the output has gone, as after `| head -1`. Writes then do nothing, and reads find the input ended. */
  get outputClosed(): boolean {
    return this.broken !== undefined;
  }

  /** Whether {@link ConsoleIO.openScreen} can work: a person is at a terminal, and `TERM` is not `dumb`. */
  get hasScreen(): boolean {
    return this.interactive && this.input.setRawMode !== undefined && this.env.TERM !== "dumb";
  }

  /** The size of the terminal, or 24 by 80 where that is not known. */
  get size(): ScreenSize {
    return { rows: this.output.rows || 24, columns: this.output.columns || 80 };
  }

  /** Whether it was Ctrl-C that ended the keys. The usual exit status for that is 130. */
  get interrupted(): boolean {
    return this.stopped;
  }

  /** Writes text as it is. Pass a user's text through `printable` from `@digfield/grid` first. */
  write(text: string): void {
    if (this.broken || this.output.write(text) !== false || !this.output.on || this.drained) return;
    let resolve = ignore;
    const promise = new Promise<void>((done) => {
      resolve = done;
    });
    this.drained = { promise, resolve };
  }

  /** Writes a line. */
  print(line = ""): void {
    this.write(`${line}\n`);
  }

  /** Writes a line to the error stream. */
  printError(line: string): void {
    this.error.write(`${line}\n`);
  }

  /** Shows a line on the error stream in place of the last, if that is a terminal. An empty one clears it. */
  showProgress(line: string): void {
    if (!this.error.isTTY || this.env.TERM === "dumb") return;
    this.error.write(overwrite(line.slice(0, (this.error.columns || 80) - 1)));
  }

  /** Waits for a slow reader to catch up. Throws `io-failed` if writing failed, unless the reader just left. */
  async flush(): Promise<void> {
    await this.drained?.promise;
    const cause = this.broken?.cause;
    if (cause && !["EPIPE", "ECONNRESET"].includes(codeOf(cause))) throw failure("write the output", cause);
  }

  /**
   * The next line without its ending, or `undefined` once the input has ended. No line is ever dropped,
   * not even a last one with no newline. A line past 32 MB throws `limit-exceeded`.
   */
  readLine(): Promise<string | undefined> {
    return this.inTurn(async () => {
      await this.flush();
      while (!this.broken) {
        const line = this.buffer.line();
        if (line !== undefined) return line;
        const chunk = await this.nextChunk();
        if (chunk === undefined) return this.buffer.rest().replace(/\r$/, "") || undefined;
        this.buffer.add(this.decode(chunk));
      }
      return undefined;
    });
  }

  /** Shows a prompt and reads a line. Where no terminal echoes the Return, it ends the prompt's line itself. */
  async ask(prompt: string): Promise<string | undefined> {
    this.write(prompt);
    const line = await this.readLine();
    if (line === undefined || !this.interactive) this.print();
    return line;
  }

  /** All the rest of the input, up to 32 MB. */
  readAll(): Promise<string> {
    return this.inTurn(async () => this.buffer.rest() + (await gather("The input", () => this.nextChunk())));
  }

  /**
   * Takes over the whole terminal, for {@link ConsoleIO.draw} and {@link ConsoleIO.readKey}. The terminal is put
   * back however the process ends, crashes and signals included. Throws `io-failed` where there is no screen.
   */
  openScreen(): void {
    if (!this.hasScreen) throw failure("use the full screen", "this is no terminal that can be drawn on");
    if (this.screen) return;
    this.screen = {};
    process.on("exit", this.restore);
    for (const signal in SIGNALS) process.on(signal, exit);
    this.input.setRawMode?.(true);
    this.write(ENTER_SCREEN);
  }

  /** Makes the open screen show these lines, which may hold colours. What does not fit is cut off. */
  draw(lines: readonly string[]): void {
    if (!this.screen) throw failure("draw", "the screen is not open");
    const frame = { ...this.size, lines: [...lines] };
    this.write(redraw(this.screen.frame, frame));
    this.screen.frame = frame;
  }

  /** The next key, or `undefined` once the input has ended. Ctrl-C and Ctrl-D end it. */
  readKey(): Promise<Key | undefined> {
    return this.inTurn(async () => {
      await this.flush();
      while (!this.broken) {
        if (this.screen?.resized) {
          this.screen.resized = false;
          return "resize";
        }
        const text = this.buffer.rest();
        const arrived = (text === "" || isUnfinished(text)) && (await this.chunkArrives(text !== ""));
        const chunk = arrived ? await this.nextChunk() : undefined;
        if (chunk !== undefined || (text === "" && !arrived)) {
          this.buffer.add(text + this.decode(chunk ?? ""));
          continue;
        }
        if (text === "") break;
        const { key, length } = firstKey(text);
        if (key === "ctrl+c" || key === "ctrl+d") {
          this.ended = true;
          this.stopped = key === "ctrl+c";
          break;
        }
        this.buffer.add(text.slice(length));
        if (key) return key;
      }
      return undefined;
    });
  }

  /** Puts the terminal back as it was before {@link ConsoleIO.openScreen}. */
  closeScreen(): void {
    if (!this.screen) return;
    this.screen = undefined;
    process.off("exit", this.restore);
    for (const signal in SIGNALS) process.off(signal, exit);
    this.write(LEAVE_SCREEN);
    this.input.setRawMode?.(false);
  }

  /** Whether there is anything at a path. */
  exists(path: string): boolean {
    return fs.existsSync(path);
  }

  /** The text of a file in UTF-8 or UTF-16, up to 32 MB. Throws `io-failed` or `limit-exceeded`. */
  async readFile(path: string): Promise<string> {
    let stream: fs.ReadStream | undefined;
    try {
      stream = fs.createReadStream(path);
      const chunks = stream[Symbol.asyncIterator]();
      return await gather(path, async () => (await chunks.next()).value);
    } catch (error) {
      throw failure(`read ${path}`, error);
    } finally {
      stream?.destroy();
    }
  }

  /**
   * Replaces a file atomically: whenever the program is killed or the disk fills up, the file holds all of
   * its old text or all of the new. Throws `io-failed`.
   */
  writeFile(path: string, text: string): void {
    let draft: string | undefined;
    try {
      // A link stays a link, a file keeps its permissions, and a read-only file is not replaced.
      const old = fs.statSync(path, { throwIfNoEntry: false });
      if (old && !old.isFile()) throw new Error("it is not an ordinary file");
      const target = old ? fs.realpathSync(path) : path;
      if (old) fs.accessSync(target, fs.constants.W_OK);
      const name = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
      const descriptor = fs.openSync(name, "wx");
      draft = name;
      try {
        if (old) fs.fchmodSync(descriptor, old.mode);
        fs.writeFileSync(descriptor, text);
        fs.fsyncSync(descriptor);
      } finally {
        fs.closeSync(descriptor);
      }
      fs.renameSync(draft, target);
    } catch (error) {
      if (draft) fs.rmSync(draft, { force: true });
      throw failure(`write ${path}`, error);
    }
  }

  /** From now on Ctrl-C, SIGTERM and SIGHUP end the process with status 130, 143 and 129. */
  exitOnSignals(): void {
    for (const signal in SIGNALS) process.on(signal, exit);
  }

  /** Closes the screen, lets go of the input so that the process can end, and waits for the output. */
  async close(): Promise<void> {
    this.closeScreen();
    this.ended = true;
    if (this.chunks) this.input.destroy?.();
    await this.drained?.promise;
    for (const [event, listener] of this.listeners) this.output.off?.(event, listener);
    await this.flush();
  }

  /** Merely touching `process.stdin` opens it, so that waits until it is needed. */
  private get input(): Input {
    return this.options.input ?? process.stdin;
  }

  private inTurn<T>(read: () => Promise<T>): Promise<T> {
    const result = this.reading.then(read, read);
    this.reading = result;
    return result;
  }

  /** Waits for input, and says whether it came. A resize ends the wait, and `briefly` ends it soon. */
  private chunkArrives(briefly: boolean): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (briefly) setTimeout(resolve, ESCAPE_MS, false);
      else if (this.screen) this.screen.wake = (): void => resolve(false);
      this.arriving ??= this.pull();
      this.arriving.then(() => resolve(true), reject);
    });
  }

  private nextChunk(): Promise<Chunk | undefined> {
    const chunk = this.arriving ?? this.pull();
    this.arriving = undefined;
    return chunk;
  }

  private async pull(): Promise<Chunk | undefined> {
    if (this.ended) return undefined;
    try {
      const { input } = this;
      this.chunks ??=
        Symbol.asyncIterator in Object(input)
          ? (input as AsyncIterable<Chunk>)[Symbol.asyncIterator]()
          : (input as Iterable<Chunk>)[Symbol.iterator]();
      const { done, value } = await this.chunks.next();
      if (done) this.ended = true;
      return done ? undefined : value;
    } catch (error) {
      if (this.ended) return undefined;
      throw failure("read the input", error);
    }
  }

  private release(broken?: { cause: unknown }): void {
    this.broken ??= broken;
    this.drained?.resolve();
    this.drained = undefined;
  }
}
