import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProcess, tempPath } from "./command.ts";

const RAW = "a\u001b\u007f\u0085\u009b\u061c\u200f\u2028\u202e\u2066z";
const ACTIVE = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;

test("no control or bidirectional character of a seed, a path or a request is written raw", async () => {
  const [save, other] = [tempPath() + RAW, tempPath() + RAW];
  writeFileSync(other, RAW);
  const play = ["minesweeper", "--seed", RAW, "--save", save];
  const simulate = ["simulate", "bonedig", "--games", "1", "--seed", RAW];
  const outputs = [];
  for (const [args, input] of [
    [play, `${RAW}\n1 1\nnew\n1 1\nquit`],
    [play, `level ${RAW}\nquit`],
    [
      [...play, "--json"],
      `${RAW}\n${JSON.stringify({ do: RAW })}\n${JSON.stringify({ do: "undo", [RAW]: 1 })}`,
    ],
    [simulate],
    [[...simulate, "--json"]],
    [["review", save, other]],
    [["review", save, other, "--json"]],
    [["convert", save, "--to", "save"]],
    [["convert", save, "--to", "text", "--out", other]],
    [["analyze", other]],
    [["bonedig", "--size", RAW]],
    [[RAW]],
  ]) {
    const { stdout, stderr } = await inProcess(args, input);
    outputs.push(stdout + stderr);
  }
  outputs.push(readFileSync(save, "utf8"));
  expect(outputs.filter((text) => ACTIVE.test(text) || !text.includes("\\u009b"))).toEqual([]);
  expect([JSON.parse(outputs[4]).seed, JSON.parse(outputs[7]).seed]).toEqual([RAW, `${RAW}/2`]);
});
