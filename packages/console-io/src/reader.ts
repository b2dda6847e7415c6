import { setImmediate } from "node:timers/promises";
import { gather, streamDecoder } from "./decode.ts";
import { failure } from "./failure.ts";
import { CTRL_C, firstKey, isPasting, isUnfinished, type Key } from "./keys.ts";
import { LineBuffer } from "./lines.ts";

export type Chunk = string | Uint8Array;

/** Hands out input a chunk at a time. */
export interface Source {
  /** Whether it is the process's own, where Ctrl-C is a person who wants to stop now. */
  live: boolean;
  next(): Promise<Chunk | undefined>;
  /** Lets go of the input. `unused` is what was taken from it and never asked for. */
  close(unused: Chunk): void;
}

/** How long an escape character waits for the rest of a sequence, before it counts as the Escape key. */
const ESCAPE_MS = 50;

/** The longest that queued input may keep the program from hearing a signal. */
const BREATH_MS = 50;

/** Cuts the chunks of a source into lines, keys or bytes. It touches no stream itself. */
export class Reader {
  /** Whether it was Ctrl-C that ended the keys. */
  interrupted = false;
  private readonly buffer = new LineBuffer();
  private readonly decode = streamDecoder();
  private source: Source | undefined;
  /** The read in progress. Reads queue up behind it, so that none takes another's text. */
  private reading: Promise<unknown> = Promise.resolve();
  /** The chunk that is awaited. It outlasts a wait that is cut short. */
  private arriving: Promise<Chunk | undefined> | undefined;
  /** What a read of bytes left of its last chunk. It comes before any other chunk. */
  private spare: Uint8Array | undefined;
  private ended = false;
  private resized = false;
  private wake: (() => void) | undefined;
  private nextBreath = 0;

  /**
   * @param open - Gives the source, once something is first asked for.
   * @param ready - Waits until reading may go on, and says whether it should.
   */
  constructor(
    private readonly open: () => Source,
    private readonly ready: () => Promise<boolean>,
  ) {}

  line(): Promise<string | undefined> {
    return this.inTurn(async () => {
      while (await this.ready()) {
        const line = this.buffer.line();
        if (line !== undefined) return line;
        const chunk = await this.nextChunk();
        if (chunk === undefined) return this.buffer.rest().replace(/\r$/, "") || undefined;
        this.buffer.add(this.decode(chunk));
      }
      return undefined;
    });
  }

  /** All the rest: the text that has been decoded already, and the bytes after it. */
  all(): Promise<[string, Uint8Array]> {
    return this.inTurn(async () => [this.buffer.rest(), await gather("The input", () => this.nextChunk())]);
  }

  /** The next bytes: as many as asked for, unless the input ends first. */
  bytes(count: number): Promise<Uint8Array> {
    return this.inTurn(async () => {
      const parts: Uint8Array[] = [];
      let size = 0;
      while (size < count && (await this.ready())) {
        const chunk = this.buffer.rest() || (await this.nextChunk());
        if (chunk === undefined) break;
        const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
        const wanted = count - size;
        if (bytes.length > wanted) this.spare = bytes.subarray(wanted);
        parts.push(bytes.subarray(0, wanted));
        size += bytes.length;
      }
      return Buffer.concat(parts);
    });
  }

  key(): Promise<Key | undefined> {
    return this.inTurn(async (busy) => {
      if (busy && this.source?.live) await this.skipToInterrupt();
      while (await this.ready()) {
        if (this.resized) {
          this.resized = false;
          return "resize";
        }
        const text = this.buffer.rest();
        const patient = text === "" || isPasting(text);
        const arrived =
          (text === "" || isUnfinished(text)) && (await this.chunkArrives(patient ? undefined : ESCAPE_MS));
        const chunk = arrived ? await this.nextChunk() : undefined;
        if (chunk !== undefined || (this.resized && !arrived)) {
          this.buffer.add(text + this.decode(chunk ?? ""));
          continue;
        }
        if (text === "") break;
        const { key, length } = firstKey(text);
        if (key === "ctrl+c" || key === "ctrl+d") {
          this.ended = true;
          this.interrupted = key === "ctrl+c";
          break;
        }
        this.buffer.add(text.slice(length));
        if (key) return key;
      }
      return undefined;
    });
  }

  /** Makes the next key `resize`, and ends a wait for one. */
  resize(): void {
    this.resized = true;
    this.wake?.();
  }

  close(): void {
    this.ended = true;
    // An input that was handed in may have no next reader, so its lines can still be asked for.
    this.source?.close(this.source.live ? (this.takeSpare() ?? this.buffer.rest()) : "");
  }

  /** Runs a read after those before it. It is told if the program has long been busy with earlier input. */
  private inTurn<T>(read: (busy: boolean) => Promise<T>): Promise<T> {
    const turn = async (): Promise<T> => {
      const busy = performance.now() > this.nextBreath;
      if (busy) {
        await setImmediate();
        this.nextBreath = performance.now() + BREATH_MS;
      }
      return read(busy);
    };
    const result = this.reading.then(turn, turn);
    this.reading = result;
    return result;
  }

  /** Drops the keys that are queued ahead of a Ctrl-C. */
  private async skipToInterrupt(): Promise<void> {
    let text = this.buffer.rest();
    if (text && (await this.chunkArrives(1))) text += this.decode((await this.nextChunk()) ?? "");
    this.buffer.add(text.includes(CTRL_C) ? CTRL_C : text);
  }

  /** Waits for input, and says whether it came. The wait ends at its limit, or with none at a resize. */
  private chunkArrives(limit: number | undefined): Promise<boolean> {
    if (this.spare) return Promise.resolve(true);
    return new Promise((resolve, reject) => {
      if (limit === undefined) this.wake = (): void => resolve(false);
      else setTimeout(resolve, limit, false);
      this.arriving ??= this.pull();
      this.arriving.then(() => resolve(true), reject);
    });
  }

  private takeSpare(): Uint8Array | undefined {
    const { spare } = this;
    this.spare = undefined;
    return spare;
  }

  private nextChunk(): Promise<Chunk | undefined> {
    if (this.spare) return Promise.resolve(this.takeSpare());
    const chunk = this.arriving ?? this.pull();
    this.arriving = undefined;
    return chunk;
  }

  private async pull(): Promise<Chunk | undefined> {
    if (this.ended) return undefined;
    try {
      this.source ??= this.open();
      const chunk = await this.source.next();
      this.ended ||= chunk === undefined;
      return chunk;
    } catch (error) {
      if (this.ended) return undefined;
      throw failure("read the input", error);
    }
  }
}
