import { tmpdir } from "node:os";
import { checkInputSize, checkOptions, checkType, checkWhole, mustBe } from "@digfield/common";
import { decodeText } from "@digfield/common/decode";
import { codeOf, failure } from "./failure.ts";
import type { Key } from "./keys.ts";
import { Reader } from "./reader.ts";
import { ENTER_SCREEN, type Frame, LEAVE_SCREEN, overwriteLine, redraw, type ScreenSize } from "./screen.ts";
import type { ConsoleOptions, Input, Output } from "./streams.ts";
import { isStdoutBusy, readStdin, stdoutWritten, writeStdout } from "./system/descriptors.ts";
import { exists, readBytes, replaceFile } from "./system/files.ts";
import { createKeyDecoder } from "./system/keypress.ts";
import { guardScreen, isTerminalClosed, raise, signalJob } from "./system/signals.ts";
import { sourceOf } from "./system/sources.ts";

const ignore = (): void => undefined;

/** The keys that a terminal turns into signals when it is not in raw mode. */
const SIGNAL_KEYS = new Map<Key | undefined, NodeJS.Signals>([
  ["ctrl+z", "SIGTSTP"],
  ["ctrl+\\", "SIGQUIT"],
]);

/** An open full screen. It is hidden while the process is suspended or the program handles a signal. */
interface Screen {
  visible: boolean;
  frame?: Frame;
  removeGuard(): void;
}

/**
 * Handles all the input and output of a console game, and contains no game logic. Pass it your own streams to test a
 * game without a process or a terminal.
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
  private readonly reader = new Reader({
    openSource: () => sourceOf(this.input),
    ready: () => this.flush().then(() => !this.writeFailure),
    createKeyDecoder,
  });
  private screen: Screen | undefined;
  /** Set while the output's buffer is full. */
  private drained: { promise: Promise<void>; resolve(): void } | undefined;
  private writeFailure: { cause: unknown } | undefined;
  private readonly listeners = Object.entries({
    drain: (): void => this.endDrainWait(),
    error: (cause?: Error): void => this.endDrainWait({ cause }),
    close: (): void => this.endDrainWait({ cause: undefined }),
    resize: (): void => this.screen && this.reader.pushKey("resize"),
  });

  /** Creates a console on the given streams, or on those of the process. It reads no input until you ask for some. */
  constructor(options: ConsoleOptions = {}) {
    checkOptions(options, ["input", "output", "error", "env"]);
    this.options = options;
    this.output = options.output ?? process.stdout;
    this.error = options.error ?? process.stderr;
    this.env = options.env ?? process.env;
    checkType("The output's write", this.output.write, "function");
    checkType("The error stream's write", this.error.write, "function");
    for (const [event, listener] of this.listeners) this.output.on?.(event, listener);
    // An error event without a listener crashes the process. These listeners stay after close(), as a write may fail
    // late.
    for (const stream of [this.output, this.error]) {
      stream.off?.("error", ignore);
      stream.on?.("error", ignore);
    }
  }

  /** Whether both the input and the output are a terminal. */
  get interactive(): boolean {
    return Boolean(this.output.isTTY && this.input.isTTY);
  }

  /** Whether the output is a terminal, whatever the input is. */
  get toTerminal(): boolean {
    return Boolean(this.output.isTTY);
  }

  /**
   * Whether to use colour. `NO_COLOR` turns it off. Otherwise `FORCE_COLOR` decides if it is set. The default is colour
   * on any terminal whose `TERM` is not `dumb`.
   */
  get colour(): boolean {
    const { NO_COLOR, FORCE_COLOR, TERM } = this.env;
    if (NO_COLOR) return false;
    if (FORCE_COLOR) return !["0", "false"].includes(FORCE_COLOR);
    return this.toTerminal && TERM !== "dumb";
  }

  /** The system's folder for temporary files. */
  get temporaryFolder(): string {
    return tmpdir();
  }

  /**
   * Whether the output is closed, as after `| head -1`. Writes are then ignored, and reads report the end of the input.
   */
  get outputClosed(): boolean {
    return this.writeFailure !== undefined;
  }

  /** Whether {@link ConsoleIO.openScreen} is available: the console is interactive, and `TERM` is not `dumb`. */
  get hasScreen(): boolean {
    return this.interactive && this.input.setRawMode !== undefined && this.env.TERM !== "dumb";
  }

  /** The size of the terminal, or 24 rows by 80 columns if it is unknown. */
  get size(): ScreenSize {
    return { rows: this.output.rows || 24, columns: this.output.columns || 80 };
  }

  /** Whether {@link ConsoleIO.readKey} has read Ctrl-C. The usual exit status for that is 130. */
  get interrupted(): boolean {
    return this.reader.interrupted;
  }

  /** Writes text or bytes unchanged. Escape untrusted text first, with `printable` from `@digfield/grid`. */
  write(text: string | Uint8Array): void {
    if (!ArrayBuffer.isView(text)) checkType("The text", text, "string");
    if (this.writeFailure || this.output.write(text as string) !== false || !this.output.on || this.drained)
      return;
    let resolve = ignore;
    const promise = new Promise<void>((done) => {
      resolve = done;
    });
    this.drained = { promise, resolve };
  }

  /**
   * Writes the bytes of several arrays as one piece. Unlike with {@link ConsoleIO.write}, you may overwrite them
   * afterwards. They are not copied if stdout has room for them.
   */
  async writeBytes(parts: readonly ArrayBufferView[]): Promise<void> {
    if (!Array.isArray(parts) || !parts.every(ArrayBuffer.isView))
      throw mustBe("The parts", "an array of typed arrays", parts);
    const isStdout = this.output === process.stdout;
    const written = isStdout && !this.writeFailure ? writeStdout(parts) : 0;
    if (written === parts.reduce((total, part) => total + part.byteLength, 0)) return;
    const bytes = parts.map(({ buffer, byteOffset, byteLength }) =>
      Buffer.from(buffer, byteOffset, byteLength),
    );
    this.write(Buffer.concat(bytes).subarray(written));
    if (isStdout) await stdoutWritten();
  }

  /** Writes a line. */
  print(line = ""): void {
    this.write(`${String(line)}\n`);
  }

  /** Writes a line to the error stream. */
  printError(line: string): void {
    this.error.write(`${String(line)}\n`);
  }

  /** Replaces the progress line on the error stream, if that is a terminal. An empty string clears the line. */
  showProgress(line: string): void {
    checkType("The line", line, "string");
    if (!this.error.isTTY || this.env.TERM === "dumb") return;
    this.error.write(overwriteLine(line.slice(0, (this.error.columns || 80) - 1)));
  }

  /**
   * Waits until the output has drained. Rejects with `io-failed` if a write failed, unless the cause is a closed pipe.
   */
  async flush(): Promise<void> {
    await this.drained?.promise;
    const cause = this.writeFailure?.cause;
    if (cause && !["EPIPE", "ECONNRESET"].includes(codeOf(cause))) throw failure("write the output", cause);
  }

  /**
   * Resolves to the next line without its line ending, or to `undefined` at the end of the input. A last line with no
   * newline is returned too. A line longer than 32 MB rejects with `limit-exceeded`.
   */
  readLine(): Promise<string | undefined> {
    return this.reader.line();
  }

  /** Writes a prompt and reads a line. If no terminal echoes the Enter key, it writes the newline itself. */
  async ask(prompt: string): Promise<string | undefined> {
    this.write(prompt);
    const line = await this.readLine();
    if (line === undefined || !this.interactive) this.print();
    return line;
  }

  /** Resolves to the next `count` bytes of the input, up to 32 MB, or to fewer if the input ends first. */
  async readExactly(count: number): Promise<Uint8Array> {
    checkWhole("The number of bytes", count, 0);
    checkInputSize("A read", count);
    return this.reader.bytes(count);
  }

  /**
   * Fills `target` from the input, and resolves to the number of bytes, which is smaller only if the input ends first.
   * It is the quickest read, for a program that does nothing but answer requests: on the default input it may block the
   * thread, timers and signal handlers included. It does not see what other code has buffered in `process.stdin`.
   */
  async readInto(target: Uint8Array): Promise<number> {
    if (!(target instanceof Uint8Array)) throw mustBe("The target", "a Uint8Array", target);
    // The other side may be waiting for the output, which is not written while the thread is blocked.
    if (this.output === process.stdout && isStdoutBusy()) await stdoutWritten();
    const mayBlock = !this.options.input && !this.writeFailure && !this.drained && this.reader.isUnused;
    const size = mayBlock ? readStdin(target) : 0;
    if (size === target.length) return size;
    const rest = await this.reader.bytes(target.length - size);
    target.set(rest, size);
    return size + rest.length;
  }

  /** Resolves to the rest of the input as text, up to 32 MB. */
  async readAll(): Promise<string> {
    const [text, bytes] = await this.reader.all();
    return text + decodeText(bytes);
  }

  /**
   * Switches the terminal to full-screen mode, for {@link ConsoleIO.draw} and {@link ConsoleIO.readKey}. Ctrl-Z still
   * suspends the job and Ctrl-Backslash still quits it. A paste is read as the single key `paste`.
   *
   * The terminal is restored when the process exits, is suspended or receives a signal. The signal then has its usual
   * effect, or runs your own handlers, and the screen returns if the process survives. Throws `io-failed` unless
   * {@link ConsoleIO.hasScreen} is true.
   */
  openScreen(): void {
    if (!this.hasScreen) throw failure("use the full screen", "there is no terminal that supports it");
    if (this.screen) return;
    const removeGuard = guardScreen({
      leave: () => this.showScreen(false),
      enter: () => {
        this.showScreen(true);
        this.reader.pushKey("resize");
      },
    });
    this.screen = { visible: false, removeGuard };
    this.showScreen(true);
  }

  /** Draws these lines on the open screen. They may contain colour codes. Whatever does not fit is clipped. */
  draw(lines: readonly string[]): void {
    if (typeof lines?.[Symbol.iterator] !== "function")
      throw mustBe("The lines", "an array of strings", lines);
    if (!this.screen) throw failure("draw", "the screen is not open");
    if (!this.screen.visible) return;
    const frame = { ...this.size, lines: [...lines] };
    this.write(redraw(this.screen.frame, frame));
    this.screen.frame = frame;
  }

  /** Resolves to the next key, or to `undefined` at the end of the input. Ctrl-C and Ctrl-D end the input. */
  async readKey(): Promise<Key | undefined> {
    const key = await this.reader.key();
    const signal = this.screen && this.input === process.stdin && SIGNAL_KEYS.get(key);
    if (!signal) return key;
    signalJob(signal);
    return this.readKey();
  }

  /** Restores the terminal to its state before {@link ConsoleIO.openScreen}. */
  closeScreen(): void {
    this.showScreen(false);
    this.screen?.removeGuard();
    this.screen = undefined;
  }

  /** Returns whether a file or folder exists at a path. */
  exists(path: string): boolean {
    return exists(path);
  }

  /** Reads up to 32 MB of UTF-8, or of UTF-16 with a byte-order mark. Rejects with `io-failed` or `limit-exceeded`. */
  async readFile(path: string): Promise<string> {
    return decodeText(await this.readBytes(path ?? ""));
  }

  /** Resolves to the bytes of a file, up to 32 MB. Without a path, it reads the rest of the input. */
  async readBytes(path?: string): Promise<Uint8Array> {
    if (path === undefined) return Buffer.concat((await this.reader.all()).map((part) => Buffer.from(part)));
    return readBytes(path);
  }

  /**
   * Replaces a file atomically: if the program is killed or the disk fills up, the file holds either the old text or
   * the new text. Links, owner and permissions are preserved. If a rename cannot preserve them, as with a hard link,
   * the file is overwritten in place after a temporary copy has reached the disk. Throws `io-failed`.
   */
  writeFile(path: string, text: string): void {
    replaceFile(path, text);
  }

  /**
   * Writes a file like {@link ConsoleIO.writeFile}, but only if it does not exist or its contents still equal `last`.
   * Returns whether it wrote the file. If two programs race, one of them gets `false`. Contents larger than 32 MB throw
   * `limit-exceeded`, because they could not be read back.
   */
  updateFile(path: string, text: string | Uint8Array, last: string | Uint8Array | undefined): boolean {
    if (!ArrayBuffer.isView(text)) checkType("The text", text, "string");
    checkInputSize(`The text for ${path}`, Buffer.byteLength(text));
    return replaceFile(path, text, (old) =>
      typeof last === "object" ? old.equals(last) : decodeText(old) === last,
    );
  }

  /**
   * Sets the process's exit status. Call it after {@link ConsoleIO.close}. If Ctrl-C was read or the terminal was
   * closed, it raises SIGINT or SIGHUP instead, so that a calling shell script stops too.
   */
  exit(status: number): void {
    process.exitCode = status;
    if (isTerminalClosed()) raise("SIGHUP");
    else if (this.interrupted) signalJob("SIGINT");
  }

  /** Closes the screen, releases the input so that the process can exit, and waits until the output has drained. */
  async close(): Promise<void> {
    this.closeScreen();
    this.reader.close();
    await this.drained?.promise;
    for (const [event, listener] of this.listeners) this.output.off?.(event, listener);
    await this.flush();
  }

  /** Accessing `process.stdin` opens it, so that is put off until the input is needed. */
  private get input(): Input {
    return this.options.input ?? process.stdin;
  }

  private showScreen(visible: boolean): void {
    const { screen } = this;
    if (!screen || screen.visible === visible) return;
    Object.assign(screen, { visible, frame: undefined });
    this.write(visible ? ENTER_SCREEN : LEAVE_SCREEN);
    if (!(this.input === process.stdin && isTerminalClosed())) this.input.setRawMode?.(visible);
  }

  private endDrainWait(writeFailure?: { cause: unknown }): void {
    this.writeFailure ??= writeFailure;
    this.drained?.resolve();
    this.drained = undefined;
  }
}
