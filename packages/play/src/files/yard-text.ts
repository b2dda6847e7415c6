// Yards and seas as people write them: with H and M, emoji, or rulers of their own.
import { parseView, type YardView } from "@digfield/bonedig";
import { parseBoard } from "@digfield/grid";
import { bareLines, type Line, textError, textOf } from "@digfield/grid/internal";

/** The most rows or columns that a yard has. */
const MAX_SIDE = 100;

/** Each kind of cell: the engine's character, and all that people write for it. */
const KINDS = [
  { own: ".", words: "an untried cell", characters: ".·_-~?⬜🟦🌊" },
  { own: "o", words: "a miss", characters: "om⭕⚪" },
  { own: "x", words: "a hit", characters: "xh💥🔥🔴" },
  { own: "#", words: "a sunk ship", characters: "#" },
];
const OWN = new Map(KINDS.flatMap(({ own, characters }) => [...characters].map((each) => [each, own])));
const NOTATION = {
  cell: (text: string): string | undefined => (OWN.has(text) ? text : undefined),
  legend:
    "Cells are . (not dug), o or M (empty) and X or H (a bone). In Battleship, # is part of a sunk ship.",
  maxSide: MAX_SIDE,
  headers: ["lines", "touching", "sunk"],
};

/** Reads a yard in any dialect, and names the dialect. */
export function readYard(text: string): { format: string; view: YardView } {
  const lines = bareLines(text, MAX_SIDE).map((line) => ({
    ...line,
    text: line.text.replace(/^\s*(?:ships|fleet)(?= *[:=])/i, "lines"),
  }));
  const { cells, line, headers } = parseBoard(textOf(lines), NOTATION);
  const rows = cells.toArray();
  const key = keyOf([...new Set(rows.flat())], line);
  const start = lines.findIndex(({ number }) => number === line);
  for (const [index, row] of rows.entries())
    lines[start + index].text = row.map((cell) => OWN.get(cell)).join(" ");
  const view = parseView(textOf(lines));
  // A sea is seldom meant to have BoneDig's lines, so the reader says that it took them.
  if (!headers.has("lines")) key.push(`lines of ${view.lines.join(" ")} as no "lines:" is given`);
  return { format: key.length > 0 ? `plain text (${key.join(", ")})` : "plain text", view };
}

/** How the characters are read. People use each for more than one thing, so two of one kind leave a doubt. */
function keyOf(used: string[], line: number): string[] {
  return KINDS.flatMap(({ own, words }) => {
    const [first, second] = used.filter((each) => OWN.get(each) === own).map((each) => each.toUpperCase());
    if (second) {
      throw textError(
        line,
        `in the board that starts here, "${first}" and "${second}" may each be ${words}, so one of them may be something else. Write . for an untried cell, o for a miss and X for a hit.`,
      );
    }
    return first && first !== own.toUpperCase() ? [`${first} for ${words}`] : [];
  });
}

/** Whether a text has rows that are mostly a yard's cells, and none with a clue or a mine. */
export function looksLikeYard(lines: Line[]): boolean {
  const rows = lines
    .filter(({ text }) => !/[a-z]{4}/i.test(text.replace(/[ohmx]/gi, ".")))
    .map(({ text }) => [
      ...text
        .toLowerCase()
        .replace(/^ *\d+ (?=\D*$)/, "")
        .replace(/[\s,;]/g, ""),
    ])
    .filter((cells) => cells.some((cell) => OWN.has(cell)))
    .filter((cells) => cells.filter((cell) => OWN.has(cell) || /[\d*]/.test(cell)).length * 2 > cells.length);
  return rows.length > 0 && !rows.flat().some((cell) => /[\d*]/.test(cell));
}
