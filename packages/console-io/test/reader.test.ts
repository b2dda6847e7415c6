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

test.each([-1, 1.5, "2", 2 ** 30])("%j is no count of bytes", async (count) => {
  await expect(new ConsoleIO({ input: [] }).readExactly(count)).rejects.toThrow(/number of bytes|limit/);
});
