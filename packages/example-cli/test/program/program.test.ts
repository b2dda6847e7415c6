import { once } from "node:events";
import { expect, test } from "vitest";
import { inProcess, start } from "../command.ts";

test("with no command it prints the help, or on a terminal a menu", async () => {
  expect(await inProcess("")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Usage: digfield"),
  });
  expect((await inProcess("", "9\n1\n\nquit\n", { isTTY: true })).stdout).toMatch(
    /1 {2}BoneDig[\s\S]*Type the number[\s\S]*Yard: /,
  );
  expect((await inProcess("", "quit\n", { isTTY: true })).status).toBe(0);
});

test("the menu asks before it prints BoneDig's map", async () => {
  const hasMap = async (answer) =>
    (await inProcess("", `1\n${answer}\nquit\n`, { isTTY: true })).stdout.includes("Map of the bones");
  expect([await hasMap(""), await hasMap("n"), await hasMap("Yes")]).toEqual([false, false, true]);
});

test("FORCE_COLOR gives colour in a pipe", async () => {
  expect((await inProcess("truefalse", "quit", { env: { FORCE_COLOR: "1" } })).stdout).toContain(
    "\u001b[47m",
  );
});

test.each([
  ["bonedgi", /Did you mean bonedig/],
  ["bonedig --sede 1", /Did you mean --seed/],
  ["bonedig --size 1.5", /whole number/],
  ["bonedig --size 3", /cannot fit/],
  ["bonedig --size 101", /from 1 to 100/],
  ["bonedig --lines 4,x", /4,3,3,2/],
  ["bonedig extra", /too many arguments/],
  ["analyse board.txt", /Did you mean analyze/],
  ["analyze", /missing required argument/],
  ["review a --jsno", /Did you mean --json/],
  ["simulate chess", /bonedig, truefalse/],
  ["simulate bonedig --rows 5", /--rows is an option of truefalse/],
  ["simulate bonedig --games 0", /--games.* 1 or more/],
  ["simulate truefalse --rows 3", /from 4 to 10/],
  ["truefalse --rows 11", /from 4 to 10/],
  ["truefalse --difficulty \u001b[2J", /\\u001b.*easy, medium, hard/],
])("%j is a usage error, reported in one line", async (args, message) => {
  const { status, stdout, stderr } = await inProcess(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^digfield: .*\n$/);
  expect(stderr).toMatch(message);
});

test.each(["bonedig", "truefalse", "analyze", "review", "simulate"])(
  "%s has --json, and examples",
  async (name) => {
    expect((await inProcess(`${name} --help`)).stdout).toMatch(
      new RegExp(`--json[^]*Examples:\n  digfield ${name} `),
    );
  },
);

test.each(["", "3\n"])("input that ends mid-game (%j) ends the command with status 1", async (input) => {
  expect(await inProcess("bonedig", input)).toMatchObject({
    status: 1,
    stderr: "digfield: The input ended before the game did.\n",
  });
});

test("quit ends the command while its input is still open", async () => {
  const { child, ended } = start("truefalse");
  child.stdout.resume();
  child.stdin.write("quit\n");
  expect(await ended).toEqual({ status: 0, stderr: "" });
});

test("a closed pipe ends the command quietly", async () => {
  const { child, ended } = start("bonedig");
  await once(child.stdout, "data");
  child.stdout.destroy();
  child.stdin.write("help\n".repeat(1000));
  expect(await ended).toEqual({ status: 0, stderr: "" });
});
