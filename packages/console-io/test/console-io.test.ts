import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable, Writable } from "node:stream";
import { afterAll, expect, test } from "vitest";
import { expectError } from "../../tooling/test/expect.ts";
import { ConsoleIO } from "../src/index.ts";

const folder = fs.mkdtempSync(join(tmpdir(), "console-io-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));

function make(input, output = {}) {
  const written = [];
  return {
    io: new ConsoleIO({ input, output: { write: (text) => written.push(text), ...output }, env: {} }),
    written,
  };
}

async function allLines(io) {
  const lines = [];
  for (let line = await io.readLine(); line !== undefined; line = await io.readLine()) lines.push(line);
  return lines;
}

test("lines that arrive all at once are all read, and so is a last one with no newline", async () => {
  const { io } = make(Readable.from([Buffer.from("1\n2\r\n\n3")]));
  expect(await allLines(io)).toEqual(["1", "2", "", "3"]);
  expect(await io.readLine()).toBeUndefined();
});

test("chunks may split a line, its ending or a character", async () => {
  const bytes = [...Buffer.from("é🦴\r\nb\n")].map((byte) => Uint8Array.of(byte));
  expect(await allLines(make(bytes).io)).toEqual(["é🦴", "b"]);
});

test("reads that overlap get their lines in order", async () => {
  const input = new PassThrough();
  const { io } = make(input);
  const reads = Promise.all([io.readLine(), io.readLine(), io.readAll()]);
  input.end("a\nb\nc\nd");
  expect(await reads).toEqual(["a", "b", "c\nd"]);
});

test("ask ends the prompt's line where no terminal does", async () => {
  const piped = make(["4\n"]);
  expect([await piped.io.ask("Row: "), piped.written.join("")]).toEqual(["4", "Row: \n"]);
  const typed = make(Object.assign(["4\n"], { isTTY: true }), { isTTY: true });
  expect([await typed.io.ask("Row: "), typed.written.join("")]).toEqual(["4", "Row: "]);
});

test("an endless line, input or file is refused", async () => {
  function* endless() {
    for (;;) yield "x".repeat(1 << 20);
  }
  const refusal = { code: "limit-exceeded", message: expect.stringContaining("32 MB") };
  await expect(make(endless()).io.readLine()).rejects.toMatchObject(refusal);
  await expect(make(endless()).io.readAll()).rejects.toMatchObject(refusal);
  const path = join(folder, "huge");
  fs.writeFileSync(path, Buffer.alloc(2 ** 25 + 1));
  await expect(make([]).io.readFile(path)).rejects.toMatchObject(refusal);
});

test("a slow reader holds up the next read", async () => {
  const pending = [];
  const output = new Writable({ highWaterMark: 1, write: (_, __, done) => pending.push(done) });
  const io = new ConsoleIO({ input: ["a\n"], output });
  io.print("answer");
  const read = io.readLine();
  expect(await Promise.race([read, new Promise((resolve) => setImmediate(resolve, "waiting"))])).toBe(
    "waiting",
  );
  pending[0]();
  expect(await read).toBe("a");
});

test("a closed pipe ends the input quietly, and any other failure to write is named", async () => {
  const failing = (code) => {
    const output = new Writable({ write: (_, __, done) => done(Object.assign(new Error(code), { code })) });
    const io = new ConsoleIO({ input: ["a\n"], output });
    io.print("hello");
    return io;
  };
  const closed = failing("EPIPE");
  expect([await closed.readLine(), closed.outputClosed]).toEqual([undefined, true]);
  await expect(failing("ENOSPC").flush()).rejects.toThrow("Cannot write the output: the disk is full.");
});

test.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: "1" }, false],
  [true, { TERM: "dumb" }, false],
  [false, { FORCE_COLOR: "1" }, true],
  [true, { FORCE_COLOR: "0" }, false],
  [true, { FORCE_COLOR: "1", NO_COLOR: "1" }, false],
])("colour on a terminal (%s) with %j is %s", (isTTY, env, colour) => {
  expect(new ConsoleIO({ output: { write() {}, isTTY }, env }).colour).toBe(colour);
});

test.each(
  Object.entries({
    "UTF-8": Buffer.from("lines é\n"),
    "UTF-8 with a mark": Buffer.from("\ufefflines é\n"),
    "UTF-16": Buffer.from("\ufefflines é\n", "utf16le"),
    "big-endian UTF-16": Buffer.from("\ufefflines é\n", "utf16le").swap16(),
  }),
)("it reads %s", async (name, bytes) => {
  fs.writeFileSync(join(folder, name), bytes);
  expect(await make([]).io.readFile(join(folder, name))).toBe("lines é\n");
  expect(await make([bytes]).io.readAll()).toBe("lines é\n");
});

test("a file that cannot be read or written is named with its cause", async () => {
  const { io } = make([]);
  await expect(io.readFile(join(folder, "none"))).rejects.toThrow(
    /Cannot read .*none: there is no such file/,
  );
  await expect(io.readFile(folder)).rejects.toThrow(/it is a folder/);
  expectError(() => io.writeFile(join(folder, "none/a"), ""), "io-failed", /no such file or folder/);
  expectError(() => io.writeFile(folder, ""), "io-failed", /not an ordinary file/);
});

test("a wrong call is refused by name", () => {
  const { io } = make([]);
  expectError(() => new ConsoleIO({ output: 7 }), "invalid-option", /output's write must be a function/);
  for (const call of ["write", "showProgress", "draw"])
    expectError(() => io[call](7), "invalid-option", /must be .*, not 7/);
  expectError(() => io.updateFile("a", 7), "invalid-option", /text must be a string/);
});
