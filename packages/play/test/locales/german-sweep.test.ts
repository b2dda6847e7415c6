// The German of both solvers, compared with their English over many positions.
import { Yard } from "@digfield/bonedig";
import { Field, parseView } from "@digfield/truefalse";
import { hint, review, sample } from "@digfield/truefalse/solver";
import { expect, test } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { Match } from "../../src/index.ts";
import {
  fieldReviewPairs,
  gamePairs,
  hintPairs,
  reviewPairs,
  solutionPairs,
  tacticPairs,
} from "./solver-sweep.ts";

/** The words that are German too. */
const IN_BOTH = new Set(["in", "mine", "chance", "an", "also", "was", "so", "rest"]);
const wordsIn = (text) => text.toLowerCase().match(/[\p{L}]{2,}/gu) ?? [];
const numbersIn = (text) => text.replace("einzige", "1").match(/\d+/g)?.sort() ?? [];

const LIST = String.raw`\d+(?:(?:, \d+)* (?:and|und) \d+(?! [a-z]*(?: ?cells|Feld)))?`;
const ROW_FIRST = new RegExp(
  `(?:[Rr]ows?|Zeile) (${LIST}), (?:column (\\d+)|Spalte (\\d+)|(?:columns|Spalten) (${LIST}))`,
  "g",
);
const COLUMN_FIRST = new RegExp(`Spalte (\\d+), Zeilen (${LIST})`, "g");

/** Returns the cells that a text names, in either language. */
function cellsIn(text) {
  const cross = (rows, columns) =>
    rows.match(/\d+/g).flatMap((row) => columns.match(/\d+/g).map((column) => `${row},${column}`));
  return [
    ...[...text.matchAll(ROW_FIRST)].flatMap(([, rows, ...columns]) => cross(rows, columns.find(Boolean))),
    ...[...text.matchAll(COLUMN_FIRST)].flatMap(([, column, rows]) => cross(rows, column)),
    ...(text.match(/\b[A-Z]+\d+\b/g) ?? []),
  ].sort();
}

function expectFaithful(pairs) {
  const germanWhere = (isFaulty) =>
    pairs
      .filter(isFaulty)
      .map(({ english, german }) => `${german} | ${english}`)
      .slice(0, 5);
  const englishWords = new Set(pairs.flatMap(({ english }) => wordsIn(english)));
  const germanWords = new Set(pairs.flatMap(({ german }) => wordsIn(german)));
  expect([...germanWords].filter((word) => englishWords.has(word) && !IN_BOTH.has(word))).toEqual([]);
  expect(
    germanWhere(({ german }) =>
      /undefined|NaN|null|false|object| {2}| [,.:]|[.?] \p{Ll}|^\p{Ll}|[^.]$/u.test(german),
    ),
  ).toEqual([]);
  expect(
    germanWhere(({ german }) =>
      /(?<![\d+×=] ?|Spalte |von )\b1 (Minen|Felder|Zahlen|Züge|Versuche|Schüsse|sind)/.test(german),
    ),
  ).toEqual([]);

  // Each language shortens a long step's lists by its own length, so there the German may name more than the English.
  const isLongStep = ({ kinds, german }) => /^(step|hint proof)/.test(kinds[0]) && german.length > 300;
  const isSame = (read, { english, german }) => String(read(english)) === String(read(german));
  expect(
    germanWhere((pair) => !isLongStep(pair) && !(isSame(cellsIn, pair) && isSame(numbersIn, pair))),
  ).toEqual([]);
  expect(
    germanWhere(({ english, german }) => cellsIn(english).some((cell) => !cellsIn(german).includes(cell))),
  ).toEqual([]);

  const lengthOf = (language) => pairs.reduce((sum, pair) => sum + pair[language].length, 0);
  expect(lengthOf("german") / lengthOf("english")).toBeLessThan(1.25);
  expect(germanWhere(({ kinds, german }) => kinds[0].startsWith("step") && german.length > 360)).toEqual([]);
}

const SMALL_FIELD = { game: "minesweeper", rows: 6, columns: 6, mines: 8 };
const SMALL_GAMES = [
  SMALL_FIELD,
  { game: "truefalse", rows: 6, columns: 6, difficulty: "hard", start: "safe" },
  { game: "bonedig", size: 6, lines: [4, 3, 2] },
  { game: "battleship", size: 6, lines: [4, 3, 2] },
];

const CROWDED_YARD = { game: "bonedig", size: 20, lines: Array(40).fill(8), seed: 1 };

const overSeeds = (count, pairsOf) => Array.from({ length: count }, (_, seed) => pairsOf(seed)).flat();
const played = (options, games) =>
  overSeeds(games, (seed) =>
    gamePairs({ ...options, seed }, { careless: [0, 0.2, 0.6][seed % 3], moves: seed % 8 === 7 ? 3 : 200 }),
  );

test.each(SMALL_GAMES)("the German of a few games of $game says what the English says", (options) => {
  expectFaithful(played(options, 3));
});

const hinted = (view) => hintPairs(view, hint(view));
const reviewed = (field) => fieldReviewPairs(field.view(), review(field));
const isOnLattice = ({ row, column }) => row % 2 === 1 && column % 2 === 1;

/** Reveals the empty cells that pass a test. */
function opened(field, isWanted) {
  const cells = field.solution();
  return [...cells.positions()]
    .filter((position) => cells.get(position).content === "empty" && isWanted(position))
    .reduce((game, position) => game.reveal(position).game, field);
}

/** The view of a lattice of clues with the fewest mines that they allow, whose proof is too long to show. */
function unprovable() {
  const field = Field.create({ rows: 16, columns: 30, falseFlags: 130, trueFlags: 0, seed: 0 });
  const cells = field
    .solution()
    .map(({ content, falseNearby }, position) =>
      content === "empty" && falseNearby > 0 && isOnLattice(position)
        ? { kind: "empty", falseNearby, trueNearby: 0 }
        : { kind: "hidden", marked: false },
    );
  return { ...field.view(), cells: cells.toArray(), falseFlags: 81 };
}

/** A yard too crowded for its odds to be quoted, with a dig in a corner that two empty holes have cut off. */
function roughPairs() {
  const corner = [at(0, 1), at(1, 0), at(0, 0)];
  const yard = overSeeds(20, (seed) => Yard.create({ size: 16, lines: Array(24).fill(7), seed })).find(
    (dealt) => corner.every((position) => !dealt.solution().get(position)),
  );
  const match = Match.load(corner.reduce((game, position) => game.dig(position).game, yard).save());
  return [...hintPairs(match.view(), match.hint()), ...reviewPairs(match)];
}

/** The answers that small games seldom or never give. */
function rarePairs() {
  const threes = overSeeds(45, (row) =>
    overSeeds(45, (column) => (isOnLattice({ row, column }) ? 3 : ".")).join(" "),
  );
  const walledIn = opened(
    Field.fromLayout([".......**", ".....*.*.", "*......*."], { classic: true }),
    ({ row, column }) => column < 8 && !(row === 2 && column === 5),
  );
  return [
    ...hinted(parseView("mines: 3\n. 1 1 . . . . .\n. 1 1 . . . . .")),
    ...hinted(parseView("mines: 6\n0 1 1 2 .\n0 1 . 2 .\n1 2 2 2 1\n2 . 3 2 .\n. . . . .")),
    ...hinted(parseView(`mines: 600\n${threes.join("\n")}`)),
    ...hinted(unprovable()),
    ...reviewed(walledIn.reveal(at(0, 8)).game),
    ...reviewed(sample(walledIn.view(), { seed: 1 })[0]),
    ...reviewed(
      opened(Field.create({ rows: 30, columns: 30, falseFlags: 220, trueFlags: 150, seed: 1 }), isOnLattice),
    ),
    ...gamePairs({ game: "battleship", fleet: "russian", seed: 1 }, { careless: 0.5, moves: 5 }),
    ...roughPairs(),
    ...tacticPairs({ game: "battleship", fleet: "russian", seed: 1 }, "medium", 1),
    ...tacticPairs(CROWDED_YARD, "easy", 1),
    ...gamePairs(CROWDED_YARD, { moves: 1 }),
  ];
}

const KINDS = {
  step: "first-click, full, just-enough, too-many, too-few, overlap, count-needs, count-room, suppose, second case, refuted, no-layout, suppose-group, group, wrong marks, unproven marks",
  hint: "first-click, proof, safest, unavoidable, partly-unavoidable, informative, estimated, marked",
  move: "safe, forced-guess, needless-guess, false-flag, mark, given, first-reveal, fifty-fifty, isolated, lost reveal, lost chord, estimated",
  summary: "playing, won, lost, forced, needless, risky, unjudged",
  "yard hint": "certain, best, patterned, estimated, rough",
  tactic: "random, checkerboard, adjacent, extend, certain, hopeless, exact, estimated, rough",
  dig: "exact sound, exact mistake, estimated sound, estimated mistake, rough sound, rough mistake",
  "yard summary":
    "playing, won, found, unjudged, best, patterned, wasted, estimated, costliest, luck good, luck bad, luck slight, luck unknown",
};

test("the German of every reason and verdict says what the English says", {
  tags: ["slow"],
  timeout: 180_000,
}, () => {
  const variants = [
    { ...SMALL_FIELD, "first-click": "no-guess" },
    { ...SMALL_FIELD, mines: 7, neighbours: "hex" },
    { ...SMALL_FIELD, mines: 7, neighbours: "knight", wrap: true },
  ];
  const graded = [
    { difficulty: "hard", start: "no-guess" },
    { game: "minesweeper", rows: 9, columns: 9, mines: 20, "first-click": "no-guess" },
  ].flatMap((options) => ["totals", "suppose", "cases"].map((grade) => ({ ...options, grade })));
  const pairs = [
    ...[...SMALL_GAMES, ...variants].flatMap((options) => played(options, 24)),
    ...graded.flatMap((options) => overSeeds(4, (seed) => solutionPairs({ ...options, seed }))),
    ...SMALL_GAMES.filter(({ lines }) => lines).flatMap((options) =>
      overSeeds(4, (seed) => tacticPairs({ ...options, seed }, seed % 2 ? "easy" : "medium")),
    ),
    ...rarePairs(),
  ];
  const kinds = Object.entries(KINDS).flatMap(([of, names]) =>
    names.split(", ").map((name) => `${of} ${name}`),
  );
  expect(new Set(pairs.flatMap((pair) => pair.kinds))).toEqual(new Set(kinds));
  expectFaithful(pairs);
});
