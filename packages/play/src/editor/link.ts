// A draft as text for a URL: fields with `_` between them, the last a checksum. docs/editor.md describes them.
import { checkType } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import type { GameName } from "../options.ts";
import { type Draft, type EditorCell, isYard, MAX_SIDE } from "./draft.ts";
import { checkedDraft } from "./start.ts";

const VERSION = "1";
const GAMES: Record<GameName, string> = { minesweeper: "m", truefalse: "t", battleship: "s", bonedig: "b" };
/** The cell of each letter from `a`. A pair is two letters from `A`. Digits are kept for the lengths of runs. */
const CELLS = [
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  "hidden",
  "flag",
  "mine",
  "treasure",
  "hole",
  "miss",
  "hit",
  "sunk",
];
const LETTERS = "abcdefghijklmnopq";
const CAPITALS = "ABCDEFGHI";

export function formatDraft({ game, settings, cells, shape, ships, unsure }: Draft): string {
  const { rows, columns, mines, treasures, lines, touching } = settings;
  const { neighbours = "", wrap } = shape ?? {};
  const pairs = (list: readonly Position[]): string =>
    list.flatMap(({ row, column }) => [row, column]).join(".");
  const sunk = ships.flatMap(({ row, column, length, down }) => [row, column, length, Number(down)]);
  const rules = isYard(game)
    ? [lines?.join("."), touching ? "" : "a", sunk.join(".")]
    : [
        treasures === undefined ? mines : [mines, treasures].join("."),
        wrap ? "w" : "",
        typeof neighbours === "string" ? neighbours : pairs(neighbours),
      ];
  const runs = cells
    .flat()
    .map(codeOf)
    .join("")
    .replace(/([a-z]|[A-Z]{2})\1*/g, (run, code) => (run === code ? code : run.length / code.length + code));
  const body = [VERSION + GAMES[game], `${rows}x${columns}`, ...rules, runs, pairs(unsure)].join("_");
  return `${body}_${checksum(body)}`;
}

export function parseDraft(text: string): Draft {
  checkType("The text", text, "string");
  const fields = text.trim().split("_");
  const damaged = new DigfieldError("invalid-text", "This position's link is cut off or damaged.");
  if (fields.pop() !== checksum(fields.join("_"))) throw damaged;
  if (Number.parseInt(fields[0], 10) > Number(VERSION))
    throw new DigfieldError("newer-save", "This position's link is from a newer version of Digfield.");
  const draft = fields.length === 7 ? draftIn(fields) : undefined;
  if (!draft) throw damaged;
  return checkedDraft(draft);
}

function draftIn([head, size, totals, rule, extra, runs, doubts]: string[]): Draft | undefined {
  const game = (Object.keys(GAMES) as GameName[]).find((name) => VERSION + GAMES[name] === head);
  const [rows, columns] = size.split("x").map(Number);
  const flat = cellsIn(runs);
  if (!game || !(rows >= 1 && columns >= 1) || flat?.length !== rows * columns) return undefined;
  const cells = Array.from({ length: rows }, (_, row) => flat.slice(row * columns, (row + 1) * columns));
  const positions = (field: string): Position[] =>
    tuplesIn(field, 2).map(([row, column]) => ({ row, column }));
  const board = { game, cells, unsure: positions(doubts) };
  if (isYard(game)) {
    const ships = tuplesIn(extra, 4).map(([row, column, length, down]) => ({
      row,
      column,
      length,
      down: down > 0,
    }));
    if (!ships.every(({ length }) => length >= 1 && length <= MAX_SIDE)) return undefined;
    return {
      ...board,
      ships,
      settings: { rows, columns, lines: tuplesIn(totals, 1).flat(), touching: !rule },
    };
  }
  const [mines, treasures] = totals.split(".").map((total) => (total ? Number(total) : null));
  const neighbours = /^[a-z]+$/.test(extra) ? extra : positions(extra);
  return {
    ...board,
    ships: [],
    settings: { rows, columns, mines, ...(game === "truefalse" && { treasures: treasures as number }) },
    shape: { ...(extra && { neighbours }), ...(rule && { wrap: true }) } as Draft["shape"],
  };
}

function codeOf(cell: EditorCell): string {
  return LETTERS[CELLS.indexOf(cell)] ?? String(cell).replace(/(\d)\/?/g, (_, count) => CAPITALS[count]);
}

function cellsIn(runs: string): EditorCell[] | undefined {
  const cells: EditorCell[] = [];
  for (const [, count, code] of runs.matchAll(/(\d{0,5})([a-z]|[A-Z]{2})/g)) {
    const length = Number(count || 1);
    if (cells.length + length > MAX_SIDE ** 2) return undefined;
    const cell =
      CELLS[LETTERS.indexOf(code)] ?? [...code].map((letter) => CAPITALS.indexOf(letter)).join("/");
    cells.push(...new Array(length).fill(cell));
  }
  return cells;
}

function tuplesIn(field: string, length: number): number[][] {
  const numbers = field ? field.split(".").map(Number) : [];
  return Array.from({ length: Math.ceil(numbers.length / length) }, (_, index) =>
    numbers.slice(index * length, (index + 1) * length),
  );
}

/** The 32-bit FNV-1a hash, in base 36. Any change of one character changes it. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
