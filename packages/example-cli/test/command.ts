import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ConsoleIO } from "@digfield/console-io";
import { afterAll } from "vitest";
import { run } from "../src/program/program.ts";

export const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "digfield-cli-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
let files = 0;

// A game that cannot be saved goes to the temporary folder, and the colours must not depend on who runs the tests.
process.env.TMPDIR = folder;
delete process.env.FORCE_COLOR;

/** A path that does not exist yet. */
export const tempPath = () => join(folder, `file-${files++}`);

const words = (args) => (Array.isArray(args) ? args : args.split(" ").filter(Boolean));

/** Runs the built command through pipes. */
export function digfield(args, input = "", node = []) {
  return spawnSync(process.execPath, [...node, BIN, ...words(args)], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 50_000,
  });
}

/** Starts the built command, and returns the child process with a promise of its exit status or signal. */
export function start(args, node = []) {
  const child = spawn(process.execPath, [...node, BIN, ...words(args)]);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  child.stdin.on("error", () => {});
  return {
    child,
    ended: new Promise((resolve) =>
      child.on("close", (status, signal) => resolve({ status: status ?? signal, stderr })),
    ),
  };
}

/** Runs the command in this process, on fake streams. */
export async function inProcess(args, input = "", { isTTY = false, env = {} } = {}) {
  const [out, error] = [[], []];
  const io = new ConsoleIO({
    input: Object.assign([input], { isTTY }),
    output: { write: (text) => out.push(text), isTTY },
    error: { write: (text) => error.push(text) },
    env,
  });
  const result = { status: await run(words(args), io), stdout: out.join(""), stderr: error.join("") };
  // The raw output is not enumerable, so that a test can compare the rest of the result as a whole.
  return Object.defineProperty(result, "bytes", {
    get: () => Buffer.concat(out.map((part) => Buffer.from(part))),
  });
}

/**
 * Runs the command in this process on a fake terminal of 80 by 24. `press` sends raw input, and resolves to the text on
 * the screen once the command has handled all of it. `ended` resolves to the exit status and the output.
 */
export function fullScreen(args, env = {}) {
  const [out, error] = [[], []];
  let [screen, send, idle] = ["", undefined, undefined];
  let waiting = new Promise((resolve) => {
    idle = resolve;
  });
  async function* input() {
    for (;;) {
      yield await new Promise((resolve) => {
        send = resolve;
        idle();
      });
    }
  }
  const io = new ConsoleIO({
    input: Object.assign(input(), { isTTY: true, setRawMode() {} }),
    output: { write: (text) => out.push(text), isTTY: true },
    error: { write: (text) => error.push(text) },
    env: { NO_COLOR: "1", ...env },
  });
  const draw = io.draw.bind(io);
  io.draw = (lines) => {
    screen = lines.map((line) => line.trimEnd()).join("\n");
    draw(lines);
  };
  const ended = run(words(args), io).then((status) => ({
    status,
    stdout: out.join(""),
    stderr: error.join(""),
  }));
  async function press(text = "") {
    await Promise.race([waiting, ended]);
    waiting = new Promise((resolve) => {
      idle = resolve;
    });
    send(text);
    await Promise.race([waiting, ended]);
    return screen;
  }
  return { press, ended };
}

/** What a player types to guess these cells: each number on its own line, counted from 1. */
export const typed = (positions) =>
  positions.map(({ row, column }) => `${row + 1}\n${column + 1}\n`).join("");

/** The answers of a game under `--json` to these requests. */
export async function answers(args, requests) {
  const { stdout } = await inProcess(
    `${args} --json`,
    requests.map((request) => JSON.stringify(request)).join("\n"),
  );
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A new file with these contents. */
export function fileOf(contents) {
  const path = tempPath();
  writeFileSync(path, contents);
  return path;
}
