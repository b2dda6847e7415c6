// Reads and writes the process's own descriptors. For a short exchange that is several times cheaper than their streams.
// A call that fails does nothing, and leaves the rest to the stream, which waits or reports the error.
import { readSync, writevSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { isStdinOpen } from "./sources.ts";

const STDIN = 0;
const STDOUT = 1;

/** Blocks until stdin has filled `target`, has ended or has failed, and returns the number of bytes that it read. */
export function readStdin(target: Uint8Array): number {
  // An open stream may have read ahead.
  if (!isMainThread || isStdinOpen()) return 0;
  let size = 0;
  try {
    for (let read = 1; read > 0 && size < target.length; size += read)
      read = readSync(STDIN, target, size, target.length - size, null);
  } catch {}
  return size;
}

/** Writes as much as stdout takes at once, and returns the number of bytes. */
export function writeStdout(parts: readonly ArrayBufferView[]): number {
  if (!isMainThread || process.stdout.isTTY || isStdoutBusy()) return 0;
  try {
    return writevSync(STDOUT, parts as Uint8Array[]);
  } catch {
    return 0;
  }
}

/** Whether stdout's stream holds bytes that it has yet to write. */
export function isStdoutBusy(): boolean {
  return process.stdout.writableLength > 0;
}

/** Resolves once stdout's stream has written all that it holds, or has failed. */
export function stdoutWritten(): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write("", resolve));
}
