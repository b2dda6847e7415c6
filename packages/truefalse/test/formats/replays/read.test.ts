import { describe, expect, test } from "vitest";
import { read } from "../../../src/formats/index.ts";
import { Field } from "../../../src/index.ts";
import { review } from "../../../src/solver/index.ts";
import { avf, eventsOf, evf, GAME, NAME, rawvf, rmv, WRITERS } from "./files.ts";

const summary = ({ game, ...rest }) => ({
  ...rest,
  status: game.status,
  layout: game.save().layout,
  moves: game.moves().map(({ kind, position }) => `${kind} ${position.row},${position.column}`),
});

const WON = {
  kind: "replay",
  status: "won",
  layout: ["...F.", ".....", "F...."],
  moves: ["mark 2,0", "reveal 0,0", "chord 1,1", "mark 0,3", "chord 1,3"],
  times: [0, 0, 600, 800, 1300],
  milliseconds: 1300,
  clicks: { left: 2, right: 2, chords: 3 },
};

function refusal(file) {
  try {
    read(file);
  } catch (error) {
    return `${error.code} ${error.message}`;
  }
  return "read";
}

const THRICE = { ...GAME, events: eventsOf("lc lr 0,0; rc rr rc rr rc rr mv 2,0") };
const hasQuestionMarks = (file) => read(file).game.moves().length === 3;

describe.each(Object.entries(WRITERS))("%s", (name, write) => {
  const [format] = name.split(" ");

  test("gives the game, its times and its clicks, and no name", () => {
    const reading = read(write(GAME));
    expect(summary(reading)).toEqual({ ...WON, format });
    expect(JSON.stringify([reading, reading.game.save()])).not.toContain(NAME);
  });

  test("times a loss to its mine, and an unfinished game to its last event", () => {
    const end = (script) => summary(read(write({ ...GAME, events: eventsOf(script) })));
    expect(end("lc lr 0,0; lc lr mv 2,0")).toMatchObject({ status: "lost", milliseconds: 200 });
    expect(end("lc lr 0,0; mv mv mv 2,0")).toMatchObject({ status: "playing", milliseconds: 300 });
  });

  test("has question marks where the file can say so", () => {
    expect(hasQuestionMarks(write(THRICE))).toBe(false);
    expect(hasQuestionMarks(write({ ...THRICE, marks: true }))).toBe(!/evf [012]/.test(name));
  });

  test("is refused with no cell opened, or a clock that runs backwards", () => {
    expect(refusal(write({ ...GAME, events: eventsOf("rc rr 0,0") }))).toMatch(/before any cell is opened/);
    // Version 4 holds steps of time, which cannot be negative.
    if (name === "evf 4") return;
    const events = [...GAME.events.slice(0, 5), ["mv", 0, 0, 0]];
    expect(refusal(write({ ...GAME, events }))).toMatch(/runs backwards/);
  });

  if (format === "rawvf") return;
  test("names the byte wherever it is cut short", () => {
    const file = write(GAME);
    const whole = format === "avf" ? Buffer.from(file).lastIndexOf(`\r${NAME}`) : file.length;
    for (let length = 10; length < whole; length++) {
      const start = `invalid-file ${format.toUpperCase()} replay, byte ${length}: the file is cut short in its`;
      expect(refusal(file.subarray(0, length))).toContain(start);
    }
  });
});

test("the clock may be set back as the game starts", () => {
  const events = GAME.events.map(([kind, time, x, y], index) => [kind, index < 3 ? 900 : time, x, y]);
  expect(summary(read(avf({ ...GAME, events })))).toEqual({ ...WON, format: "avf" });
});

test("an AVF level stands for its size", () => {
  const layout = [
    "........",
    "........",
    "........",
    "........",
    "........",
    "........",
    "**......",
    "********",
  ];
  const { game } = read(avf({ layout, events: eventsOf("lc lr 0,0"), level: 3 }));
  expect([game.status, game.view().rows, game.view().falseFlags]).toEqual(["won", 8, 10]);
});

test("RMV has flags from before the start, and cells of any size", () => {
  const events = GAME.events.slice(2).map(([kind, time, x, y]) => [kind, time, x * 2, y * 2]);
  expect(summary(read(rmv(2, { ...GAME, events, pixels: 32, preflags: [[0, 2]], end: 16 })))).toEqual({
    ...WON,
    format: "rmv",
  });
  expect(refusal(rmv(1, { ...GAME, preflags: [[9, 9]] }))).toMatch(/a flag is off the board/);
});

test.each([{ program: "元3.2.1" }, { program: "Metasweeper 4" }, { flags: 8 }])(
  "Metasweeper's bit for question marks is the other way round: %o",
  (writer) => {
    expect(hasQuestionMarks(evf(4, { ...THRICE, ...writer, marks: true }))).toBe(false);
    expect(hasQuestionMarks(evf(4, { ...THRICE, ...writer, marks: false }))).toBe(true);
  },
);

test("RAWVF is read in any case, encoding and dress", () => {
  const text = rawvf({ ...GAME, header: ["Skin: \r3.1", "Level: Expert", "Mode: UPK"] })
    .replace("Events:", "-0.250 mv 1 1 (-3 400) (l)\n0.000 start\nnumber0 1 1\n0.000 sx 1 2")
    .replace(" lr (", " lr 9 9 (")
    .concat("\n1.600 won\n");
  for (const file of [
    text.toUpperCase(),
    text.replace(/^.*\n/, "\ufeff").replaceAll("\n", "\r\n\r\n"),
    text.replace(/(\d)\.(\d{3})/g, "$1,$2"),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(text.replace(NAME, "\xcd\xf5\x85"), "latin1"),
  ]) {
    expect(summary(read(file))).toEqual({ ...WON, format: "rawvf" });
  }
});

const unfinished = { ...GAME, events: GAME.events.slice(0, 5) };
const edited = (file, at, ...bytes) => Uint8Array.from([...file].toSpliced(at, bytes.length, ...bytes));

test.each([
  [evf(4, { ...GAME, mode: 10 }), /EVF replay, byte 8: .* "weak guessable", which changes the rules/],
  [evf(0, { ...GAME, mode: 6 }), /"strong solvable"/],
  [evf(3, { ...GAME, mode: 65_535 }), /its mode, 65535, is not known/],
  [rmv(2, { ...GAME, mode: 11 }), /RMV replay, byte \d+: .*"recursive chords"/],
  [rawvf({ ...GAME, header: ["Mode: Lucky"] }), /RAWVF replay, line 7: .*"lucky"/],
  [rawvf({ ...GAME, header: ["Mode: cheat", "Lives: 3"] }), /line 8: .*"Lives"/],
  [rawvf({ ...GAME, header: [`Mode: ${NAME}`] }), /line 7: its mode is not known\.$/],
  [Uint8Array.of(0x11, 0x4d, 5, 0, 1, 2), /MVF replay/],
  [edited(avf(GAME), 0, 0), /FreeSweeper/],
  [edited(rmv(2, GAME), 5, 3), /version 3 is not known/],
  [
    Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13),
    /^invalid-file This file is a picture \(PNG\)/,
  ],
  [Uint8Array.of(0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 13), /^invalid-file This file is not text/],
  [edited(avf(GAME), 10, 9), /AVF replay, byte 11: mine 1 is off the board/],
  [edited(avf(GAME), 12, 1, 4), /mine 2 is on top of another/],
  [edited(avf(GAME), 6, 255, 255, 255, 255), /cut short in its mines/],
  [edited(avf(GAME), 8, 0, 15), /3 by 5 has no room for 15 mines/],
  [edited(rmv(1, GAME), 22, 255, 255, 255, 255), /cut short in its events/],
  [edited(evf(3, GAME), 6, 3), /the board has 2 mines, but the header says 3/],
  [evf(3, { ...unfinished, flags: 128 }), /was won, but its clicks leave it unfinished/],
  [rmv(1, { ...GAME, end: 15 }), /was lost, but its clicks leave it won/],
  [`${rawvf(unfinished)}\n1.0 boom`, /was lost/],
  [rawvf({ ...unfinished, header: ["Time: 9.5"] }), /cut short/],
  [`${rawvf(GAME)}\nlost`, /was lost, but its clicks leave it won/],
  [rawvf(GAME).replace("Width: 5", "Width: 99999999999"), /^limit-exceeded RAWVF replay, line 3/],
  [rawvf(GAME).replace("Width: 5", ""), /lacks "Width"/],
  [rawvf(GAME).replace("000*0", "000*"), /line 8: row 1 of the board must be 5 of/],
  [rawvf(GAME).replace("0.100 rr", "0.100 rx"), /line 13: this is not an event/],
  [rawvf(GAME).slice(0, -2), /lacks its pixels/],
])("refusal %#", (file, message) => {
  expect(refusal(file)).toMatch(message);
});

test.each(["won", "lost"])("RAWVF may end with a bare %s, as the converter of RMV writes it", (result) => {
  const events = result === "won" ? GAME.events : eventsOf("lc lr 0,0; lc lr 2,0");
  expect(read(`${rawvf({ ...GAME, events })}\n${result}\n`).game.status).toBe(result);
});

test("modes that only choose the board are read", () => {
  for (const mode of [1, 2, 3, 4, 5]) expect(read(evf(4, { ...GAME, mode })).game.status).toBe("won");
});

test("a board that starts as a replay does is still a board", () => {
  const mines = [0, 3, 0, 5, 1, 1];
  expect(read(Uint8Array.of(0x11, 0x4d, 0, 3, ...mines)).kind).toBe("board");
  expect(read(Uint8Array.of(30, 16, 0, 3, ...mines)).kind).toBe("board");
});

describe("the first click", () => {
  const protectionOf = (file) => Field.load({ ...read(file).game.save(), moves: [] }).view().firstClick;

  test.each(Object.entries(WRITERS))("of %s was protected, so it is no guess, unless it lost", (_, write) => {
    const { moves, summary } = review(read(write(GAME)).game);
    expect([protectionOf(write(GAME)), moves[1].verdict]).toEqual(["safe", "safe"]);
    expect(summary).not.toMatch(/forced guess|Luck played/);
    expect(protectionOf(write({ ...GAME, events: eventsOf("lc lr 2,0") }))).toBeUndefined();
  });

  test("was not protected on a board that was played again, or in the cheat mode", () => {
    for (const mode of [0, 1, 2, 3]) {
      const header = [`Mode: ${["Classic", "UPK", "Cheat", "Density"][mode]}`];
      const files = [rmv(1, { ...GAME, mode }), evf(4, { ...GAME, mode }), rawvf({ ...GAME, header })];
      expect(files.map(protectionOf)).toEqual(new Array(3).fill(mode % 3 === 0 ? "safe" : undefined));
    }
  });
});
