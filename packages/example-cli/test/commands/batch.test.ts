import { spawnSync } from "node:child_process";
import { ConsoleIO } from "@digfield/console-io";
import { createBatch, GAMES } from "@digfield/play";
import { expect, test } from "vitest";
import { run } from "../../src/program/program.ts";
import { BIN, digfield, inProcess } from "../command.ts";

const bytesOf = (part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength);

function frame(tag, ...parts) {
  const body = Buffer.concat(parts.map(bytesOf));
  return Buffer.concat([Buffer.from(tag), bytesOf(Uint32Array.of(body.length)), body]);
}

const json = (tag, text) => frame(tag, Buffer.from(text));
const step = (...actions) => frame("STEP", Int32Array.from(actions));
const state = ({ rewards, status, observations }) => frame("GAME", rewards, status, observations);

async function talk(args, input) {
  const [frames, errors] = [[], []];
  const io = new ConsoleIO({
    input,
    output: { write: (bytes) => frames.push(Buffer.from(bytes)) },
    error: { write: (text) => errors.push(text) },
  });
  return { status: await run(`batch ${args}`.split(" "), io), frames, stderr: errors.join("") };
}

test.each(GAMES.map(({ name }) => name))(
  "%s is played as its batch plays, however the bytes arrive",
  async (game) => {
    const batch = createBatch({ game, seed: "a" }, 2);
    const expected = [frame("HELO", Uint32Array.of(1, 2, batch.rows, batch.columns)), state(batch)];
    batch.step([3, 40]);
    expected.push(state(batch), frame("ODDS", batch.odds()));
    const other = createBatch({ game, seed: "é" }, 2);
    expected.push(state(other));
    other.step([40, 3]);
    expected.push(state(other), expected[1], expected[2]);
    const dealt = [frame("DEAL", Buffer.from("é")), step(40, 3), frame("DEAL"), step(3, 40)];
    const input = Buffer.concat([step(3, 40), frame("ODDS"), ...dealt]);
    for (const chunks of [[input], [...input].map((byte) => Uint8Array.of(byte))])
      expect(await talk(`${game} --games 2 --seed a`, chunks)).toEqual({
        status: 0,
        frames: expected,
        stderr: "",
      });
  },
);

/** Updates the boards from the body of a `DIFF`, as the manual says, and returns the `GAME` that it stands for. */
function applyChanges(body, actions, boards, statusBefore) {
  const [games, cells] = [actions.length, boards.length / actions.length];
  const count = (body.length - 6 * games) / (4 + cells);
  const rest = body.subarray(4 * (games + count));
  for (const [game, action] of actions.entries()) {
    if (statusBefore[game] !== 0) boards.fill(-1, game * cells, (game + 1) * cells);
    else boards[game * cells + action] = rest[games + game];
  }
  for (let index = 0; index < count; index++) {
    const board = rest.subarray(2 * games + index * cells).subarray(0, cells);
    boards.set(board, body.readUInt32LE(4 * (games + index)) * cells);
  }
  return frame("GAME", body.subarray(0, 4 * games), rest.subarray(0, games), boards);
}

test.each([
  ...GAMES.map(({ name }) => name),
  "truefalse --start safe",
  "minesweeper --first-click any",
  "bonedig --size 4 --lines 3",
])("in %s, the changes that MOVE lists lead to the boards of STEP", async (game) => {
  const args = `${game} --games 3 --seed a`;
  const [, first] = (await talk(args, [])).frames;
  const boards = Int8Array.from(first.subarray(8 + 5 * 3));
  // A stride of 7 reaches every cell, so that even a yard is finished.
  const cellAt = (turn, start) => (start + 7 * turn) % (boards.length / 3);
  const turns = Array.from({ length: 230 }, (_, turn) =>
    Int32Array.of(0, 5, 11).map((start) => cellAt(turn, start)),
  );
  const answersTo = async (tag) =>
    (
      await talk(
        args,
        turns.map((actions) => frame(tag, actions)),
      )
    ).frames.slice(1);
  const [whole, changes] = [await answersTo("STEP"), await answersTo("MOVE")];
  const statusAt = (turn) => whole[turn].subarray(8 + 4 * 3, 8 + 5 * 3);
  const applied = turns.map((actions, turn) =>
    applyChanges(changes[turn + 1].subarray(8), actions, boards, statusAt(turn)).toString("hex"),
  );
  expect(applied).toEqual(whole.slice(1).map((answer) => answer.toString("hex")));
  expect(turns.some((_, turn) => statusAt(turn).some(Boolean))).toBe(true);
  expect(Buffer.concat(changes).length).toBeLessThan(Buffer.concat(whole).length);
});

test("answers that overflow the pipe arrive whole, though the next request is already there", () => {
  const batch = createBatch({ game: "minesweeper", level: "expert", seed: "a" }, 1000);
  const turns = [0, 100, 200].map((cell) => new Int32Array(1000).fill(cell));
  const expected = [frame("HELO", Uint32Array.of(1, 1000, 16, 30)), state(batch)];
  for (const actions of turns) {
    batch.step(actions);
    expected.push(state(batch));
  }
  const { stdout } = spawnSync(
    process.execPath,
    [BIN, ..."batch minesweeper --level expert --games 1000 --seed a".split(" ")],
    {
      input: Buffer.concat(turns.map((actions) => frame("STEP", actions))),
      maxBuffer: 2 ** 24,
    },
  );
  expect(stdout.equals(Buffer.concat(expected))).toBe(true);
});

test("games are reset, saved and loaded as in the batch", async () => {
  const batch = createBatch({ game: "minesweeper", seed: "a" }, 2);
  const start = JSON.stringify(batch.save());
  const expected = [];
  batch.reset(0);
  batch.reset(1, "b");
  expected.push(state(batch));
  batch.step([40, 40]);
  expected.push(state(batch), json("SAVE", JSON.stringify(batch.save())));
  const { frames } = await talk("minesweeper --games 2 --seed a", [
    ...[json("NEXT", '[[0], [1, "b"]]'), step(40, 40), frame("SAVE")],
    ...[json("LOAD", start), frame("SAVE")],
  ]);
  expect(frames.slice(2)).toEqual([...expected, frames[1], json("SAVE", start)]);
});

test.each([
  [json("NEXT", "[[0], [2]]"), /games from 0 to 1/],
  [json("NEXT", "[[0"), /must be JSON/],
  [json("LOAD", "{}"), /not a "digfield-batch" save/],
  [step(0, 81), /81/],
  [frame("MOVE", Int32Array.of(0, 81)), /81/],
  [step(0), /takes 8 bytes.* not 4/],
  [frame("JUMP", Int8Array.of(1)), /no request "JUMP"/],
])("bad request %# is refused, and changes no game", async (request, message) => {
  const args = "minesweeper --games 2 --seed a";
  const { frames } = await talk(args, [request, step(40, 40)]);
  expect(String(frames[2].subarray(0, 4))).toBe("FAIL");
  expect(String(frames[2].subarray(8))).toMatch(message);
  expect(frames[3]).toEqual((await talk(args, [step(40, 40)])).frames[2]);
});

test.each([
  [step(0).subarray(0, 5), /middle of a request/],
  [step(0).subarray(0, 9), /middle of a request/],
  ['{"do":"hint"}\n', /must be binary frames/],
])("input %# that is no frame ends the command", async (input, message) => {
  expect(await talk("bonedig --games 1", [input])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test.each([
  ["batch", /missing required argument 'GAME'/],
  ["batch bonedig --rows 5", /--rows is an option of truefalse/],
  ["batch minesweeper --first-click no-guess", /no-guess/],
  ["batch bonedig", /binary data/],
])("%j on a terminal is bad usage", async (args, message) => {
  const stderr = expect.stringMatching(message);
  expect(await inProcess(args, "", { isTTY: true })).toEqual({ status: 2, stdout: "", stderr });
});

test("the built command prints the Python package as one module", () => {
  const { status, stdout } = digfield("batch --python");
  expect([status, stdout.match(/^class Digfield\w+|^from \./gm)]).toEqual([
    0,
    ["class DigfieldEnv", "class DigfieldVectorEnv"],
  ]);
});
