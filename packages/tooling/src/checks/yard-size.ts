import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, temporaryClone } from "../shell.ts";

/** B2: in a fresh copy, changes the one line that holds the yard's size, and plays a game with `npm start`. */
export function yardSize(): void {
  const copy = temporaryClone();
  const file = join(copy, "packages/bonedig/src/options.ts");
  const parts = readFileSync(file, "utf8").split("export const YARD_SIZE = 10;");
  assert.equal(parts.length, 2, "The size must stand once.");
  writeFileSync(file, parts.join("export const YARD_SIZE = 15;"));

  const start = ["npm", "start", "--silent", "--", "bonedig", "--seed", "B2"];
  const opening = run(copy, start, "quit\n");
  assert.match(opening, /Row \(1-15\): /);
  const map = opening
    .split("Map of the bones\n")[1]
    .split("\n")
    .slice(1, 16)
    .map((line) => line.trim().split(/ +/).slice(1));
  assert.deepEqual(
    map.map((row) => row.length),
    new Array(15).fill(15),
  );
  const bones = map.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === "1" ? [[row + 1, column + 1]] : [])),
  );
  assert(
    bones.flat().some((index) => index > 10),
    "The seed must bury a bone outside the first 10 by 10.",
  );

  const game = run(copy, start, [16, 1, ...bones.flat()].join("\n"));
  assert.match(game, /Column \(1-15\): /);
  assert.match(game, /rows 1 to 15 and columns 1 to 15/);
  assert.match(game, /^15( +[.X]){15}$/m);
  assert.match(game, /You won! You found every bone in 12 digs/);
  console.log("B2: with YARD_SIZE = 15, a whole game was played and won");

  const folder = join(copy, "docs");
  const dig = '{"do":"dig","row":0,"column":0}\n';
  const printed = run(folder, [...start, "--json", "--save", "game.json"], dig);
  const lines = printed.trimEnd().split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).view.digs),
    [0, 1],
  );
  assert(existsSync(join(folder, "game.json")), "A path must start from where npm was run.");
  console.log("npm start --silent prints only JSON with --json, and saves where it was run");

  assert.throws(
    () => run(copy, ["npm", "start", "--", "bondig"]),
    ({ message }: Error) => message.includes("unknown command") && !message.includes('"error"'),
    "A mistyped command must get our message, and no report of npm's.",
  );
}
