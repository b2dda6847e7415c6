import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { Field } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { start, tempPath } from "./command.ts";
import { DIGFIELD, inTerminal, terminal } from "./terminal.ts";

const READY = /q quit/;
const POLLING = { timeout: 20_000 };
const SLOW = { tags: ["slow"] };

test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s kills a command that waits on a named pipe",
  SLOW,
  async (signal) => {
    const pipe = tempPath();
    spawnSync("mkfifo", [pipe]);
    const { child, ended } = start(["analyze", pipe]);
    // Opening it to write waits until the command has opened it to read.
    const writer = await open(pipe, "w");
    child.kill(signal);
    expect(await ended).toEqual({ status: signal, stderr: "" });
    await writer.close();
  },
);

test("Ctrl-C does not wait for the requests that are queued, and the save loads", async () => {
  const path = tempPath();
  const { child, ended } = start(["truefalse", "--json", "--save", path]);
  child.stdin.write('{"do":"mark","row":0,"column":0}\n'.repeat(100_000));
  await once(child.stdout, "data");
  child.stdout.resume();
  child.kill("SIGINT");
  expect(await ended).toEqual({ status: "SIGINT", stderr: "" });
  expect(Field.load(JSON.parse(readFileSync(path, "utf8"))).moves().length).toBeLessThan(500);
});

async function expectRestored(end, status) {
  const crash = `${tempPath()}.cjs`;
  writeFileSync(crash, 'process.on("SIGUSR2", () => { throw new Error("a crash"); });');
  const { press, shows, modes, raw } = terminal("truefalse", {
    env: "ulimit -c 0;",
    node: `--require ${crash}`,
  });
  await shows(READY);
  if (end === "Ctrl-C") press("C-c");
  else process.kill(Number(readFileSync(`${raw}.pid`, "utf8")), end);
  const screen = await shows(`status ${status}, restored`);
  expect([modes(), screen.includes("Error: a crash")]).toEqual(["0 1", end === "SIGUSR2"]);
}

inTerminal.each([
  ["Ctrl-C", 130],
  ["SIGTERM", 143],
])("%s restores the terminal, with status %i", expectRestored);

inTerminal.each([
  ["SIGHUP", 129],
  ["SIGQUIT", 131],
  ["SIGUSR2", 1],
])("%s restores the terminal, with status %i", SLOW, expectRestored);

inTerminal.each([
  ["simulate truefalse --games 1000000", /of 1000000/],
  ["truefalse", READY],
])("Ctrl-C in %s stops a script's loop", SLOW, async (args, running) => {
  const loop = `${tempPath()}.sh`;
  writeFileSync(loop, `for i in 1 2 3; do ${DIGFIELD} ${args}; done`);
  const { press, shows } = terminal("", {
    script: `trap : INT; read go; bash ${loop}; echo "loop ended $?"; sleep 600`,
  });
  await shows(running);
  press("C-c");
  await shows(/loop ended 130/);
});

inTerminal("Ctrl-C on the full screen skips the keys that are queued", SLOW, async () => {
  const path = tempPath();
  const { press, shows } = terminal(`truefalse --save ${path}`);
  await shows(READY);
  press("m".repeat(3000), "C-c");
  await shows(/status 130, restored/);
  expect(JSON.parse(readFileSync(path, "utf8")).moves.length).toBeLessThan(2000);
});

inTerminal("Ctrl-Z suspends the game, and fg resumes it", async () => {
  const { press, shows, modes } = terminal("", { script: "PS1='ready> ' exec bash --norc -i" });
  await shows(/ready>/);
  press(`${DIGFIELD} truefalse`, "Enter");
  await shows(READY);
  press("m", "C-z");
  await shows(/Stopped[\s\S]*ready>/);
  expect(modes()).toBe("0 1");
  press("fg", "Enter");
  await shows(/Row 1, column 1 is marked[\s\S]*q quit/);
  press("m");
  await shows(/no longer marked/);
  expect(modes()).toBe("1 0");
});

inTerminal.each([
  ["truefalse", READY],
  ["bonedig --no-map", /Row \(/],
])(
  "closing the terminal ends %s by SIGHUP, even where the shell does not forward it",
  SLOW,
  async (args, running) => {
    const status = tempPath();
    const { shows, tmux } = terminal("", {
      script: `trap : HUP; read go; ${DIGFIELD} ${args}; echo $? > ${status}`,
    });
    await shows(running);
    tmux("kill-server");
    await expect.poll(() => existsSync(status) && readFileSync(status, "utf8"), POLLING).toBe("129\n");
  },
);
