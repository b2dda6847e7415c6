import { execFileSync } from "node:child_process";
import { decodeText, isText } from "@digfield/common/decode";
import fc from "fast-check";
import { expect, test } from "vitest";
import { damagedText, fuzz } from "../../../../tooling/test/fuzz.ts";
import { read } from "../../../src/formats/read.ts";
import { isAvf } from "../../../src/formats/replays/avf.ts";
import { isEvf } from "../../../src/formats/replays/evf.ts";
import { isRawvf } from "../../../src/formats/replays/rawvf.ts";
import { isRmv } from "../../../src/formats/replays/rmv.ts";
import { Field } from "../../../src/index.ts";
import { evf, GAME, NAME, rawvf, WRITERS } from "./files.ts";

/** A file with a few stretches overwritten, put in or taken out. */
function damaged(file) {
  const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255), fc.nat(255));
  const edit = fc.tuple(
    fc.nat(file.length),
    fc.array(byte, { maxLength: 4 }),
    fc.option(fc.nat(9), { freq: 2 }),
  );
  return fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      Uint8Array.from(
        edits.reduce((bytes, [at, put, cut]) => bytes.toSpliced(at, cut ?? put.length, ...put), [...file]),
      ),
    );
}

const hasSignature = (input) =>
  typeof input === "string"
    ? isRawvf(input)
    : isAvf(input) || isEvf(input) || isRmv(input) || (isText(input) && isRawvf(decodeText(input)));

const INPUTS = Object.entries({
  ...Object.fromEntries(Object.entries(WRITERS).map(([name, write]) => [name, damaged(write(GAME))])),
  "rawvf as text": damagedText(rawvf(GAME)),
});

test.each(INPUTS)(
  "damaged %s is a sound replay, or is refused with no name",
  { tags: ["slow"] },
  async (_, inputs) => {
    await fuzz(inputs, (input) => {
      if (!hasSignature(input)) return false;
      let reading: ReturnType<typeof read>;
      try {
        reading = read(input);
      } catch (error) {
        expect(error.message).toMatch(/^(AVF|RMV|EVF|RAWVF) replay, (byte|line) \d+: /);
        expect(error.message.toLowerCase()).not.toContain(NAME.toLowerCase());
        throw error;
      }
      const { game, times, milliseconds, clicks } = reading;
      const clock = [0, ...times, milliseconds];
      expect([clock, times.length]).toEqual([clock.toSorted((a, b) => a - b), game.moves().length]);
      expect(clicks.left + clicks.right + clicks.chords).toBeGreaterThanOrEqual(times.length);
      return Field.load(game.save()).status === game.status;
    });
  },
);

const READ_ALL = `
  import { readFileSync } from "node:fs";
  import { read } from "${new URL("../../../dist/formats.js", import.meta.url)}";
  const outcome = (file) => {
    try {
      return read(Buffer.from(file, "base64")).kind;
    } catch (error) {
      if (error.name !== "DigfieldError") throw error;
      return error.code;
    }
  };
  console.log(JSON.stringify(readFileSync(0, "utf8").split(" ").map(outcome)));`;

test("damaged files, and endless ones, are read in a heap of 96 MB", { tags: ["slow"] }, () => {
  const files = INPUTS.flatMap(([, inputs]) => fc.sample(inputs, 300));
  const start = evf(2, { ...GAME, events: GAME.events.slice(0, 4) }).subarray(0, -1);
  // A million events of one kind: moves of the mouse, or a flag that is set and lifted.
  const endless = (kind) =>
    Buffer.concat([start, Buffer.alloc(8e6, Uint8Array.of(kind, 1, 0, 0, 0, 8, 0, 40)), Uint8Array.of(255)]);
  const input = [endless(1), endless(8), ...files]
    .map((file) => Buffer.from(file).toString("base64"))
    .join(" ");
  const options = ["--max-old-space-size=96", "--input-type=module", "--eval", READ_ALL];
  const outcomes = JSON.parse(execFileSync(process.execPath, options, { input, encoding: "utf8" }));
  expect([...outcomes.slice(0, 2), outcomes.length]).toEqual(["replay", "limit-exceeded", files.length + 2]);
});
