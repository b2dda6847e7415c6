import { describe, expect, test } from "vitest";
import { damagedText, fuzz } from "../../../../tooling/test/fuzz.ts";
import { readBoardText } from "../../../src/formats/boards/index.ts";
import { read } from "../../../src/formats/read.ts";
import { checkView } from "../../../src/view.ts";

const MASKED = "9x9:4,4,mb071b49fbd1cb6a0d5868";
const PLAIN = "9x9:4,4,004000007c00010022080";
const MINE = "4x2x2\n1HHH\n1FHH\n";
const LINK = "?board=4x2x2&analysis=aeacaaacbUb2T";
const HEAD = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: Somebody\nrows: 2\ncolumns: 4\nmines: 2\n";
const REAL = "[real]\n112*\n1*21\n";
const SAMPLES = [MASKED, MINE, LINK, "?b=32&m=40", "03 02 00 01 02 00", `${HEAD}${REAL}[view]\n1UUU\n1FUU\n`];

const layoutOf = (input) => read(input).game.save().layout;
const viewOf = (reading) => reading.view ?? reading.game.view();
const sign = (cell) => cell.falseNearby ?? (cell.kind === "false-flag" ? "X" : cell.marked ? "!" : ".");

/** The kind, the format and the rows that a player sees. */
function shown(input) {
  const reading = read(input);
  return [reading.kind, reading.format, ...viewOf(reading).cells.map((row) => row.map(sign).join(""))].join(
    " ",
  );
}

describe("boards", () => {
  test.each([
    Uint8Array.of(3, 2, 0, 1, 2, 0),
    "03 02 00 01 02 00",
    "030200010200",
    "03 02 00 01\n02 00",
    "?b=32&m=40",
    "b=32&m=40",
    "https://example.com/#/editor?b=32&m=40&c=xyz",
    "Try [this](https://example.com/?m=40&amp;b=32).",
    "3x2:20",
    "3x2n1aX0Y1:u20",
  ])("%s has a mine at the top right", (input) => expect(layoutOf(input)).toEqual(["..F", "..."]));

  test.each([
    ["?b=1", 9, 9],
    ["?b=2", 16, 16],
    ["?b=3", 30, 16],
    ["?b=4005", 40, 5],
    ["?b=910", 9, 10],
  ])("%s is %i wide and %i high", (link, columns, rows) =>
    expect(viewOf(read(link))).toMatchObject({ columns, rows, falseFlags: 0, classic: true }),
  );

  test.each([
    MASKED,
    MASKED.replace("9x9", "9"),
    `https://example.com/puzzles/js/mines.html#${encodeURIComponent(MASKED)}`,
    `Game ID: ${MASKED}`,
    `${MASKED.slice(0, 20)}\n${MASKED.slice(20)}`,
  ])("%s unmasks, and has its first click made", (id) => {
    expect(layoutOf(id)).toEqual(layoutOf(PLAIN));
    expect(read(id).game.moves()).toEqual([{ kind: "reveal", position: { row: 4, column: 4 } }]);
  });
});

describe("positions and games in play", () => {
  test.each([
    [MINE, "position mine 1... 1!.."],
    ["4x2x3\n1HHM\n1?HH", "position mine 1..! 1!.."],
    ["4x2x2\n1HH?\n1FHH", "board mine 1... 1!.."],
    ["4x2x2\n1HFF\n1HHH", "position mine 1.!! 1..."],
    ["4x1x1\n0HH?", "board mine 0..."],
    ["3x1x1\n01F", "board mine 01!"],
    [LINK, "position mine-link 1... 1!.."],
    ["?analysis=aeacaaacbUbOS9", "position mine-link 1... 1..!"],
    [`${HEAD}${REAL}`, "board metasweeper .... ...."],
    [`${HEAD}[view]\n#?U@\n1X2U`, "position metasweeper !... 1X2."],
    [`${HEAD}${REAL}# a remark\n[view]\n#?U@\n1X2U`, "board metasweeper !... 1X2."],
    [`${HEAD}${REAL}[view]\nUU2X\nUXUU`, "position metasweeper ..2X .X.."],
    [`${HEAD}[real]\n0000\n0000\n[view]\nUUUU\nUUUU`, "position metasweeper .... ...."],
    [`${HEAD}[real]\n1️⃣1️⃣2️⃣💣\n1️⃣💣2️⃣1️⃣\n[view]\n❌❓⬜🚩\n1️⃣💥2️⃣⬜`, "board metasweeper !..! 1X2."],
  ])("%j is %s", (text, expected) => expect(shown(text)).toBe(expected));
});

test.each(SAMPLES)("%j reads the same however it is pasted or saved", (text) => {
  const forms = [
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
    `\n\n  ${text.replaceAll("\n", " \n  ")}\t\n`,
    `\`\`\`text\n${text}\n\`\`\``,
    `\`\`\`${text}\`\`\``,
    `\`${text}\``,
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ];
  for (const form of forms) expect(shown(form)).toBe(shown(text));
});

test.each([
  "",
  "4x2x2\n1???\n1F??",
  "4x2x2\n1 H H H\n1 F H H",
  "4x2x2\n1...\n1F..",
  "0101\n0000",
  "1:001\n2:001",
  "10:58",
  "mines: 1\n1 .",
  `${MASKED}\n1 . .\n1 . .`,
  "https://example.com/?a=2&b=1",
])("%j is left to other readers", (text) => expect(readBoardText(text)).toBeUndefined());

test.each([
  [
    Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13),
    "invalid-file",
    /is a picture \(PNG\)/,
  ],
  [Uint8Array.of(0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 13), "invalid-file", /another format/],
  [Uint8Array.of(3, 2, 0, 2, 2, 0), "invalid-file", /MBF.*after byte 6.*take 8/],
  [Uint8Array.of(3, 2, 0, 1, 3, 0), "invalid-file", /MBF.*byte 5 is off the board/],
  ["03 02 00 02 02 00 02 00", "invalid-file", /MBF.*byte 7 is listed twice/],
  ["03 02 00 01 02 0", "invalid-file", /MBF.*byte 6 has only one/],
  ["01 01 00 01 00 00", "invalid-file", /MBF.*every cell/],
  ["9x9n10#12345", "invalid-text", /Tatham.*random seed/],
  ["9x9:r10,u,1a2b", "invalid-text", /Tatham.*before the first click/],
  [MASKED.slice(0, -1), "invalid-text", /Tatham.*20 characters.*takes 21/],
  ["3x2:2z", "invalid-text", /Tatham.*character 2/],
  ["3x2:21", "invalid-text", /Tatham.*past the last cell/],
  ["3x2:3,0,u20", "invalid-text", /Tatham.*off the board/],
  ["3x2:2,0,u20", "invalid-text", /Tatham.*row 1, column 3, is on a mine/],
  ["https://example.com/puzzles/js/net.html#2x2:1248", "invalid-text", /another puzzle/],
  ["99999x99999:0", "limit-exceeded", /Tatham.*1,000 a side/],
  ["?b=32&m=4", "invalid-text", /PTTACG.*1 character.*takes 2/],
  ["?b=32&m", "invalid-text", /PTTACG.*cut short/],
  ["?b=4&m=40", "invalid-text", /PTTACG.*"b=" must/],
  ["?b=32&m=40&m=80", "invalid-text", /PTTACG.*twice/],
  ["?b=99999999&m=0", "limit-exceeded", /PTTACG/],
  ["?b=32&m=40\n?b=32&m=80", "invalid-text", /2 links/],
  ["```\n4x2x2\n1HHH\n1FH", "invalid-text", /\.mine.*line 4 has 3 cells/],
  ["4x2x2\n1HHH", "invalid-text", /\.mine.*line 2, after 1 of its 2 rows/],
  [`${MINE}HHHH`, "invalid-text", /\.mine.*line 4 is past/],
  ["4x2x7\n1HHH\n1FHH", "impossible-board", /\.mine.*7 mines/],
  ["99999x99999x1\nH", "limit-exceeded", /\.mine/],
  ["?board=4x2x2", "invalid-text", /JSMinesweeper.*no position/],
  [LINK.slice(0, -1), "invalid-text", /JSMinesweeper.*after 6 of 8 cells/],
  [`${LINK}${"Z".repeat(400)}`, "invalid-text", /JSMinesweeper.*character 13/],
  [LINK.replace("4x2", "2x4"), "invalid-text", /JSMinesweeper.*"board="/],
  ["?analysis=acabaaabM2", "invalid-text", /JSMinesweeper.*row 1, column 1 is over 8/],
  ["?board=4x2x2&analysis=9999aaacS", "limit-exceeded", /JSMinesweeper/],
  [HEAD, "invalid-text", /Metasweeper.*neither/],
  [HEAD.replace("rows: 2", "rows: 99999"), "limit-exceeded", /Metasweeper/],
  [HEAD.replace("rows: 2\n", ""), "invalid-text", /Metasweeper.*no "rows:"/],
  [HEAD.replace("v0.1", "v1.0"), "invalid-text", /Metasweeper.*version/],
  [`${HEAD}[view]\nUUUU\nUZUU`, "invalid-text", /Metasweeper.*line 10 has "Z" in column 2/],
  [`${HEAD}[real]\n112*\n1*11`, "invalid-text", /Metasweeper.*row 2, column 3 of \[real\]/],
  [`${HEAD}[real]\n1110\n1*10`, "invalid-text", /Metasweeper.*1 mine, but/],
  [`${HEAD}${REAL}[view]\n2UUU\nUUUU`, "invalid-text", /Metasweeper.*disagree at row 1, column 1/],
])("%j is refused", (input, code, message) =>
  expect(() => read(input)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  ),
);

test.each(SAMPLES)("damage to %j gives a sound board or a named error", { tags: ["slow"] }, (sample) =>
  fuzz(damagedText(sample), (text) => {
    const reading = readBoardText(text);
    return reading ? checkView(viewOf(reading)) : false;
  }),
);

test("damage to an MBF's bytes gives the board that they list, or a named error", () =>
  fuzz(damagedText("\x05\x04\x00\x03\x02\x00\x04\x03\x00\x01"), (text) => {
    const bytes = Buffer.from(text, "latin1");
    const { columns, rows, falseFlags } = viewOf(read(bytes));
    expect([columns, rows, 4 + 2 * falseFlags]).toEqual([bytes[0], bytes[1], bytes.length]);
  }));
