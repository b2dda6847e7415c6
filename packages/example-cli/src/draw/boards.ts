import { formatBoard, formatChance, formatPosition, type Position } from "@digfield/grid";
import type { Match, Tile } from "@digfield/play";
import { paint } from "./colours.ts";

/** What the player's grid has for a tile: a covered one is `.`, or `!` if it is marked. */
export function cellText({ open, text, mark }: Tile): string {
  return open ? text : mark ? "!" : ".";
}

export function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** The player's grid under its heading (B9). */
export function boardText(board: Match, colour: boolean): string {
  const tiles = board.tiles();
  const grid = formatBoard(
    tiles.map((row) => row.map((tile) => centred(cellText(tile), board.game.tileWidth))),
    {
      lettered: board.game.lettered,
      paint: (text, { row, column }) => (colour ? paint(text, tiles[row][column]) : text),
    },
  );
  return `${board.heading()}\n${grid}`;
}

/** Where everything is hidden (B10). */
export function solutionText(match: Match): string {
  const { title, cells } = match.solution();
  const { tileWidth, lettered } = match.game;
  return `${title}\n${formatBoard(
    cells.map((row) => row.map((text) => centred(text, tileWidth))),
    { lettered },
  )}`;
}

/** A replay's figures, and how hard a finished game's board was. Other games have neither. */
export function measuresText(match: Match): string {
  const figures = [...(match.recording?.figures ?? []), ...(match.ending()?.measures ?? [])];
  return [...new Set(figures.map(({ label, value }) => `${label}: ${value}.`))].join(" ");
}

/** A heat map for each kind of thing that a board hides. */
export function oddsText(board: Match, colour: boolean): string {
  const maps = board.odds().map((odds) => {
    const tiles = board.tiles(odds);
    const grid = formatBoard(
      tiles.map((row) => row.map((tile) => (tile.chance ? formatChance(tile.chance.value) : cellText(tile)))),
      {
        width: 4,
        lettered: board.game.lettered,
        paint: (text, { row, column }) =>
          colour && tiles[row][column].chance ? paint(text, tiles[row][column]) : text,
      },
    );
    return `${odds.title}\n${grid}`;
  });
  return maps.join("\n\n");
}

/** A move or a step. */
interface Entry {
  text: string;
  clues?: Position[];
  depth?: number;
  substeps?: Entry[];
}

/** Moves or steps, a line each. A step's substeps come before it, as 7.1, 7.2 and so on, indented by their depth. */
export function numberedText(entries: readonly Entry[]): string {
  const width = String(entries.length).length;
  return entries
    .flatMap(({ substeps = [], ...entry }, index) => {
      const number = String(index + 1).padStart(width);
      return [
        ...substeps.map(
          (one, part) => `${"  ".repeat(one.depth ?? 0)}${number}.${part + 1}. ${withClues(one)}`,
        ),
        `${number}. ${substeps.length > 0 ? entry.text : withClues(entry)}`,
      ];
    })
    .join("\n");
}

/** A list has no board to ring the clues on, so it names those that a step's words leave out. */
function withClues({ text, clues = [] }: Entry): string {
  const places = clues.map(formatPosition);
  return places.every((place) => text.includes(place)) ? text : `${text} (Clues: ${places.join("; ")}.)`;
}

const BAR = 30;

export function progressBar(done: number, all: number): string {
  return `[${"#".repeat(Math.floor((BAR * done) / all)).padEnd(BAR, "-")}] ${done} of ${all}`;
}
