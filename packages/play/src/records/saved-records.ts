// The JSON form of records, and its validation.
import { checkChoice, checkRecord, checkWhole, describe, isRecord, mustBe } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import { TECHNIQUES } from "@digfield/truefalse/solver";
import { keyOf, parseCategory } from "./category.ts";
import { checkBoard, checkCount, checkDate, parsePerformance } from "./result.ts";
import { type BestResult, COUNTS, emptyTotals, MAX_BEST, type Totals } from "./totals.ts";

/**
 * Records as plain JSON, for {@link Records.load}.
 * @category Records
 */
export interface SavedRecords {
  /** The name of the format. */
  format: "digfield-records";
  /** The version of the format. */
  version: 1;
  /** The sums for each game and its settings. */
  totals: Totals[];
  /** The hashes of the last 2,000 boards that were won or lost, oldest first. */
  finished: string[];
  /** The hashes of the last 2,000 boards that were abandoned and have not been finished since. */
  abandoned: string[];
  /** The hashes of the last 2,000 lost boards whose loss has not been judged. */
  unjudged: string[];
}

export function emptyRecords(): SavedRecords {
  return { format: "digfield-records", version: 1, totals: [], finished: [], abandoned: [], unjudged: [] };
}

/** Returns a deep copy of plain JSON. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Validates saved records, and returns a copy of them. */
export function parseRecords(saved: unknown): SavedRecords {
  const empty = emptyRecords();
  if (!isRecord(saved) || saved.format !== empty.format)
    throw mustBe("Saved records", "the object that records.save() returns", saved, "foreign-save");
  if (Number.isInteger(saved.version) && Number(saved.version) > empty.version) {
    const problem = `These records have format version ${describe(saved.version)}, and this release reads up to ${empty.version}.`;
    throw new DigfieldError("newer-save", `${problem} A newer Digfield opens them.`);
  }
  try {
    checkWhole("version", saved.version, 1);
    const totals = listOf("totals", saved.totals, parseTotals);
    if (new Set(totals.map(({ options }) => keyOf(options))).size < totals.length)
      throw new DigfieldError("invalid-save", "Two totals are for the same game and settings.");
    const boards = (name: string): string[] => listOf(name, saved[name], checkBoard);
    return {
      ...empty,
      totals,
      finished: boards("finished"),
      abandoned: boards("abandoned"),
      unjudged: boards("unjudged"),
    };
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    throw new DigfieldError("invalid-save", `These records are damaged: ${error.message}`);
  }
}

function parseTotals(saved: Totals): Totals {
  checkRecord("Each of the totals", saved);
  const { options, date, best, missed, interrupted } = saved;
  const totals = emptyTotals(parseCategory(options));
  totals.date = checkDate(date);
  for (const name of COUNTS) totals[name] = checkCount(name, saved[name]);
  totals.best = listOf("best", best, parseBest).slice(0, MAX_BEST);
  checkRecord("missed", missed);
  for (const [name, losses] of Object.entries(missed))
    totals.missed[checkChoice("A missed technique", name, TECHNIQUES)] = checkWhole(
      `missed.${name}`,
      losses,
      1,
    );
  if (interrupted === undefined) return totals;
  checkRecord("interrupted", interrupted);
  const { board, streak } = interrupted;
  return { ...totals, interrupted: { board: checkBoard(board), streak: checkCount("streak", streak) } };
}

function parseBest(best: BestResult): BestResult {
  const performance = parsePerformance(best);
  return { board: checkBoard(best.board), date: checkDate(best.date), ...performance };
}

function listOf<Item>(name: string, list: unknown, parse: (item: Item) => Item): Item[] {
  if (!Array.isArray(list)) throw mustBe(name, "an array", list);
  return Array.from(list, (item) => parse(item));
}
