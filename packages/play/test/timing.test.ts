import { Field } from "@digfield/truefalse";
import { describe, expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { Match, Table } from "../src/index.ts";

/** Its 3BV is 2: the opening on the left, and the cell at the far right. */
const board = () => Match.load(Field.fromLayout(["..*."], { classic: true }).save());
const play = (match, kind, column, milliseconds, clicks?) =>
  match.play(kind, at(0, column), { milliseconds, clicks }).game;
const reloaded = (match) => Match.load(JSON.parse(JSON.stringify(match.save())));
const started = () => play(play(board(), "mark", 2, 0), "reveal", 0, 0);
const won = () => play(started(), "reveal", 3, 1250, { left: 2, chords: 1 });

describe("times and clicks", () => {
  test("a finished game has its times, clicks and figures", () => {
    expect(won().recording).toEqual({
      times: [0, 0, 1250],
      milliseconds: 1250,
      clicks: { left: 3, right: 1, chords: 1 },
      threeBVPerSecond: 1.6,
      efficiency: 0.4,
      figures: [
        { label: "Time", value: "1.250 s" },
        { label: "3BV", value: "2" },
        { label: "3BV/s", value: "1.600" },
        { label: "Efficiency", value: "40%" },
        { label: "Clicks", value: "5" },
      ],
    });
    expect(won().isReplay).toBe(false);
  });

  test("a game in progress tells nothing of its 3BV, and cannot be reviewed", () => {
    const figures = [{ label: "Time", value: "0.000 s" }];
    expect(started().recording).toMatchObject({ threeBVPerSecond: null, efficiency: null, figures });
    expect(Table.of(started()).review().mode).toBe("play");
  });

  test("every game can be timed", () => {
    const yard = Match.create({ game: "bonedig", size: 1, lines: [1] });
    const { game } = Table.of(yard)
      .play("reveal", at(0, 0), { milliseconds: 0 })
      .match.play("reveal", at(0, 0));
    expect(reloaded(game).recording).toMatchObject({ times: [0], efficiency: null });
  });

  test("a save keeps them, and an engine still opens it", () => {
    expect(reloaded(won()).recording).toEqual(won().recording);
    expect(Field.load(won().save()).status).toBe("won");
  });

  test("an undone move loses its time, but its clicks still count", () => {
    expect(won().undo().save()).toMatchObject({ times: [0, 0], clicks: { left: 3 } });
    expect(won().undo().redo().recording).toEqual(won().recording);
    expect(play(won().undo(), "reveal", 3, 700).recording).toMatchObject({
      times: [0, 0, 700],
      clicks: { left: 4 },
    });
  });

  test("one move with no time leaves the whole game with none", () => {
    const untimed = started().play("mark", at(0, 2)).game;
    expect([untimed.recording, play(untimed, "reveal", 3, 9).recording]).toEqual([undefined, undefined]);
    expect(untimed.save()).toEqual(Field.load(untimed.save()).save());
  });

  test.each([
    [{ milliseconds: 99 }, /milliseconds must be a whole number from 100/],
    [{ milliseconds: 100.5 }, /milliseconds must be a whole number/],
    [{ miliseconds: 200 }, /Did you mean "milliseconds"/],
    [{ milliseconds: 200, clicks: { left: -1 } }, /clicks.left/],
  ])("%j is refused", (timing, message) =>
    expectError(
      () => play(started(), "mark", 2, 100).play("reveal", at(0, 3), timing),
      "invalid-option",
      message,
    ),
  );

  test.each([
    [{ times: [0, 0] }, /times.*each of the 3 moves/],
    [{ times: [0, 9, 8] }, /times\[2\]/],
    [{ clicks: undefined }, /clicks/],
    [{ help: ["friend"] }, /kind of help.*"friend"/],
    [{ losses: -1 }, /losses/],
  ])("a save with %j is damaged", (change, message) =>
    expectError(() => Match.load({ ...won().save(), ...change }), "invalid-save", message),
  );
});

describe("help", () => {
  test.each([
    ["hint", (table) => table.hint()],
    ["hint", (table) => table.nudge().dismiss()],
    ["hint", (table) => table.lookAt(1).hint().dismiss().dismiss()],
    ["odds", (table) => table.nextOdds().nextOdds()],
    ["odds", (table) => Table.of(won()).nextOdds().with(table.match)],
    ["solution", (table) => table.solve().why().dismiss()],
    ["solution", (table) => table.with(table.match.autoplay())],
    ["undo", (table) => table.undo().redo()],
    ["undo", (table) => table.with(table.match.seek(1)).play("reveal", at(0, 0))],
  ])("%s is recorded and saved", (help, use) => {
    const { match, shown, mode } = use(Table.of(started()));
    expect([match.help, reloaded(match).help, shown === match, mode]).toEqual([[help], [help], true, "play"]);
  });

  test("looking back, and the coach after the game, are no help", () => {
    expect(Table.of(started()).step(-1).step(-1).dismiss().match.help).toEqual([]);
    expect(Table.of(won()).review().nextOdds().why().dismiss().match.help).toEqual([]);
  });

  test("a position is the same before and after its help is recorded", () => {
    const match = started();
    expect([Table.of(match).hint().shows(match), Table.of(match).step(-1).shows(match)]).toEqual([
      true,
      false,
    ]);
  });

  test("a save tells of a loss that was undone", () => {
    const lost = play(play(board(), "reveal", 0, 0), "reveal", 2, 5);
    expect(lost.save()).not.toHaveProperty("losses");
    expect(reloaded(play(lost.undo(), "reveal", 3, 9)).ending().title).toBe("You won after undoing a loss");
  });
});

describe("retry", () => {
  test("starts the same layout again, with nothing else kept", () => {
    const again = play(started().withHelp("hint"), "reveal", 3, 9).retry();
    expect(again.save()).toEqual({ ...board().save(), help: ["retry"] });
    expect([again.length, again.narration()]).toEqual([0, "Started the same board again."]);
  });

  test.each(["safe", "opening", "no-guess"])("repeats a first click that is %s", (firstClick) => {
    const dealt = Match.create({
      game: "minesweeper",
      level: "beginner",
      "first-click": firstClick,
      seed: 4,
    });
    const first = dealt.play("mark", at(0, 0)).game.play("reveal", at(3, 3)).game;
    for (const again of [first.autoplay().retry(), first.seek(0).retry()]) {
      expect(again.save().layout).toEqual(first.save().layout);
      expect([again.moves(), again.recording.times]).toEqual([[first.moves()[1]], [0]]);
    }
  });

  test("changes nothing before the first move", () => {
    const match = board();
    expect(match.retry()).toBe(match);
  });
});
