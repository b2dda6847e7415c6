import { setImmediate, setTimeout } from "node:timers/promises";
import { getBOMEncoding } from "@digfield/common/decode";
import { concatenate } from "./concatenate.ts";
import { failure } from "./failure.ts";
import { CTRL_C, ESCAPE, ESCAPE_TIMEOUT_MS, type Key, type KeyDecoder } from "./keys.ts";
import { LineBuffer } from "./line-buffer.ts";
import type { Chunk } from "./streams.ts";

/** Supplies input one chunk at a time. */
export interface Source {
  /** Whether this is the process's stdin, where Ctrl-C means that a person wants to stop at once. */
  isStdin: boolean;
  /** Resolves to the next chunk, or to `undefined` at the end of the input. */
  next(): Promise<Chunk | undefined>;
  /** Releases the input. `unused` is what was taken from it but never read. */
  close(unused: Chunk): void;
}

/** What a reader needs from its console. */
interface ReaderContext {
  /** Opens the input. It is called at the first read. */
  openSource(): Source;
  /** Waits until the output has drained, and resolves to whether reading should continue. */
  ready(): Promise<boolean>;
  createKeyDecoder(onKey: (key: Key) => void): KeyDecoder;
}

/** Reads of buffered input yield to the event loop this often, so that signals are still handled. */
const YIELD_INTERVAL_MS = 50;

/** Splits the chunks of a source into lines, keys or bytes. It accesses no stream itself. */
export class Reader {
  /** Whether Ctrl-C ended the input. */
  interrupted = false;
  /** Whether it has not been read from or closed yet. */
  isUnused = true;
  private readonly buffer = new LineBuffer();
  /** Keys that have been decoded but not read yet. */
  private readonly keys: Key[] = [];
  private keyDecoder: KeyDecoder | undefined;
  private textDecoder: InstanceType<typeof TextDecoder> | undefined;
  private source: Source | undefined;
  /** The latest read. Each read waits for the one before it, so that overlapping reads get their input in order. */
  private lastRead: Promise<unknown> = Promise.resolve();
  /** A chunk that has been requested from the source. It is kept for the next read if a wait ends early. */
  private pendingChunk: Promise<Chunk | undefined> | undefined;
  /** The bytes that {@link Reader.bytes} did not need from its last chunk. They come before any other chunk. */
  private leftover: Uint8Array | undefined;
  private ended = false;
  private stopWaiting: (() => void) | undefined;
  private nextYield = 0;

  constructor(private readonly context: ReaderContext) {}

  line(): Promise<string | undefined> {
    return this.enqueue(async () => {
      while (await this.context.ready()) {
        const line = this.buffer.takeLine();
        if (line !== undefined) return line;
        const text = await this.nextText();
        if (text === undefined) return this.buffer.takeAll().replace(/\r$/, "") || undefined;
        this.buffer.add(text);
      }
      return undefined;
    });
  }

  /** Resolves to the rest of the input: the text that is already decoded, and the bytes that follow it. */
  all(): Promise<[string, Uint8Array]> {
    return this.enqueue(async () => [this.buffer.takeAll(), await concatenate("The input", this.chunks())]);
  }

  /** Resolves to the next `count` bytes, or to fewer if the input ends first. */
  bytes(count: number): Promise<Uint8Array> {
    return this.enqueue(async () => {
      const parts: Uint8Array[] = [];
      let size = 0;
      while (size < count && (await this.context.ready())) {
        const chunk = this.buffer.takeAll() || (await this.nextChunk());
        if (chunk === undefined) break;
        const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
        const wanted = count - size;
        if (bytes.length > wanted) this.leftover = bytes.subarray(wanted);
        parts.push(bytes.subarray(0, wanted));
        size += bytes.length;
      }
      return Buffer.concat(parts);
    });
  }

  key(): Promise<Key | undefined> {
    return this.enqueue(async (hasYielded) => {
      if (hasYielded && this.source?.isStdin) await this.skipToInterrupt();
      const key = await this.nextKey();
      if (key !== "ctrl+c" && key !== "ctrl+d") return key;
      this.buffer.takeAll();
      this.ended = true;
      this.interrupted = key === "ctrl+c";
      return undefined;
    });
  }

  /** Queues a key, and ends any wait for one. Several resizes in a row are reported once. */
  pushKey(key: Key): void {
    if (key !== "resize" || this.keys.at(-1) !== key) this.keys.push(key);
    this.stopWaiting?.();
  }

  close(): void {
    this.ended = true;
    this.isUnused = false;
    // Only stdin takes unread input back. The buffered lines of any other input can still be read from here.
    this.source?.close(this.source.isStdin ? (this.takeLeftover() ?? this.buffer.takeAll()) : "");
  }

  /** Runs a read after all earlier ones. Its argument says whether the event loop has just had a turn. */
  private enqueue<T>(read: (hasYielded: boolean) => Promise<T>): Promise<T> {
    this.isUnused = false;
    const run = async (): Promise<T> => {
      const mustYield = performance.now() > this.nextYield;
      if (mustYield) {
        await setImmediate();
        this.nextYield = performance.now() + YIELD_INTERVAL_MS;
      }
      return read(mustYield);
    };
    const result = this.lastRead.then(run, run);
    this.lastRead = result;
    return result;
  }

  private async nextKey(): Promise<Key | undefined> {
    this.keyDecoder ??= this.context.createKeyDecoder((key) => this.pushKey(key));
    while (await this.context.ready()) {
      // Decoding stops at the first key, so that the text after it can still be read as a line.
      const text = this.buffer.takeAll();
      let used = 0;
      for (const [character] of text.matchAll(/\r\n|./gsu)) {
        if (this.keys.length > 0) break;
        this.keyDecoder(character === "\r\n" ? "\r" : character);
        used += character.length;
      }
      this.buffer.add(text.slice(used));
      if (this.keys.length > 0) return this.keys.shift();
      if (!(await this.waitForChunk())) continue;
      const next = await this.nextText();
      if (next !== undefined) this.buffer.add(next);
      else if (text.endsWith(ESCAPE)) await setTimeout(ESCAPE_TIMEOUT_MS);
      else break;
    }
    return undefined;
  }

  /** Discards the keys that were typed ahead of a Ctrl-C. */
  private async skipToInterrupt(): Promise<void> {
    let text = this.buffer.takeAll();
    if (text && (await Promise.race([this.waitForChunk(), setTimeout(1, false)])))
      text += (await this.nextText()) ?? "";
    this.buffer.add(text.includes(CTRL_C) ? CTRL_C : text);
  }

  /** Resolves to `true` when the next chunk or the end of the input arrives, or to `false` if a key is queued first. */
  private waitForChunk(): Promise<boolean> {
    if (this.leftover) return Promise.resolve(true);
    return new Promise((resolve, reject) => {
      this.stopWaiting = (): void => resolve(false);
      this.pendingChunk ??= this.pull();
      this.pendingChunk.then(() => resolve(true), reject);
    });
  }

  private async nextText(): Promise<string | undefined> {
    const chunk = await this.nextChunk();
    if (typeof chunk !== "object") return chunk;
    this.textDecoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    return this.textDecoder.decode(chunk, { stream: true });
  }

  private async *chunks(): AsyncIterable<Chunk> {
    for (let chunk = await this.nextChunk(); chunk !== undefined; chunk = await this.nextChunk()) yield chunk;
  }

  private takeLeftover(): Uint8Array | undefined {
    const { leftover } = this;
    this.leftover = undefined;
    return leftover;
  }

  private nextChunk(): Promise<Chunk | undefined> {
    if (this.leftover) return Promise.resolve(this.takeLeftover());
    const chunk = this.pendingChunk ?? this.pull();
    this.pendingChunk = undefined;
    return chunk;
  }

  private async pull(): Promise<Chunk | undefined> {
    if (this.ended) return undefined;
    try {
      this.source ??= this.context.openSource();
      const chunk = await this.source.next();
      this.ended ||= chunk === undefined;
      return chunk;
    } catch (error) {
      if (this.ended) return undefined;
      throw failure("read the input", error);
    }
  }
}
