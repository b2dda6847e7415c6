import { tmpdir } from "node:os";
import { checkOptions, checkType, checkWhole, mustBe } from "@digfield/common";
import { decodeText } from "@digfield/common/decode";
import { checkSize } from "./decode.ts";
import { codeOf, failure } from "./failure.ts";
import type { Key } from "./keys.ts";
import { Reader } from "./reader.ts";
import {
  ENTER_SCREEN,
  type Frame,
  LEAVE_SCREEN,
  MARK_PASTES,
  overwrite,
  redraw,
  type ScreenSize,
  UNMARK_PASTES,
} from "./screen.ts";
import type { ConsoleOptions, Input, Output } from "./streams.ts";
import { exists, readBytes, replaceFile } from "./system/files.ts";
import { exitOnSignals, guard, raise, signalJob, terminalHasGone } from "./system/signals.ts";
import { sourceOf } from "./system/sources.ts";

const ignore = (): void => undefined;

/** The keys that a terminal would have turned into signals, but for raw mode. */
const SIGNAL_KEYS = new Map<Key | undefined, NodeJS.Signals>([
  ["ctrl+z", "SIGTSTP"],
  ["ctrl+\\", "SIGQUIT"],
]);

/** An open screen. It is off the terminal while the process is stopped, or a host handles a signal. */
interface Screen {
  shown: boolean;
  ordinary: boolean;
  frame?: Frame;
  unguard(): void;
}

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
  private readonly reader = new Reader(
    () => sourceOf(this.input),
    () => this.flush().then(() => !this.broken),
  );
  private screen: Screen | undefined;
  private filesBeingRead = 0;
  private drained: { promise: Promise<void>; resolve(): void } | undefined;
  private broken: { cause: unknown } | undefined;
  private readonly listeners = Object.entries({
    drain: (): void => this.release(),
    error: (cause?: Error): void => this.release({ cause }),
    close: (): void => this.release({ cause: undefined }),
    resize: (): void => this.screen && this.reader.resize(),
  });

  /** Makes a console on the process's own streams, or on those given. Nothing is read until it is asked for. */
  constructor(options: ConsoleOptions = {}) {
    checkOptions(options, ["input", "output", "error", "env"]);
    this.options = options;
    this.output = options.output ?? process.stdout;
    this.error = options.error ?? process.stderr;
    this.env = options.env ?? process.env;
    checkType("The output's write", this.output.write, "function");
    checkType("The error stream's write", this.error.write, "function");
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

  /** Whether the output is a terminal, wherever the input comes from. */
  get toTerminal(): boolean {
    return Boolean(this.output.isTTY);
  }

  /** Whether to use colour: on a terminal that is not `dumb`, or as `FORCE_COLOR` says, but never under `NO_COLOR`. */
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
    return this.reader.interrupted;
  }

  /** Writes text as it is, or bytes to a stream. Pass a user's text through `printable` from `@digfield/grid` first. */
  write(text: string | Uint8Array): void {
    if (!ArrayBuffer.isView(text)) checkType("The text", text, "string");
    if (this.broken || this.output.write(text as string) !== false || !this.output.on || this.drained) return;
    let resolve = ignore;
    const promise = new Promise<void>((done) => {
      resolve = done;
    });
    this.drained = { promise, resolve };
  }

  /** Writes a line. */
  print(line = ""): void {
    this.write(`${String(line)}\n`);
  }

  /** Writes a line to the error stream. */
  printError(line: string): void {
    this.error.write(`${String(line)}\n`);
  }

  /** Shows a line on the error stream in place of the last, if that is a terminal. An empty one clears it. */
  showProgress(line: string): void {
    checkType("The line", line, "string");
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
    return this.reader.line();
  }

  /** Shows a prompt and reads a line. Where no terminal echoes the Return, it ends the prompt's line itself. */
  async ask(prompt: string): Promise<string | undefined> {
    this.write(prompt);
    const line = await this.readLine();
    if (line === undefined || !this.interactive) this.print();
    return line;
  }

  /** The next `count` bytes of the input, up to 32 MB. It gives fewer only once the input has ended. */
  async readExactly(count: number): Promise<Uint8Array> {
    checkWhole("The number of bytes", count, 0);
    checkSize("A read", count);
    return this.reader.bytes(count);
  }

  /** All the rest of the input, up to 32 MB. */
  async readAll(): Promise<string> {
    const [text, bytes] = await this.reader.all();
    return text + decodeText(bytes);
  }

  /**
   * Takes over the whole terminal, for {@link ConsoleIO.draw} and {@link ConsoleIO.readKey}. The terminal is put
   * back however the process ends or is stopped. A signal then takes its course: it goes to the program's own
   * handlers if it has any, and the screen comes back if the process lives on. Throws `io-failed` where there is
   * no screen.
   */
  openScreen(
    options: {
      /**
       * Whether the terminal keeps its ordinary manners. Ctrl-Z then suspends the job and Ctrl-Backslash quits it, and a
       * paste comes as the one key `paste`. By default all of those come as keys.
       */
      ordinary?: boolean;
    } = {},
  ): void {
    checkOptions(options, ["ordinary"]);
    if (!this.hasScreen) throw failure("use the full screen", "this is no terminal that can be drawn on");
    if (this.screen) return;
    const unguard = guard({
      leave: () => this.showScreen(false),
      enter: () => {
        this.showScreen(true);
        this.reader.resize();
      },
    });
    this.screen = { shown: false, ordinary: options.ordinary ?? false, unguard };
    this.showScreen(true);
  }

  /** Makes the open screen show these lines, which may hold colours. What does not fit is cut off. */
  draw(lines: readonly string[]): void {
    if (typeof lines?.[Symbol.iterator] !== "function")
      throw mustBe("The lines", "an array of strings", lines);
    if (!this.screen) throw failure("draw", "the screen is not open");
    if (!this.screen.shown) return;
    const frame = { ...this.size, lines: [...lines] };
    this.write(redraw(this.screen.frame, frame));
    this.screen.frame = frame;
  }

  /** The next key, or `undefined` once the input has ended. Ctrl-C and Ctrl-D end it. */
  async readKey(): Promise<Key | undefined> {
    const key = await this.reader.key();
    const signal = this.screen?.ordinary && this.input === process.stdin && SIGNAL_KEYS.get(key);
    if (!signal) return key;
    signalJob(signal);
    return this.readKey();
  }

  /** Puts the terminal back as it was before {@link ConsoleIO.openScreen}. */
  closeScreen(): void {
    this.showScreen(false);
    this.screen?.unguard();
    this.screen = undefined;
  }

  /** Whether there is anything at a path. */
  exists(path: string): boolean {
    return exists(path);
  }

  /** The text of a file in UTF-8 or UTF-16, up to 32 MB. Throws `io-failed` or `limit-exceeded`. */
  async readFile(path: string): Promise<string> {
    return decodeText(await this.readBytes(path ?? ""));
  }

  /** The bytes of a file, or with no path all the rest of the input, up to 32 MB. */
  async readBytes(path?: string): Promise<Uint8Array> {
    if (path === undefined) return Buffer.concat((await this.reader.all()).map((part) => Buffer.from(part)));
    this.filesBeingRead++;
    return readBytes(path).finally(() => this.filesBeingRead--);
  }

  /**
   * Replaces a file atomically: whenever the program is killed or the disk fills up, the file holds all of its old
   * text or all of the new. It keeps its links, owner and permissions. Where only writing in place can keep those,
   * as with a hard link, that is done once a draft is safely on the disk. Throws `io-failed`.
   */
  writeFile(path: string, text: string): void {
    replaceFile(path, text);
  }

  /**
   * Writes a file as {@link ConsoleIO.writeFile} does, but only if it is missing or still holds the text or bytes `last`,
   * and says whether it did. Of two programs that race, one gets `false`. A text that
   * {@link ConsoleIO.readFile} would refuse throws `limit-exceeded`.
   */
  updateFile(path: string, text: string | Uint8Array, last: string | Uint8Array | undefined): boolean {
    if (!ArrayBuffer.isView(text)) checkType("The text", text, "string");
    checkSize(`The text for ${path}`, Buffer.byteLength(text));
    return replaceFile(path, text, (old) =>
      typeof last === "object" ? old.equals(last) : decodeText(old) === last,
    );
  }

  /**
   * From now on Ctrl-C, SIGTERM and SIGHUP run the process's `exit` listeners, and end it with status 130, 143 and
   * 129. A program that has no such listeners does better without this: it then dies by the signal, even when busy.
   */
  exitOnSignals(): void {
    exitOnSignals(() => this.filesBeingRead > 0);
  }

  /**
   * Sets the process's exit status, once the console is closed. If Ctrl-C ended the keys or the terminal has gone,
   * the process dies by that signal instead, so that a shell's loop stops too.
   */
  exit(status: number): void {
    process.exitCode = status;
    if (terminalHasGone()) raise("SIGHUP");
    else if (this.interrupted) signalJob("SIGINT");
  }

  /** Closes the screen, lets go of the input so that the process can end, and waits for the output. */
  async close(): Promise<void> {
    this.closeScreen();
    this.reader.close();
    await this.drained?.promise;
    for (const [event, listener] of this.listeners) this.output.off?.(event, listener);
    await this.flush();
  }

  /** Merely touching `process.stdin` opens it, so that waits until it is needed. */
  private get input(): Input {
    return this.options.input ?? process.stdin;
  }

  private showScreen(shown: boolean): void {
    const { screen } = this;
    if (!screen || screen.shown === shown) return;
    Object.assign(screen, { shown, frame: undefined });
    const pastes = screen.ordinary ? (shown ? MARK_PASTES : UNMARK_PASTES) : "";
    this.write(pastes + (shown ? ENTER_SCREEN : LEAVE_SCREEN));
    if (!(this.input === process.stdin && terminalHasGone())) this.input.setRawMode?.(shown);
  }

  private release(broken?: { cause: unknown }): void {
    this.broken ??= broken;
    this.drained?.resolve();
    this.drained = undefined;
  }
}
