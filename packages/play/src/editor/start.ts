// Turns whatever an editor starts from into a checked draft.
import {
  checkChoice,
  checkList,
  checkOptions,
  checkRecord,
  isOnBoard,
  isRecord,
  mustBe,
  positionsWhere,
} from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import type { View } from "../engines/engine.ts";
import { cellsOf } from "../fleet/ships.ts";
import { definitionOf } from "../games/list.ts";
import { resolveSettings } from "../games/presets.ts";
import { shapeFrom } from "../games/shape-settings.ts";
import { Match } from "../match.ts";
import { remoteError, stateOf } from "../match-state.ts";
import type { MatchOptions } from "../options.ts";
import { among, type Draft, type EditorCell, isCellOf } from "./draft.ts";
import { checkedSettings } from "./edits.ts";
import { draftOfView } from "./views.ts";

/**
 * What an {@link Editor} starts from: a match, a view, the cells of a Minesweeper position as `readPicture` returns them,
 * or a game's options for a blank board. A view need not have a layout that fits it.
 * @category Editing
 */
export type EditorStart =
  | Match
  | View
  | {
      /** The cells, as `cells[row][column]`. */
      cells: readonly (readonly EditorCell[])[];
      /** The total of mines. Without it, the total is not known. */
      mines?: number;
    }
  | MatchOptions;

/**
 * What is in doubt about the position that an {@link Editor} starts from, as when it was read from a picture.
 * @category Editing
 */
export interface EditorOptions {
  /** The cells that the player must correct or confirm. */
  unsure?: readonly Position[];
  /** A number for each cell, as `groups[row][column]`, which cells that look the same share. */
  groups?: readonly (readonly number[])[];
  /** The total of mines, in place of the start's own. `null` says that it is not known yet. */
  mines?: number | null;
}

export function draftOf(start: EditorStart, options: EditorOptions): Draft {
  checkRecord("The start", start);
  checkOptions(options, ["unsure", "groups", "mines"]);
  const draft = unchecked(start);
  // A picture's reading carries its own doubts, which must not be lost because the options leave them out.
  const { unsure = [], groups } = { ...("cells" in start && (start as EditorOptions)), ...options };
  const settings = checkedSettings(draft, options.mines === undefined ? {} : { mines: options.mines });
  return checkedDraft({ ...draft, settings, unsure, groups });
}

/** Checks everything but the game's rules, and returns a copy. */
export function checkedDraft(draft: Draft): Draft {
  const settings = checkedSettings(draft, {});
  const { rows, columns } = settings;
  const gridOf = <Value>(
    name: string,
    grid: readonly (readonly Value[])[],
    allowed: string,
    isValue: (value: unknown) => boolean,
  ): (readonly Value[])[] => {
    checkList(name, grid, `a row of ${columns}`, (row) => Array.isArray(row) && row.length === columns);
    if (grid.length !== rows) throw mustBe(`The number of rows in ${name}`, String(rows), grid.length);
    for (const [index, row] of grid.entries()) checkList(`${name}[${index}]`, row, allowed, isValue);
    return grid.map((row) => Object.freeze([...row]));
  };
  const cells = gridOf("cells", draft.cells, "a cell of this game", (cell) => isCellOf(draft.game, cell));
  const groups = draft.groups && gridOf("groups", draft.groups, "a number", Number.isFinite);
  checkList("unsure", draft.unsure, "a cell of the board", (at) => isCell(at, rows, columns));
  const isUnsure = among(draft.unsure);
  const unsure = positionsWhere(cells, (cell, at) => cell !== "hole" && isUnsure(at));
  const onShips = draft.ships.flatMap(cellsOf);
  const sunk = positionsWhere(cells, (cell) => cell === "sunk");
  if (sunk.length !== onShips.length || !sunk.every(among(onShips)))
    throw mustBe("sunk", "ships that do not cross", draft.ships);
  return { ...draft, settings, cells, groups, unsure };
}

export function isCell(at: unknown, rows: number, columns: number): boolean {
  return isRecord(at) && isOnBoard(at as unknown as Position, rows, columns);
}

function unchecked(start: EditorStart): Draft {
  if (typeof (start as Match).narration === "function") return draftOfMatch(start as Match);
  if (!("cells" in start)) return blank(start as MatchOptions);
  checkList("cells", start.cells, "a row of cells", Array.isArray);
  if ("lines" in start) {
    const { sunk = [], size } = start as View<"battleship">;
    checkList("sunk", sunk, "a ship on the board", (ship) => isShip(ship, size));
  }
  if ("lines" in start || "falseFlags" in start) return draftOfView(start as View);
  const { cells, mines = null } = start as { cells: EditorCell[][]; mines?: number };
  const settings = { rows: cells.length, columns: cells[0]?.length ?? 0, mines };
  return { game: "minesweeper", settings, cells, ships: [], unsure: [] };
}

function isShip(ship: unknown, size: number): boolean {
  if (!isCell(ship, size, size)) return false;
  const { row, column, length, down } = ship as Draft["ships"][number];
  return Number.isInteger(length) && length > 0 && (down ? row : column) + length <= size;
}

function draftOfMatch(match: Match): Draft {
  if (match.isRemote) throw remoteError();
  if (stateOf(match).definition.engine) return draftOfView(match.view());
  throw new DigfieldError("invalid-option", `Positions of ${match.game.title} cannot be edited.`);
}

/** Only True/False is dealt, since its totals follow from its difficulty. Other settings may be slow or fail to deal. */
function blank(options: MatchOptions): Draft {
  const definition = definitionOf(options.game);
  const game = checkChoice("game", definition.name, ["minesweeper", "truefalse", "battleship", "bonedig"]);
  const given = resolveSettings(definition.game, options);
  const [rows, columns] = [Number(given.size ?? given.rows), Number(given.size ?? given.columns)];
  const cells = Array.from({ length: rows }, () => new Array<EditorCell>(columns).fill("hidden"));
  const board = { game, cells, ships: [], unsure: [] };
  if ("lines" in given) {
    const touching = given["no-touch"] !== "true";
    return { ...board, settings: { rows, columns, lines: given.lines as number[], touching } };
  }
  const shape = shapeFrom(given);
  if (game === "minesweeper")
    return { ...board, shape, settings: { rows, columns, mines: Number(given.mines) } };
  const dealt: MatchOptions = { game, rows, columns, difficulty: given.difficulty };
  return { ...board, shape, settings: draftOfMatch(Match.create(dealt)).settings };
}
