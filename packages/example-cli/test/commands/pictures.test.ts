import { existsSync } from "node:fs";
import { readFile } from "@digfield/play";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { BEGINNER } from "../../../example-web/test/pictures.ts";
import { picture, SKINS, screenshot } from "../../../truefalse/test/picture/draw.ts";
import { decodePicture } from "../../src/picture/decode.ts";
import { upright } from "../../src/picture/pixels.ts";
import { digfield, fileOf, inProcess, tempPath } from "../command.ts";

const TEXT = ["hidden: .", "flag: F", ...BEGINNER.map((row) => [...row].join(" "))].join("\n");

const png = ({ width, height, data }, options = {}) =>
  PNG.sync.write({ width, height, data: Buffer.from(data) }, options);
const PIXELS = screenshot(BEGINNER, SKINS.bevelled, 20);
const [AS_PNG, AS_JPEG] = [png(PIXELS), jpeg.encode(PIXELS, 90).data];
/** The corner shows a 3, which its neighbours rule out. */
const CLASHING = png(screenshot(BEGINNER.with(8, "30001...."), SKINS.bevelled, 20));

const analyze = (bytes, flags = "--mines 10") => inProcess(`analyze ${fileOf(bytes)} ${flags}`);
const expected = await analyze(TEXT, "--mines 10 --json");

describe("a picture", () => {
  test("is shown as it was read, with its odds, by the built command from standard input", () => {
    const { status, stdout } = digfield("analyze - --mines 10", AS_PNG);
    expect(status).toBe(0);
    expect(stdout).toContain(" 3  0  1  !  2  .  .  .  .  .");
    expect(stdout).toContain("Chance of a mine");
  });

  test.each([
    ["a JPEG", AS_JPEG],
    ["a PNG with bytes after its end", Buffer.concat([AS_PNG, Buffer.from("Nemo")])],
  ])("that is %s is analyzed as its text is", async (_, bytes) => {
    expect(await analyze(bytes, "--mines 10 --json")).toEqual({ ...expected, status: 0 });
  });

  test("is converted to text", async () => {
    const convert = (contents) => inProcess(`convert ${fileOf(contents)} --mines 10 --to text`);
    expect(await convert(AS_PNG)).toEqual({ ...(await convert(TEXT)), status: 0 });
  });

  test.each(["solve", "review"])("is too little for %s, which says so", async (command) => {
    const { status, stderr } = await inProcess(`${command} ${fileOf(AS_PNG)}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining("A picture shows only a position")]);
  });

  test("is called a picture by readFile", () => {
    expect(() => readFile(AS_PNG)).toThrow("This file is a picture (PNG).");
  });
});

describe("there are no odds", () => {
  test("without a total, and the standard level's is only suggested", async () => {
    const { status, stdout, stderr } = await analyze(AS_PNG, "");
    expect([status, stdout]).toEqual([1, `${TEXT}\n`]);
    expect(stderr).toContain("if this is one, add --mines 10.");
  });

  test("without a total, and none is suggested that cannot fit", async () => {
    const rows = [".........", ".8.8.8.8.", ".........", "233333332", ...new Array(5).fill("000000000")];
    const { stdout } = await analyze(png(screenshot(rows, SKINS.bevelled, 20)), "--json");
    expect(JSON.parse(stdout)).toMatchObject({ unsure: [], mines: null, suggestedMines: null });
  });

  test("with a total that cannot fit", async () => {
    const { status, stdout, stderr } = await analyze(AS_PNG, "--mines 2");
    expect([status, stdout]).toEqual([1, `mines: 2\n${TEXT}\n`]);
    expect(stderr).toContain("no layout of 2 mines fits");
  });

  test("with a cell in doubt, until the text is corrected", async () => {
    const svg = tempPath();
    const { status, stdout, stderr } = await analyze(CLASHING, `--mines 10 --svg ${svg}`);
    expect([status, existsSync(svg)]).toEqual([1, false]);
    expect(stderr).toMatch(/in doubt, so there are no odds: .*row 9, column 1\b/);
    const corrected = stdout.replace(/^.(.*\n)$(?![\s\S])/m, "0$1");
    expect(await analyze(corrected, "--json")).toEqual(expected);
  });

  test("in JSON either, which has the same facts", async () => {
    const [plain, json] = [await analyze(CLASHING, ""), await analyze(CLASHING, "--json")];
    const { cells, unsure, faults, text, ...totals } = JSON.parse(json.stdout);
    expect([json.status, `${text}\n`, cells[2][2]]).toEqual([1, plain.stdout, "flag"]);
    expect(totals).toEqual({ mines: null, suggestedMines: 10 });
    expect(unsure).toContainEqual({ row: 8, column: 0 });
    expect(faults.map(({ reason }) => reason)).toEqual(["unsure", "no-total"]);
    for (const fault of faults) expect(plain.stderr).toContain(fault.text);
  });
});

describe("bad input", () => {
  const changed = (bytes, at, hex) =>
    Buffer.from(bytes).fill(Buffer.from(hex, "hex"), at, at + hex.length / 2);
  const frame = AS_JPEG.indexOf(Buffer.from("ffc0", "hex"));
  const waves = (x, y) => [x, y, 128 + 100 * Math.sin((x * y) / 900)];

  test.each([
    ["This PNG is cut off", AS_PNG.subarray(0, 12)],
    ["This PNG is cut off", AS_PNG.subarray(0, -40)],
    ["This JPEG is cut off", AS_JPEG.subarray(0, 30)],
    ["This JPEG is cut off", AS_JPEG.subarray(0, -40)],
    ["This PNG is damaged", changed(AS_PNG, 200, "00112233")],
    // Only the header is there, so these cannot have been decoded.
    [
      "is 8000 by 5001 pixels, and the limit is 40 million",
      changed(AS_PNG, 16, "00001f4000001389").subarray(0, 33),
    ],
    [
      "is 8000 by 5001 pixels, and the limit is 40 million",
      changed(AS_JPEG, frame + 5, "13891f40").subarray(0, frame + 19),
    ],
    ["it is blank", png(picture(60, 60, () => [9, 9, 9]))],
    ["No board was found", jpeg.encode(picture(200, 150, waves, 4)).data],
    ["format is GIF", Buffer.from("GIF89a\x01\0\x01\0")],
    ["format is WebP", Buffer.from("RIFF\x10\0\0\0WEBPVP8 ")],
    ["format is HEIC", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0")],
  ])("gets the error %j", async (cause, bytes) => {
    expect(await analyze(bytes)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

describe("decoding", () => {
  test("lays a transparent picture on white", () => {
    const file = png({ width: 3, height: 1, data: [9, 9, 9, 0, 0, 0, 0, 51, 1, 2, 3, 255] });
    expect([...decodePicture(file, "PNG").data]).toEqual([
      255, 255, 255, 255, 204, 204, 204, 255, 1, 2, 3, 255,
    ]);
  });

  test.each(
    ["abc def", "cba fed", "fed cba", "def abc", "ad be cf", "da eb fc", "fc eb da", "cf be ad"].map(
      (rows, index) => [index + 1, rows],
    ),
  )("shows EXIF orientation %d as %s", (orientation, rows) => {
    const stored = { width: 3, height: 2, data: Buffer.from("abcdef".replace(/./g, "$&$&$&$&")) };
    const { width, data } = upright(stored, orientation);
    const pixels = Buffer.from(data)
      .toString()
      .replace(/(.)\1{3}/g, "$1");
    expect(pixels.match(new RegExp(`.{${width}}`, "g")).join(" ")).toBe(rows);
  });

  test("turns a JPEG as its EXIF data asks", async () => {
    const exif = Buffer.from(
      "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
      "hex",
    );
    const sideways = jpeg.encode(upright(PIXELS, 8), 90).data;
    const file = Buffer.concat([sideways.subarray(0, 2), exif, sideways.subarray(2)]);
    expect(await analyze(file, "--mines 10 --json")).toEqual(expected);
  });
});
