import { formatBoard, formatChance, formatPosition, type Position } from "@digfield/grid";
import type { Match, Tile } from "@digfield/play";
import { paint } from "./colours.ts";
import { isStaggered } from "./neighbours.ts";

/** Returns a tile's text in the player's grid. A hidden tile is `.`, or `!` if it is marked. A hole is blank. */
export function cellText({ look, open, text, mark }: Tile): string {
  if (look === "hole") return " ";
  return open ? text : mark ? "!" : ".";
}

export function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** Formats the player's grid with its heading (B9). */
export function boardText(board: Match, colour: boolean): string {
  const tiles = board.tiles();
  const grid = formatBoard(
    tiles.map((row) => row.map((tile) => centred(cellText(tile), board.game.tileWidth))),
    {
      lettered: board.game.lettered,
      staggered: isStaggered(board),
      paint: (text, { row, column }) => (colour ? paint(text, tiles[row][column]) : text),
    },
  );
  return `${board.heading()}\n${grid}`;
}

/** Formats the map of the solution (B10). */
export function solutionText(match: Match): string {
  const { title, cells } = match.solution();
  const { tileWidth, lettered } = match.game;
  return `${title}\n${formatBoard(
    cells.map((row) => row.map((text) => centred(text, tileWidth))),
    { lettered, staggered: isStaggered(match) },
  )}`;
}

/** Formats a replay's statistics and a finished board's difficulty measures. It is empty if there are none. */
export function measuresText(match: Match): string {
  const figures = [...(match.recording?.figures ?? []), ...(match.ending()?.measures ?? [])];
  return [...new Set(figures.map(({ label, value }) => `${label}: ${value}.`))].join(" ");
}

/** Formats one probability heat map for each kind of hidden content. */
export function oddsText(board: Match, colour: boolean): string {
  const maps = board.odds().map((odds) => {
    const tiles = board.tiles(odds);
    const grid = formatBoard(
      tiles.map((row) => row.map((tile) => (tile.chance ? formatChance(tile.chance.value) : cellText(tile)))),
      {
        width: 4,
        staggered: isStaggered(board),
        lettered: board.game.lettered,
        paint: (text, { row, column }) =>
          colour && tiles[row][column].chance ? paint(text, tiles[row][column]) : text,
      },
    );
    return `${odds.title}\n${grid}`;
  });
  return maps.join("\n\n");
}

/** A reviewed move, or a step of a proof. */
interface ListItem {
  text: string;
  clues?: Position[];
  depth?: number;
  substeps?: ListItem[];
}

/**
 * Formats moves or steps as a numbered list. A step's substeps come before it, as 7.1, 7.2 and so on, indented by their
 * depth.
 */
export function numberedText(items: readonly ListItem[]): string {
  const width = String(items.length).length;
  return items
    .flatMap(({ substeps = [], ...item }, index) => {
      const number = String(index + 1).padStart(width);
      return [
        ...substeps.map(
          (substep, part) => `${"  ".repeat(substep.depth ?? 0)}${number}.${part + 1}. ${withClues(substep)}`,
        ),
        `${number}. ${substeps.length > 0 ? item.text : withClues(item)}`,
      ];
    })
    .join("\n");
}

/** A list cannot highlight clues on a board, so it names them unless the step's text already does. */
function withClues({ text, clues = [] }: ListItem): string {
  const places = clues.map(formatPosition);
  return places.every((place) => text.includes(place)) ? text : `${text} (Clues: ${places.join("; ")}.)`;
}

const BAR_WIDTH = 30;

export function progressBar(done: number, all: number): string {
  return `[${"#".repeat(Math.floor((BAR_WIDTH * done) / all)).padEnd(BAR_WIDTH, "-")}] ${done} of ${all}`;
}
