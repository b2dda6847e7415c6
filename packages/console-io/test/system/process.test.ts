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
