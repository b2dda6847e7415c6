import { EventEmitter } from "node:events";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { expectError } from "../../tooling/test/expect.ts";
import { ConsoleIO } from "../src/index.ts";

/** A console on a fake terminal. */
function terminal(source = [], env = {}) {
  const [written, modes] = [[], []];
  const input = Object.assign(source, { isTTY: true, setRawMode: (on) => modes.push(on) });
  const output = Object.assign(new EventEmitter(), {
    isTTY: true,
    rows: 3,
    columns: 20,
    write: (text) => written.push(text),
  });
  return { io: new ConsoleIO({ input, output, error: output, env }), output, written, modes };
}

async function keysOf(...chunks) {
  const { io } = terminal(chunks);
  const keys = [];
  for (let key = await io.readKey(); key !== undefined; key = await io.readKey()) keys.push(key);
  return keys;
}

test.each([
  ["\x1b[A\x1b[B\x1bOC\x1b[1;5D", ["up", "down", "right", "left"]],
  ["\x1b[H\x1b[4~\x1b[3;2~\x1b[5~\x1b[6~", ["home", "end", "delete", "pageup", "pagedown"]],
  ["aA?🦴 \t\x7f\r\n\r\x0c", ["a", "A", "?", "🦴", "space", "tab", "backspace", "enter", "enter", "ctrl+l"]],
  ["\x1b[15~\x1bOP\x1b[[A\x00\x9bq", ["q"]],
  ["a\x1b[200~code\x1b[A\r\x1b[201~b\x1a\x1c", ["a", "paste", "b", "ctrl+z", "ctrl+\\"]],
  ["\x1b[200~lost\x03q", ["paste"]],
  ["\x1b\x1b[Aq\x1b", ["escape", "up", "q", "escape"]],
  ["\x1bq\x1b\r\x1b\x1b", ["escape", "q", "escape", "enter", "escape", "escape"]],
])("%j is the keys %j, however it is split", async (text, keys) => {
  expect(await keysOf(text)).toEqual(keys);
  const bytes = [...Buffer.from(text.replace("\r\n", "\r"))].map((byte) => Uint8Array.of(byte));
  expect(await keysOf(...bytes)).toEqual(keys);
});

test("a lone Escape is a key", async () => {
  const input = new PassThrough();
  const { io } = terminal(input);
  input.write("\x1b");
  expect(await io.readKey()).toBe("escape");
  input.write("line\n");
  expect(await io.readLine()).toBe("line");
});

test.each([
  ["a\x03b", true],
  ["a\x04b", false],
])("%j ends the keys", async (text, interrupted) => {
  const { io } = terminal([text, "c"]);
  const keys = [await io.readKey(), await io.readKey(), await io.readKey()];
  expect([keys, io.interrupted]).toEqual([["a", undefined, undefined], interrupted]);
});

test("the text after a key can be read as a line", async () => {
  const { io } = terminal(["y\r\nRex\n"]);
  expect([await io.readKey(), await io.readKey(), await io.readLine()]).toEqual(["y", "enter", "Rex"]);
});

test("a resize ends a wait for a key, and loses none", async () => {
  const input = new PassThrough();
  const { io, output } = terminal(input);
  io.openScreen();
  const waiting = io.readKey();
  setTimeout(() => Object.assign(output, { rows: 9 }).emit("resize"));
  expect([await waiting, io.size]).toEqual(["resize", { rows: 9, columns: 20 }]);
  input.write("x");
  expect(await io.readKey()).toBe("x");
  await io.close();
});

test("a frame writes only the lines that changed and fit, and all after a resize", async () => {
  const { io, output, written } = terminal();
  const drawn = (...lines) => {
    io.draw(lines);
    return [...written.at(-1).matchAll(/(\d);1H.\[2K(\w*)/g)].map(([, row, text]) => row + text);
  };
  io.openScreen();
  expect(drawn("a", "b")).toEqual(["1a", "2b", "3"]);
  expect(drawn("a", "c", "d", "e")).toEqual(["2c", "3d"]);
  expect(drawn("a", "c")).toEqual(["3"]);
  output.columns = 10;
  expect(drawn("a", "c")).toEqual(["1a", "2c", "3"]);
  await io.close();
});

test("closing restores the terminal, and leaves no listener on the process", async () => {
  const listeners = () => ["exit", "SIGTERM"].map((event) => process.listenerCount(event));
  const before = listeners();
  const { io, written, modes } = terminal();
  io.openScreen();
  io.openScreen();
  await io.close();
  expect([modes, listeners()]).toEqual([[true, false], before]);
  expect(written).toEqual([
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h",
    "\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l",
  ]);
});

test("a pipe or a dumb terminal has no screen and no progress line", () => {
  const dumb = terminal([], { TERM: "dumb" });
  const piped = new ConsoleIO({ input: [], output: { write() {} }, error: { write: expect.unreachable } });
  for (const io of [dumb.io, piped]) {
    io.showProgress("half");
    expectError(() => io.openScreen(), "io-failed", /no terminal/);
    expectError(() => io.draw([]), "io-failed", /not open/);
  }
  expect(dumb.written).toEqual([]);
  const { io, written } = terminal();
  io.showProgress("x".repeat(50));
  expect(written).toEqual([`\r${"x".repeat(19)}\x1b[K`]);
});
