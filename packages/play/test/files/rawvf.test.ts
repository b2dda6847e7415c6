import { Random } from "@digfield/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { formatFile, Match, readFile } from "../../src/index.ts";

const BUTTONS = { reveal: "left", mark: "right", chord: "chords" };

/** Clicks at random, and counts each click that the rules refuse. It gives up on the mines at `care` clicks. */
function playAtRandom(options, seed, care) {
  const random = new Random(seed);
  let match = Match.create({ game: "minesweeper", rows: 5, columns: 7, mines: 6, seed, ...options });
  let clicks = {};
  for (let click = 0, milliseconds = 0; click < 150 && match.status === "playing"; click++) {
    const kind = click === 0 ? "reveal" : Object.keys(BUTTONS)[random.below(3)];
    const position = at(random.below(5), random.below(7));
    const counted = { ...clicks, [BUTTONS[kind]]: (clicks[BUTTONS[kind]] ?? 0) + 1 };
    const move = match.play(kind, position, { milliseconds, clicks: counted });
    if (move.game.status === "lost" && click > 0 && click < care) continue;
    [match, clicks, milliseconds] = [move.game, move.ok ? {} : counted, milliseconds + random.below(400)];
  }
  return match;
}

test("a timed game reads back with the same moves, times, clicks and review", () => {
  const firstClicks = fc.constantFrom("any", "safe", "opening");
  const statuses = new Set();
  fc.assert(
    fc.property(firstClicks, fc.nat(), fc.constantFrom(0, 150), (firstClick, seed, care) => {
      const match = playAtRandom({ "first-click": firstClick, mines: 3 + (seed % 4) }, seed, care);
      const replay = readFile(formatFile(match, "rawvf"));
      const { times, clicks, milliseconds } = match.recording;
      statuses.add(match.status);
      expect([replay.isReplay, replay.view().cells, replay.moves()]).toEqual([
        true,
        match.view().cells,
        match.moves(),
      ]);
      expect(replay.recording).toMatchObject({ times, clicks, milliseconds });
      expect(replay.review().moves[0].risk).toBe(match.review().moves[0].risk);
    }),
    { numRuns: 60 },
  );
  expect([...statuses].sort()).toEqual(["lost", "playing", "won"]);
});

const TIMED = [
  ["mark", at(0, 2), { milliseconds: 0 }],
  ["reveal", at(0, 1), { milliseconds: 0 }],
  ["chord", at(0, 1), { milliseconds: 1001, clicks: { left: 2 } }],
  ["reveal", at(0, 3), { milliseconds: 2500 }],
];
const timed = () => TIMED.reduce((match, move) => match.play(...move).game, readFile("04 01 00 01 02 00"));

test("the file has the header, the board and a press and a release for each click", () => {
  expect(formatFile(timed(), "rawvf").split("\n")).toEqual([
    ...["RawVF_Version: Rev6", "Program: Digfield", "Level: Custom", "Width: 4", "Height: 1", "Mines: 1"],
    ...["Marks: Off", "Time: 2.500", "BBBV: 2", "Status: won", "Mode: Classic", "FirstClick: any"],
    ...["Board:", "00*0", "Events:"],
    ...["0.000 rc 3 1 (40 8)", "0.000 rr 3 1 (40 8)", "0.000 lc 2 1 (24 8)", "0.000 lr 2 1 (24 8)"],
    ...["0.000 lc 2 1 (24 8)", "0.000 lr 2 1 (24 8)", "1.001 mc 2 1 (24 8)", "1.001 mr 2 1 (24 8)"],
    ...["2.500 lc 4 1 (56 8)", "2.500 lr 4 1 (56 8)", ""],
  ]);
});

test("a chord by a left click keeps the game's figures", () => {
  expect(readFile(formatFile(timed(), "rawvf")).recording.figures).toEqual(timed().recording.figures);
});

test("a game with help is not offered to rankings", () => {
  expect(formatFile(timed().withHelp("hint"), "rawvf")).toContain("Mode: UPK");
});

test("a first cell that came with the board is written as a click", () => {
  const match = playAtRandom({ "first-cell": "1,1" }, 5, 150);
  const replay = readFile(formatFile(match, "rawvf"));
  expect(replay.moves()).toEqual([{ kind: "reveal", position: at(0, 0) }, ...match.moves()]);
  expect(replay.recording.times).toEqual([0, ...match.recording.times]);
});

test("a replay file converts to a save and back with its times, and a new move discards them", () => {
  const replay = readFile(formatFile(timed(), "rawvf"));
  expect(formatFile(readFile(formatFile(replay, "save")), "rawvf")).toContain("1.001 mc");
  const played = replay.undo().play(...TIMED[3]).game;
  expect([played.isReplay, played.recording]).toEqual([false, undefined]);
});

test.each([
  [Match.create({ game: "minesweeper", seed: 1 }).play("reveal", at(0, 0)).game, /have no times/],
  [Match.create({ game: "minesweeper", seed: 1 }).play(...TIMED[0]).game, /at least one reveal/],
  [Match.create({ seed: 1 }).play(...TIMED[1]).game, /this is True\/False/],
  [Match.create({ game: "bonedig" }).play(...TIMED[1]).game, /this is BoneDig/],
])("a game that is no timed Minesweeper is refused (%#)", (match, message) =>
  expectError(() => formatFile(match, "rawvf"), "invalid-option", message),
);
