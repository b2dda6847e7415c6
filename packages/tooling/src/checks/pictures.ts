import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../../../bench/src/chromium.ts";
import type { PictureReading } from "../../../truefalse/src/picture/index.ts";

const PERCENTS = [75, 90, 100, 110, 125, 150, 200];
const JPEG_QUALITY = 0.8;
/** One small JPEG all but erases a pink 5 on grey, and the reader is right not to vouch for it. */
const MOST_COPIES_IN_DOUBT = 1;
const CHARACTERS = { hidden: ".", flag: "F", mine: "*" };

const OUTCOMES = [
  "read whole",
  "unsure of every wrong cell",
  "refused",
  "misread beside other doubts",
  "silently misread",
] as const;
type Outcome = (typeof OUTCOMES)[number];

/**
 * Checks that screenshots of other programs are read whole: as they are, and rescaled and saved again by Chromium. They
 * are not ours to distribute, so they are in the folder that `DIGFIELD_PICTURES` names, with an `answers.json`.
 */
export async function pictures(): Promise<void> {
  const folder = process.env.DIGFIELD_PICTURES;
  if (!folder) {
    console.log("Skipped: DIGFIELD_PICTURES names no folder.");
    return;
  }
  const answers: Record<string, { cells: string[] }> = JSON.parse(
    readFileSync(join(folder, "answers.json"), "utf8"),
  );
  const judge = await loadJudge();
  const browser = await launch();
  assert(browser, "No Chromium is on PATH, and CHROMIUM_PATH is not set.");
  const [originals, copies]: Outcome[][] = [[], []];
  try {
    const page = await browser.newPage({ offline: true });
    for (const [name, { cells }] of Object.entries(answers)) {
      const file = readFileSync(join(folder, name));
      originals.push(judge(name, file, cells));
      for (const percent of PERCENTS) {
        const job = { base64: file.toString("base64"), percent, quality: JPEG_QUALITY };
        const [png, jpeg] = (await page.evaluate(rescale, job)).map((text) => Buffer.from(text, "base64"));
        if (percent !== 100) copies.push(judge(`${name} at ${percent}%`, png, cells));
        copies.push(judge(`${name} at ${percent}% as a JPEG`, jpeg, cells));
      }
    }
  } finally {
    await browser.close();
  }
  console.log(`Of ${originals.length} pictures: ${tally(originals)}.`);
  console.log(`Of ${copies.length} rescaled or JPEG copies: ${tally(copies)}.`);
  assert(originals.length > 0, "answers.json names no picture.");
  const isWhole = (outcome: Outcome): boolean => outcome === "read whole";
  const flawed = copies.filter((outcome) => !isWhole(outcome));
  assert(originals.every(isWhole), "Not every picture was read whole.");
  assert(
    flawed.length <= MOST_COPIES_IN_DOUBT &&
      flawed.every((outcome) => outcome === "unsure of every wrong cell"),
    "A copy was misread or refused, or too many have cells in doubt.",
  );
}

/** Returns a function that reads a file as the command does, and prints a line unless it is read whole. */
async function loadJudge(): Promise<(label: string, file: Uint8Array, answer: string[]) => Outcome> {
  // These import the built packages, which the other checks must be able to start without.
  const { decodePicture } = await import(
    new URL("../../../example-cli/src/picture/decode.ts", import.meta.url).href
  );
  const [{ pictureFormatOf }, { DigfieldError, readPicture }] = await Promise.all(
    ["formats", "picture"].map(
      (entry) => import(new URL(`../../../truefalse/dist/${entry}.js`, import.meta.url).href),
    ),
  );
  return (label, file, answer) => {
    let [outcome, detail]: [Outcome, string] = ["refused", ""];
    try {
      [outcome, detail] = compare(readPicture(decodePicture(file, pictureFormatOf(file))), answer);
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      detail = (error as Error).message;
    }
    if (outcome !== "read whole") console.log(`${label}: ${outcome}. ${detail}`);
    return outcome;
  };
}

function compare({ cells, unsure }: PictureReading, answer: string[]): [Outcome, string] {
  const misread = unsure.length > 0 ? "misread beside other doubts" : "silently misread";
  if (cells.length !== answer.length || cells[0].length !== answer[0].length)
    return [misread, `It was read as ${cells.length} by ${cells[0].length}.`];
  const doubts = new Set(unsure.map(({ row, column }) => `${row},${column}`));
  const wrong = cells.flatMap((line, row) =>
    line.flatMap((cell, column) =>
      (typeof cell === "number" ? String(cell) : CHARACTERS[cell]) === answer[row][column]
        ? []
        : [`${row},${column}`],
    ),
  );
  const detail = `Wrong cells: ${wrong.length}. Unsure cells: ${unsure.length}.`;
  if (wrong.some((cell) => !doubts.has(cell))) return [misread, detail];
  return [unsure.length > 0 ? "unsure of every wrong cell" : "read whole", detail];
}

function tally(outcomes: Outcome[]): string {
  return OUTCOMES.map((kind) => `${outcomes.filter((outcome) => outcome === kind).length} ${kind}`).join(
    ", ",
  );
}

/** Runs in a page. Resolves to a PNG and a JPEG of the rescaled picture, in base 64. */
async function rescale(job: { base64: string; percent: number; quality: number }): Promise<string[]> {
  const bytes = Uint8Array.from(atob(job.base64), (character) => character.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round((bitmap.width * job.percent) / 100);
  canvas.height = Math.round((bitmap.height * job.percent) / 100);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("Chromium has no canvas of this size.");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return ["image/png", "image/jpeg"].map((type) => canvas.toDataURL(type, job.quality).split(",")[1]);
}
