import { expect, test } from "vitest";
import { expectError } from "../../tooling/test/expect.ts";
import { formatSvg, GAMES, Match, readFile } from "../src/index.ts";

const textsIn = (svg) =>
  [...svg.matchAll(/<g .*?<\/g>/g)].map(([cell]) => />([^<]+)<\/text>/.exec(cell)?.[1] ?? "");

test.each(GAMES)("a view of $title is drawn with a text for each open cell", ({ name }) => {
  let match = Match.create({ game: name, seed: 2 });
  for (let move = 0; move < 3; move++) match = match.play("reveal", match.hint().position).game;
  expect(textsIn(formatSvg(match.view()))).toEqual(
    match
      .tiles()
      .flat()
      .map(({ open, text }) => (open ? text : "")),
  );
  expect(formatSvg(match.view(), { odds: true })).toBe(formatSvg(match, { odds: match.game.layers[0].name }));
});

test("odds and a step are drawn if asked, and stay text", () => {
  const board = readFile("mines: 1\n1 . .\n1 . .");
  expect(textsIn(formatSvg(board, { odds: "mine" }))).toEqual(["1", "50%", "0%", "1", "50%", "0%"]);
  expect(textsIn(formatSvg(board, { step: 1 }))).toEqual(["1", "", "✓", "1", "", "✓"]);
  expect(formatSvg(readFile(`mines: 1\n${`${". ".repeat(11)}\n`.repeat(11)}`), { odds: true })).toContain(
    ">&lt;1%<",
  );
  expectError(() => formatSvg(board, { step: 2 }), "invalid-option", /from 0 to 1, not 2/);
});

const SUPPOSE = "001... 001.2. 11212. 1.3.2. 12....";
const CASES = ".2.... .4.4.2 ...... .2.4.2 1..... ......";
const boardOf = (mines, rows) => readFile(`mines: ${mines}\n${rows.replaceAll(" ", "\n")}`);

test("a substep draws what is supposed apart from what is known, and its step draws none of it", () => {
  const board = boardOf(6, SUPPOSE);
  const signs = (options) => new Set(textsIn(formatSvg(board, options)).filter((text) => /^[✓✕]/.test(text)));
  expect([signs({ step: 1, substep: 2 }), signs({ step: 1 })]).toEqual([
    new Set(["✕?", "✓?"]),
    new Set(["✓"]),
  ]);
  for (const options of [
    { substep: 1 },
    { step: 0, substep: 1 },
    { step: 1, substep: 0 },
    { step: 1, substep: 99 },
  ])
    expectError(() => formatSvg(board, options), "invalid-option", /step/);
});

test.each([
  ["one-clue-1", 5, "01... 014.3 112.2 .1111 .1000", { step: 1 }],
  ["one-clue-2", 5, "01... 014.3 112.2 .1111 .1000", { step: 2 }],
  ["overlap", 5, "002.. 113.. ..2.. .1... .....", { step: 1 }],
  ["totals", 5, "00001. 11112. ..1... .332.. ......", { step: 1 }],
  ["suppose-1", 6, SUPPOSE, { step: 1, substep: 2 }],
  ["suppose-2", 6, SUPPOSE, { step: 1, substep: 4 }],
  ["suppose-3", 6, SUPPOSE, { step: 1 }],
  ["cases-1", 10, CASES, { step: 1, substep: 4 }],
  ["cases-2", 10, CASES, { step: 1, substep: 7 }],
  ["cases-3", 10, CASES, { step: 1 }],
  ["cases-group", 11, ".3.... .....1 ...4.1 ...... 4..... 2.....", { step: 2, substep: 10 }],
])(
  "the manual's picture %s is of that technique, as it is drawn today",
  async (name, mines, rows, options) => {
    const board = boardOf(mines, rows);
    expect(name).toContain(board.hint().steps[options.step - 1].technique);
    await expect(formatSvg(board, options)).toMatchFileSnapshot(`../../../docs/techniques/${name}.svg`);
  },
);

test("a hex board has hexagons whose neighbours are one cell apart, and a hole is not drawn", () => {
  const svg = formatSvg(readFile("mines: 1\nneighbours: hex\n^ 1 .\n . . ."), { odds: true, step: 1 });
  expect(textsIn(svg)).toEqual(["1", "33%", "33%", "33%", "✓"]);
  expect(svg.match(/<rect/g)).toHaveLength(1);
  for (const [, points] of svg.matchAll(/<polygon points="(.*?)"/g))
    expect(points.split(" ")).toHaveLength(6);
  const [clue, ...others] = [...svg.matchAll(/<g transform="translate\((\S+) (\S+)\)/g)];
  const distances = others.map(([, x, y]) => Math.round(Math.hypot(x - clue[1], y - clue[2])));
  expect(distances).toEqual([40, 40, 40, 69]);
});

test("a wrapped board has a dashed frame, and a caption names what the outlines cannot show", () => {
  const svgOf = (headers) => formatSvg(readFile(`mines: 1\n${headers}\n. .\n. .`));
  expect(svgOf("wrap: yes\nneighbours: knight")).toMatch(
    /stroke-dasharray.*knight's moves.*Opposite edges meet/s,
  );
  expect(svgOf("")).not.toMatch(/stroke-dasharray|Neighbours|edges/);
});
