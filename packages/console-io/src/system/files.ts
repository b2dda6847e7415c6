// How ConsoleIO reads and replaces files.
//
// A new text is drafted in a folder beside the file, and renamed into place. Making that folder is also the lock
// that keeps two writers apart. One that was killed leaves its folder, which the next clears away. One that was
// only slow then finds its draft gone, so it harms nothing: it fails, or if it checks what it replaces, it tries again.
//
// The libraries for this either replace a link to a file that is not there yet, or listen for the process's
// signals, and none checks what it is replacing.
import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { checkSize, gather } from "../decode.ts";
import { codeOf, failure } from "../failure.ts";
import type { Chunk } from "../reader.ts";

/** How long a writer may hold the lock before it counts as dead. */
const LOCK_MS = 2000;
const LOCK_TRIES = 3;

/** Windows refuses a rename for a moment while a virus scanner or an indexer has the file open. */
const BUSY = ["EPERM", "EACCES", "EBUSY"];
const RETRY_MS = [5, 20, 50, 150, 400];

export function exists(path: string): boolean {
  return fs.existsSync(path);
}

export async function readBytes(path: string): Promise<Uint8Array> {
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

/** Replaces a file, provided that it is missing or `mayReplace` accepts its text. Says whether it did. */
export function replaceFile(path: string, text: Chunk, mayReplace?: (old: Buffer) => boolean): boolean {
  for (let tries = 1; ; tries++) {
    try {
      return replaceUnderLock(path, text, mayReplace);
    } catch (error) {
      const lostLock = codeOf(error) === "ENOENT" && fs.existsSync(dirname(path));
      if (!mayReplace || !lostLock || tries === LOCK_TRIES) throw failure(`write ${path}`, error);
    }
  }
}

function replaceUnderLock(path: string, text: Chunk, mayReplace?: (old: Buffer) => boolean): boolean {
  const target = targetOf(path);
  // The name is cut so that it fits wherever the file's own does.
  const lock = join(dirname(target), `.${[...basename(target)].slice(0, 50).join("")}.digfield.tmp`);
  acquire(lock);
  const draft = join(lock, crypto.randomUUID());
  try {
    const old = fs.statSync(target, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error("it is not an ordinary file");
    if (old) fs.accessSync(target, fs.constants.W_OK);
    const canStandIn = writeDraft(draft, text, old);
    if (mayReplace && fs.existsSync(target) && !holds(target, mayReplace)) return false;
    if (canStandIn) rename(draft, target);
    else fs.writeFileSync(target, text);
    return true;
  } finally {
    release(lock, draft);
  }
}

/** Where a path leads through any links, even to a file that is not there yet. */
function targetOf(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
}

function holds(path: string, accepts: (bytes: Buffer) => boolean): boolean {
  try {
    checkSize(path, fs.statSync(path).size);
  } catch {
    return false;
  }
  return accepts(fs.readFileSync(path));
}

/** Writes the draft, and says whether it can take the old file's place with that file's owner and other names. */
function writeDraft(draft: string, text: Chunk, old: fs.Stats | undefined): boolean {
  const descriptor = fs.openSync(draft, "wx");
  try {
    const owned = !old || giveAway(descriptor, old);
    if (old) fs.fchmodSync(descriptor, old.mode);
    fs.writeFileSync(descriptor, text);
    fs.fsyncSync(descriptor);
    return owned && (old?.nlink ?? 1) <= 1;
  } finally {
    fs.closeSync(descriptor);
  }
}

function giveAway(descriptor: number, { uid, gid }: fs.Stats): boolean {
  const own = fs.fstatSync(descriptor);
  try {
    if (own.uid !== uid || own.gid !== gid) fs.fchownSync(descriptor, uid, gid);
    return true;
  } catch {
    return false;
  }
}

function rename(draft: string, target: string, tries = 0): void {
  try {
    fs.renameSync(draft, target);
  } catch (error) {
    if (!BUSY.includes(codeOf(error)) || tries === RETRY_MS.length) throw error;
    sleep(RETRY_MS[tries]);
    rename(draft, target, tries + 1);
  }
}

function acquire(lock: string): void {
  for (;;) {
    try {
      fs.mkdirSync(lock);
      return;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
    const held = fs.lstatSync(lock, { throwIfNoEntry: false });
    // A time in the future is as dead as one long past: the clock was changed.
    if (held && Math.abs(Date.now() - held.mtimeMs) > LOCK_MS)
      fs.rmSync(lock, { recursive: true, force: true });
    else sleep(2);
  }
}

function release(lock: string, draft: string): void {
  try {
    fs.rmSync(draft, { force: true });
    fs.rmdirSync(lock);
  } catch {
    // Another writer has taken the lock over. If not, the next one will.
  }
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
