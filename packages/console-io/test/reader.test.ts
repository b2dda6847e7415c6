import { expect, test } from "vitest";
import { ConsoleIO } from "../src/index.ts";

test("bytes come in the lengths asked for, and short only at the end", async () => {
  const io = new ConsoleIO({
    input: [Uint8Array.of(255), Uint8Array.of(254, 0, 10, 13), Uint8Array.of(200)],
  });
  const reads = await Promise.all([2, 0, 1, 5, 1].map((count) => io.readExactly(count)));
  expect(reads.map((bytes) => [...bytes])).toEqual([[255, 254], [], [0], [10, 13, 200], []]);
});

test("lines and bytes can be read in turns", async () => {
  const io = new ConsoleIO({ input: ["one\nabtwo\n", "cdrest"] });
  const bytes = async () => String(Buffer.from(await io.readExactly(2)));
  const read = [await io.readLine(), await bytes(), await io.readLine(), await bytes(), await io.readAll()];
  expect(read).toEqual(["one", "ab", "two", "cd", "rest"]);
});

test("a buffer is filled after the lines before it, and is short only at the end", async () => {
  const io = new ConsoleIO({ input: ["one\nab", "cde"] });
  const target = Buffer.alloc(3);
  const fill = async () => [await io.readInto(target), String(target)];
  expect([await io.readLine(), await fill(), await fill(), await fill()]).toEqual([
    "one",
    [3, "abc"],
    [2, "dec"],
    [0, "dec"],
  ]);
  await expect(io.readInto([0])).rejects.toThrow(/target must be a Uint8Array/);
});

test("arrays that were written as bytes may be overwritten", async () => {
  const written = [];
  const io = new ConsoleIO({ output: { write: (bytes) => written.push(bytes) } });
  const part = Int8Array.of(1, -1, 3);
  await io.writeBytes([part.subarray(1), part]);
  part.fill(0);
  expect(written.map((bytes) => [...bytes])).toEqual([[255, 3, 1, 255, 3]]);
  await expect(io.writeBytes(part)).rejects.toThrow(/parts must be an array of typed arrays/);
});

test.each([-1, 1.5, "2", 2 ** 30])("%j is no count of bytes", async (count) => {
  await expect(new ConsoleIO({ input: [] }).readExactly(count)).rejects.toThrow(/number of bytes|limit/);
});
