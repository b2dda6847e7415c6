// Reads files and replaces them atomically, for ConsoleIO.
//
// New contents are written to a temporary file in a folder next to the target, and then renamed into place. Creating
// that folder also acts as a lock between writers. A killed writer leaves its folder behind, and the next writer
// removes it. A writer that was only slow then finds its temporary file gone, so it does no harm: a plain write fails,
// and a conditional write starts again.
//
// The libraries for atomic writes either replace a symbolic link whose target does not exist yet, or install signal
// handlers, and none of them checks the contents that it replaces.

import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { checkInputSize } from "@digfield/common";
import { concatenate } from "../concatenate.ts";
import { codeOf, failure } from "../failure.ts";
import type { Chunk } from "../streams.ts";

/** How long a writer may hold the lock before it is considered stale. */
const LOCK_MS = 2000;
const LOCK_TRIES = 3;

/** Windows refuses a rename for a moment while a virus scanner or an indexer has the file open. */
const BUSY = ["EPERM", "EACCES", "EBUSY"];
const RETRY_MS = [5, 20, 50, 150, 400];

export function exists(path: string): boolean {
  return fs.existsSync(path);
}

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await concatenate(path, fs.createReadStream(path));
  } catch (error) {
    throw failure(`read ${path}`, error);
  }
}

/** Replaces a file, if it does not exist or `mayReplace` accepts its contents. Returns whether it was written. */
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
  const target = resolveLinks(path);
  // The name is truncated so that it stays within the file system's limit.
  const lock = join(dirname(target), `.${[...basename(target)].slice(0, 50).join("")}.digfield.tmp`);
  acquire(lock);
  const temporary = join(lock, crypto.randomUUID());
  try {
    const old = fs.statSync(target, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error("it is not an ordinary file");
    if (old) fs.accessSync(target, fs.constants.W_OK);
    const canRename = writeTemporary(temporary, text, old);
    if (mayReplace && fs.existsSync(target) && !contentsMatch(target, mayReplace)) return false;
    if (canRename) rename(temporary, target);
    else fs.writeFileSync(target, text);
    return true;
  } finally {
    release(lock, temporary);
  }
}

/** Resolves the symbolic links in a path, even if the final target does not exist yet. */
function resolveLinks(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return resolveLinks(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
}

function contentsMatch(path: string, accepts: (bytes: Buffer) => boolean): boolean {
  try {
    checkInputSize(path, fs.statSync(path).size);
  } catch {
    return false;
  }
  return accepts(fs.readFileSync(path));
}

/** Writes the temporary file. Returns whether renaming it would preserve the old file's owner and hard links. */
function writeTemporary(temporary: string, text: Chunk, old: fs.Stats | undefined): boolean {
  const descriptor = fs.openSync(temporary, "wx");
  try {
    const owned = !old || copyOwner(descriptor, old);
    if (old) fs.fchmodSync(descriptor, old.mode);
    fs.writeFileSync(descriptor, text);
    fs.fsyncSync(descriptor);
    return owned && (old?.nlink ?? 1) <= 1;
  } finally {
    fs.closeSync(descriptor);
  }
}

function copyOwner(descriptor: number, { uid, gid }: fs.Stats): boolean {
  const own = fs.fstatSync(descriptor);
  try {
    if (own.uid !== uid || own.gid !== gid) fs.fchownSync(descriptor, uid, gid);
    return true;
  } catch {
    return false;
  }
}

function rename(temporary: string, target: string, tries = 0): void {
  try {
    fs.renameSync(temporary, target);
  } catch (error) {
    if (!BUSY.includes(codeOf(error)) || tries === RETRY_MS.length) throw error;
    sleep(RETRY_MS[tries]);
    rename(temporary, target, tries + 1);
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
    // A time in the future means that the clock was changed, so that lock is stale too.
    if (held && Math.abs(Date.now() - held.mtimeMs) > LOCK_MS)
      fs.rmSync(lock, { recursive: true, force: true });
    else sleep(2);
  }
}

function release(lock: string, temporary: string): void {
  try {
    fs.rmSync(temporary, { force: true });
    fs.rmdirSync(lock);
  } catch {
    // Another writer has taken over the lock, or the next one will remove it.
  }
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
