import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { expectError } from "../../../tooling/test/expect.ts";
import { ConsoleIO } from "../../src/index.ts";

const folder = fs.mkdtempSync(join(tmpdir(), "console-io-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const io = new ConsoleIO({ input: [], output: { write() {} } });
const read = (path) => fs.readFileSync(path, "utf8");
const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

/** A file that holds "old", alone in a folder. */
function oldFile(name = "save") {
  const path = join(fs.mkdtempSync(join(folder, "own-")), name);
  fs.writeFileSync(path, "old");
  return path;
}

test("a write keeps a link and the file's permissions", () => {
  const [file, link] = [join(folder, "private"), join(folder, "link")];
  fs.writeFileSync(file, "old", { mode: 0o600 });
  fs.symlinkSync(file, link);
  io.writeFile(link, "new");
  expect([
    fs.readFileSync(file, "utf8"),
    fs.statSync(file).mode & 0o777,
    fs.lstatSync(link).isSymbolicLink(),
  ]).toEqual(["new", 0o600, true]);
});

test("a disk that fills up mid-write leaves the old file whole, and nothing else", () => {
  const own = fs.mkdtempSync(join(folder, "full-"));
  fs.writeFileSync(join(own, "save"), "old");
  vi.spyOn(fs, "writeFileSync").mockImplementation((descriptor) => {
    fs.writeSync(descriptor, "ne");
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  });
  expectError(() => io.writeFile(join(own, "save"), "new"), "io-failed", /the disk is full/);
  expect([fs.readdirSync(own), fs.readFileSync(join(own, "save"), "utf8")]).toEqual([["save"], "old"]);
});

test("links to a file that is not there yet stay links, and a loop of links is reported", () => {
  const path = (name) => join(folder, name);
  fs.mkdirSync(path("sync"));
  fs.symlinkSync("sync/game.json", path("inner"));
  fs.symlinkSync("inner", path("outer"));
  io.writeFile(path("outer"), "new");
  expect([read(path("sync/game.json")), fs.readlinkSync(path("outer"))]).toEqual(["new", "inner"]);
  fs.symlinkSync("circle", path("circle"));
  expectError(() => io.writeFile(path("circle"), ""), "io-failed", /loop\.$/);
});

test("a hard link gets the new text too, and the longest name is written", () => {
  const path = oldFile("é".repeat(127));
  io.writeFile(path, "new");
  fs.linkSync(path, join(folder, "hard"));
  io.writeFile(path, "newer");
  expect(read(join(folder, "hard"))).toBe("newer");
});

test.runIf(process.getuid?.() === 0)("a file keeps its owner, even where it cannot be changed", () => {
  const path = oldFile();
  fs.chownSync(path, 1234, 5678);
  for (const text of ["renamed", "in place"]) {
    io.writeFile(path, text);
    expect([read(path), fs.statSync(path).uid, fs.statSync(path).gid]).toEqual([text, 1234, 5678]);
    vi.spyOn(fs, "fchownSync").mockImplementation(failing("EPERM"));
  }
});

test("a rename that is refused for a moment is tried again, but not for ever", () => {
  const path = oldFile();
  const rename = vi
    .spyOn(fs, "renameSync")
    .mockImplementationOnce(failing("EPERM"))
    .mockImplementationOnce(failing("EBUSY"));
  io.writeFile(path, "new");
  rename.mockImplementation(failing("EPERM"));
  expectError(() => io.writeFile(path, "newer"), "io-failed", /permission is denied/);
  expect(read(path)).toBe("new");
});

test("an update replaces only the text that it expects, and nothing that could not be read back", () => {
  const path = oldFile();
  expect([io.updateFile(path, "a", undefined), io.updateFile(path, "a", "other"), read(path)]).toEqual([
    false,
    false,
    "old",
  ]);
  expectError(() => io.updateFile(path, "é".repeat(2 ** 24 + 1), "old"), "limit-exceeded", /32 MB/);
  expect([io.updateFile(path, "a", "old"), read(path)]).toEqual([true, "a"]);
  fs.rmSync(path);
  expect([io.updateFile(path, "b", "a"), fs.readdirSync(join(path, ".."))]).toEqual([true, ["save"]]);
});

test("what a killed writer left is cleared away, and a slow one that lost its lock writes nothing", () => {
  const path = oldFile();
  vi.spyOn(fs, "fsyncSync").mockImplementationOnce(() => {
    fs.utimesSync(join(path, "../.save.digfield.tmp"), 0, 0);
    io.writeFile(path, "quick");
  });
  expectError(() => io.writeFile(path, "slow"), "io-failed");
  expect([read(path), fs.readdirSync(join(path, ".."))]).toEqual(["quick", ["save"]]);
});

test("a slow update that lost its lock starts again, and so still replaces only what it expects", () => {
  const path = oldFile();
  const loseLockTo = (text) =>
    vi.spyOn(fs, "fsyncSync").mockImplementationOnce(() => {
      fs.utimesSync(join(path, "../.save.digfield.tmp"), 0, 0);
      io.updateFile(path, text, "old");
    });
  loseLockTo("old");
  expect([io.updateFile(path, "slow", "old"), read(path)]).toEqual([true, "slow"]);
  io.writeFile(path, "old");
  loseLockTo("quick");
  expect([io.updateFile(path, "slow", "old"), read(path)]).toEqual([false, "quick"]);
});
