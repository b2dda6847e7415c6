import { ConsoleIO } from "@digfield/console-io";
import { createBatch, GAMES } from "@digfield/play";
import { expect, test } from "vitest";
import { run } from "../../src/program/program.ts";
import { digfield, inProcess } from "../command.ts";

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
