// Writes a position in each form that is read, with each decoration that people put round it.
import { formatView as formatYard } from "@digfield/bonedig";
import { formatColumn } from "@digfield/grid";
import { formatView as formatField } from "@digfield/truefalse";
import { Match } from "../../src/index.ts";

const pick = (random, choices) => choices[random.below(choices.length)];
const sometimes = (random, oneIn) => random.below(oneIn) === 0;

/** A game in progress, with some right flags. */
export function randomMatch(game, random) {
  const [rows, columns] = [4 + random.below(7), 4 + random.below(7)];
  const settings = {
    bonedig: {
      size: rows + 1,
      lines: pick(random, [
        [3, 2],
        [4, 3, 3, 2],
      ]),
    },
    battleship: { fleet: pick(random, ["standard", "russian"]) },
    truefalse: { rows, columns, difficulty: pick(random, ["easy", "medium", "hard"]) },
    minesweeper: { rows, columns, mines: 2 + random.below(Math.floor((rows * columns) / 6)) },
  };
  let match = Match.create({ game, seed: random.below(1e9), ...settings[game] });
  const cells = match.tiles().flatMap((tiles, row) => tiles.map((_, column) => ({ row, column })));
  const moves = match.game.losable ? 1 + random.below(6) : random.below((cells.length / 2 + 0.5) | 0);
  for (const at of random.shuffle(cells).slice(0, moves)) {
    const next = match.play("reveal", at).game;
    if (next.status === "lost") match = match.play("mark", at).game;
    else if (next.status === "playing") match = next;
  }
  return match;
}

/** The characters for a hidden cell, a 0 and a flag, or for an untried cell, a miss and a hit. */
const DIALECTS = {
  minesweeper: [
    ".0!",
    ".0F",
    "x.*",
    "#0M",
    "?-*",
    "H0F",
    "U0F",
    "?.F",
    "?.!",
    "x-!",
    "#_F",
    "# F",
    ". F",
    "? *",
    "⬜⬛🚩",
    "🟦⬜🚩",
  ],
  truefalse: [".0!"],
  bonedig: [".oX", "-MH", "~ox", "🌊⚪💥"],
  battleship: [".oX", "-MH", "?oX", "🟦⭕🔥"],
};

/** The headers and the cells of a view, in one of its game's dialects. */
function spelled(game, view, random) {
  const written = ("lines" in view ? formatYard : formatField)(view).split("\n");
  const headers = written.filter((line) => line.includes(":"));
  const [own, theirs] = [DIALECTS[game][0], pick(random, DIALECTS[game])].map((dialect) => [...dialect]);
  const isShort = game === "truefalse" && sometimes(random, 2);
  const cells = written
    .slice(headers.length)
    .map((row) =>
      row.split(" ").map((cell) => theirs[own.indexOf(cell)] ?? (isShort ? cell.replace("/0", "") : cell)),
    );
  if (game === "battleship" && sometimes(random, 2))
    headers.splice(0, headers.length - 1, `fleet: ${view.touching === false ? "russian" : "standard"}`);
  if (game === "minesweeper") {
    const { rows, columns, falseFlags: mines } = view;
    const left = mines - view.cells.flat().filter((cell) => cell.marked).length;
    headers[0] = pick(random, [
      headers[0],
      `${mines} mines`,
      `${columns}x${rows}x${mines}`,
      `mines left: ${left}`,
    ]);
  }
  return { headers, cells };
}

/** Ways to lay out cells as lines. */
const LAYOUTS = {
  spaced: (cells) => cells.map((row) => row.join(" ")),
  packed: (cells) => cells.map((row) => row.join(cells.flat().some((cell) => cell.includes("/")) ? " " : "")),
  sheet: (cells, random) => {
    const separator = pick(random, [",", ";", "\t"]);
    return cells.map((row) => row.map((cell) => cell.trim()).join(separator));
  },
  quoted: (cells) => cells.map((row) => row.map((cell) => `"${cell}"`).join(",")),
  framed: (cells) => ["+-----+", ...LAYOUTS.spaced(cells).map((row) => `| ${row} |`), "+-----+"],
  table: (cells) => {
    const line = (row) => `| ${row.join(" | ")} |`;
    const ruler = cells[0].map((_, column) => formatColumn(column));
    return [line(ruler), `|${"---|".repeat(ruler.length)}`, ...cells.map(line)];
  },
  ruled: (cells, random) => {
    const series = [formatColumn, String, (index) => String(index + 1)];
    const [across, down] = [pick(random, series), pick(random, series)];
    const rows = LAYOUTS.spaced(cells).map((row, index) => `${down(index).padStart(2)} ${row}`);
    return [`   ${cells[0].map((_, column) => across(column)).join(" ")}`, ...rows];
  },
  array: (cells) => [JSON.stringify(cells)],
};

const atEnds = (rows, before, after) =>
  rows.map((row, index) => (index ? "" : before) + row + (index < rows.length - 1 ? "" : after));
const onOneRow = (rows, random, change) => {
  const index = pick(random, [0, rows.length - 1, random.below(rows.length)]);
  return rows.with(index, change(rows[index]));
};

/** What people put round the rows, and is to be understood. */
const AROUND_ROWS = [
  (rows) => ["```text", ...rows, "```"],
  (rows) => atEnds(rows, "```", "```"),
  (rows) => atEnds(rows, "[code]", "[/code]"),
  (rows) => ["", ...rows, ""],
  (rows) => ["=".repeat(30), ...rows],
  (rows) => rows.map((row) => `    ${row}`),
  (rows) => rows.map((row) => `${row}  `),
];

/** What may be done to a row, after which an error will do. */
const DAMAGE = [
  (rows, random) =>
    onOneRow(
      rows,
      random,
      (row) => `${row} ${pick(random, ["<- stuck here", "(help me out here)", "what about this one"])}`,
    ),
  (rows, random) => onOneRow(rows, random, (row) => `here it is ${row}`),
  (rows, random) => onOneRow(rows, random, (row) => row.replace(/[^\s,;|"+=[\]-]/u, "q")),
];

/** What happens to a whole text. */
const AROUND_ALL = [
  (lines) => ["Can anyone help with this? Game 3 of 5", ...lines, "Thanks!"],
  (lines) => ["Exported 2026-03-14 10:45", ...lines],
  (lines) => lines.map((line) => `> ${line}`),
  (lines) => lines.map((line) => `  ${line}`),
  (lines) => lines.map((line) => `${line}\r`),
  (lines) => lines.map((line) => line.replaceAll(" ", "\u00a0")),
  (lines) => lines.map((line) => line.toUpperCase()),
  (lines) => ["```", ...lines, "```"],
];

/** Returns a view as a text in a random form, and whether a row of it was damaged. */
export function randomText(game, view, random) {
  const { headers, cells } = spelled(game, view, random);
  let rows = pick(random, [LAYOUTS.spaced, LAYOUTS.packed, ...Object.values(LAYOUTS)])(cells, random);
  const isDamaged = sometimes(random, 6);
  if (isDamaged) rows = pick(random, DAMAGE)(rows, random);
  if (sometimes(random, 2)) rows = pick(random, AROUND_ROWS)(rows);
  let lines = sometimes(random, 5) && !/\dx/.test(headers[0]) ? [...rows, ...headers] : [...headers, ...rows];
  if (sometimes(random, 2)) lines = pick(random, AROUND_ALL)(lines);
  return { text: `${lines.join("\n")}\n`, isDamaged };
}
