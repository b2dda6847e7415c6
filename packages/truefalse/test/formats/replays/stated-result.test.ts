import { describe, expect, test } from "vitest";
import { read } from "../../../src/formats/index.ts";
import { avf, eventsOf, evf, GAME, rawvf, rmv, WRITERS } from "./files.ts";

/** The mouse moves between the clicks, so that most of a file is events. */
const events = eventsOf(
  "lc lr mv mv mv mv 0,0; mv mv mv lc lr 0,4; mv mv mv mv lc lr 2,2; mv mv mv mv mv lc lr 2,0",
);
const LOST = { layout: ["...*.", ".....", "*...*"], events, threeBV: 4, time: 2200, end: 15, state: 83 };

function figuresOf(file) {
  try {
    const { game, milliseconds, clicks } = read(file);
    return [game.status, milliseconds, clicks.left, clicks.right, clicks.chords].join();
  } catch (error) {
    if (error.name !== "DigfieldError") throw error;
    return "refused";
  }
}

describe.each(Object.entries(WRITERS))("%s", (name, write) => {
  test("is read where its 3BV and its time are those of its game", () => {
    expect(figuresOf(write(LOST))).toBe("lost,2200,4,0,0");
  });

  test("is refused where they are not", () => {
    expect(() => read(write({ ...LOST, threeBV: 11 }))).toThrow(
      /damaged.*3BV is 11, but its mines make that 4/,
    );
    expect(() => read(write({ ...LOST, time: 4000 }))).toThrow(/took 4\.000 s, but its events take 2\.200 s/);
  });

  if (name === "rawvf") return;
  test("gives no other figures wherever 64 bytes are set to zero", () => {
    const file = write(LOST);
    const outcomes = Array.from(file.keys(), (at) => figuresOf(file.slice().fill(0, at, at + 64)));
    expect(outcomes.filter((outcome) => !["refused", "lost,2200,4,0,0"].includes(outcome))).toEqual([]);
  });
});

test("an AVF whose events break off long before its checksum is damaged, whatever its summary says", () => {
  const file = avf({ ...GAME, events: eventsOf(`lc lr ${"mv ".repeat(100)}0,0`) });
  expect(() => read(file.fill(0, 200, 216))).toThrow(/AVF replay, byte 2\d\d: .* its events break off/);
});

test("an AVF with the wrong time is read if its dates agree with its events, even over midnight", () => {
  const dated = (end) => avf({ ...LOST, time: 500, dates: `1.1.2020.23:59:59:7900|2.00:00:${end}` });
  expect(figuresOf(dated("02:2110"))).toBe("lost,2200,4,0,0");
  expect(figuresOf(dated("05:2110"))).toBe("refused");
});

test("a recording that stops at a click must be of a finished game", () => {
  const missed = { ...LOST, events: events.with(-1, ["lr", 2300, 8, 8]) };
  for (const file of [avf(missed), evf(3, missed), rawvf({ ...missed, header: ["Program: Arbiter"] })])
    expect(() => read(file)).toThrow(/stops at a click, .* but its clicks leave it unfinished/);
  expect(() => read(evf(4, missed))).toThrow(/was lost, but its clicks leave it unfinished/);
  expect(figuresOf(evf(4, { ...missed, state: 81 }))).toBe("playing,2200,4,0,0");
  expect(figuresOf(rmv(2, { ...missed, end: 17, time: 9000 }))).toBe("playing,2200,4,0,0");
});

test.each([
  ["RMV", (game, x, y, clue) => rmv(2, { ...game, shown: [[x, y, clue]] })],
  ["RAWVF", (game, x, y, clue) => `${rawvf(game)}\nnumber${clue} ${x + 1} ${y + 1}`],
])("the cells that %s shows must be those that its clicks open", (_, write) => {
  const begun = { ...GAME, events: eventsOf("lc lr 0,0") };
  expect(read(write(begun, 2, 0, 1)).game.status).toBe("playing");
  expect(() => read(write(begun, 2, 0, 2))).toThrow(/a number that its mines do not make/);
  expect(() => read(write(begun, 4, 0, 1))).toThrow(/a cell that none of its clicks opens/);
});
