// ConsoleIO inside a program that has its own signal handlers, and its own uses for stdin.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";

const LIBRARY = new URL("../../dist/index.js", import.meta.url);

function host(program) {
  const child = spawn(process.execPath, [
    "--input-type=module",
    "--eval",
    `import { ConsoleIO } from "${LIBRARY}"; ${program}`,
  ]);
  let stdout = "";
  child.stdout.on("data", (chunk) => {
    stdout += chunk;
  });
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, stdout }));
  return { child, ended, ready: once(child.stdout, "data") };
}

const SCREEN = `
  const input = Object.assign([], { isTTY: true, setRawMode: (on) => console.log("raw", on) });
  new ConsoleIO({ input, output: { write() {}, isTTY: true }, env: {} }).openScreen();
  setInterval(() => {}, 1000);`;

test("with no handler of the host's, a signal puts the screen back and then kills", async () => {
  const { child, ended, ready } = host(SCREEN);
  await ready;
  child.kill("SIGTERM");
  expect(await ended).toEqual({ status: null, signal: "SIGTERM", stdout: "raw true\nraw false\n" });
});

test.each(["on", "once"])("a host's own slow handler (%s) runs to its end", async (how) => {
  const { child, ended, ready } = host(
    `process.${how}("SIGTERM", () => setTimeout(() => { console.log("tidied"); process.exit(7); }, 50)); ${SCREEN}`,
  );
  await ready;
  child.kill("SIGTERM");
  expect(await ended).toMatchObject({ status: 7, stdout: expect.stringMatching(/tidied\nraw false\n$/) });
});

test.each([true, false])(
  "after close, a second console and the host read on (input ended: %s)",
  async (ends) => {
    const { child, ended } = host(`
    for (const _ of [1, 2]) {
      const io = new ConsoleIO();
      io.print(await io.readLine());
      await io.close();
    }
    ${ends ? "" : 'process.stdin.once("data", (rest) => { console.log(String(rest).trim()); process.stdin.destroy(); }).resume();'}`);
    child.stdin[ends ? "end" : "write"]("a\nb\nc\n");
    expect(await ended).toMatchObject({ status: 0, stdout: ends ? "a\nb\n" : "a\nb\nc\n" });
  },
);

test("readInto does not block while the other side still waits for output", async () => {
  const { child, ended } = host(`
    const [io, reply] = [new ConsoleIO(), Buffer.alloc(2)];
    io.write("a".repeat(1e6));
    await io.readInto(reply);
    await io.writeBytes([Buffer.alloc(1e6, "b"), reply]);
    await io.readInto(reply);
    await io.writeBytes([reply]);`);
  let size = 0;
  child.stdout.on("data", (chunk) => {
    size += chunk.length;
    if (size === 1e6) child.stdin.write("12");
    if (size === 2e6 + 2) child.stdin.end("34");
  });
  expect((await ended).stdout.replace(/a{1000000}b{1000000}/, "")).toBe("1234");
});

test("readInto gets what an earlier console left unread", async () => {
  const { child, ended } = host(`
    const [first, second, bytes] = [new ConsoleIO(), new ConsoleIO(), Buffer.alloc(3)];
    await first.readLine();
    await first.close();
    await second.readInto(bytes);
    await second.writeBytes([bytes]);`);
  child.stdin.end("a\nbcd");
  expect(await ended).toMatchObject({ status: 0, stdout: "bcd" });
});
