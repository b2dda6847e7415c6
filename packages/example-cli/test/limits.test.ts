import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { digfield, fileOf, inProcess, start } from "./command.ts";

const HEAP = ["--max-old-space-size=256"];
const SLOW = { tags: ["slow"] };
const MB = 2 ** 20;
const board = (rows, columns) => `${".".repeat(columns)}\n`.repeat(rows);
const TOTALS = "false-flags: 1\ntrue-flags: 0\n";
const save = (game, layout, more) =>
  JSON.stringify({ format: `digfield-${game}`, version: 1, layout, moves: [], ...more });

test.each(["bonedig", "truefalse --json", "analyze -"])(
  "an endless line ends %s with status 1",
  SLOW,
  async (args) => {
    const { child, ended } = start(args, HEAP);
    child.stdout.resume();
    const chunk = Buffer.alloc(MB, "1");
    new Readable({
      read() {
        this.push(chunk);
      },
    }).pipe(child.stdin);
    expect(await ended).toEqual({
      status: 1,
      stderr: expect.stringMatching(/^digfield: .*limit of 32 MB\.\n$/),
    });
  },
);

const SMALL_FILES = Object.entries({
  "a yard of 101 by 101": [() => board(101, 101), /limit of 100/],
  "a yard of 101 lines": [() => `lines:${" 1".repeat(101)}\n${board(20, 20)}`, /100 lines/],
  "a small save of a wide field": [() => save("truefalse", [".".repeat(1001)]), /from 1 to 1000/],
  "a small save of a tall yard": [() => save("bonedig", new Array(101).fill("A")), /from 1 to 100/],
  "a small save with a far opening": [
    () => save("truefalse", ["F."], { opening: { row: 1e9, column: 1e9 } }),
    /opening/,
  ],
});

const LARGE_FILES = Object.entries({
  "a file past 32 MB": [() => " ".repeat(32 * MB + 1), /32 MB/],
  "a field too big for the solver": [() => TOTALS + board(1000, 1000), /from 1 to 100, not 1000/],
  "31 MB of rows": [() => TOTALS + board(31_000, 1000), /limit of 1000 rows/],
  "31 MB of spaced rows": [() => TOTALS + `${"1/1 ".repeat(1000)}\n`.repeat(8000), /limit of 1000 rows/],
  "31 MB of short lines": [() => TOTALS + ".\n".repeat(15 * MB), /limit of 1000 rows/],
  "31 MB of prose": [() => `${"ab ".repeat(30_000)}\n`.repeat(350), /no board/],
  "31 MB in one row": [() => TOTALS + board(1, 31 * MB), /100,000 characters/],
  "a save of nested arrays": [
    () => `{"moves":${"[".repeat(1_400_000)}${"]".repeat(1_400_000)}}`,
    /no format/,
  ],
});

/** `JSON.parse` needs many times the size of these, so they get Node's default heap. */
const DENSE_JSON = Object.entries({
  "a save of empty objects": [() => `{"moves":[${"{},".repeat(10 * MB)}{}]}`, /no format/],
  "a save of many names": [
    () =>
      `{${Array.from({ length: 2e6 }, (_, index) => `"k${index}":0`)},"format":"digfield-bonedig","version":1,"moves":[]}`,
    /damaged/,
  ],
});

function expectRefusal({ status, stderr }, message) {
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^digfield: .*\n$/)]);
  expect(stderr).toMatch(message);
}

test.each(SMALL_FILES)("%s is refused in one line", async (_, [contents, message]) => {
  expectRefusal(await inProcess(["analyze", fileOf(contents())]), message);
});

test.each([...SMALL_FILES, ...LARGE_FILES])(
  "%s is refused under a 256 MB heap",
  SLOW,
  (_, [contents, message]) => {
    expectRefusal(digfield(["analyze", fileOf(contents())], "", HEAP), message);
  },
);

test.each(DENSE_JSON)("%s is refused in one line", SLOW, (_, [contents, message]) => {
  expectRefusal(digfield(["analyze", fileOf(contents())]), message);
});

test("a save's size is that of its layout, whatever else it claims", () => {
  const { stdout } = digfield(
    "analyze - --json",
    save("truefalse", ["F."], { rows: 1e9, columns: 1e9 }),
    HEAP,
  );
  expect(JSON.parse(stdout).view).toMatchObject({ rows: 1, columns: 2 });
});

test("the fullest save within the limit loads under a 256 MB heap", SLOW, () => {
  const moves = new Array(690_001).fill({ kind: "mark", position: { row: 0, column: 0 } });
  const { stdout } = digfield("analyze - --json", save("truefalse", ["F."], { moves }), HEAP);
  expect(JSON.parse(stdout).view.cells[0][0].marked).toBe(true);
});
