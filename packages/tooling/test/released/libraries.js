// A use of every released export.
import { fieldHint, fieldReview, isLikeliest, isSafe, yardHint, yardReview } from "./promised.js";

const at = (row, column) => ({ row, column });
const result = ({ game, ...move }) => ({ ...move, status: game.status });

/** The code of the error that each call throws. */
function codesOf({ DigfieldError }, calls) {
  return calls.map((call) => {
    try {
      call();
      return "no error";
    } catch (error) {
      return error instanceof DigfieldError && error instanceof Error
        ? `${error.name} ${error.code}`
        : `${error}`;
    }
  });
}

/** What `@digfield/grid` does. */
export function useGrid(grid) {
  const { Grid, Random, DigfieldError, parseBoard } = grid;
  const board = Grid.create(2, 3, ({ row, column }) => row * 3 + column);
  const notation = {
    cell: (text) => ({ "#": 1, ".": 0 })[text],
    legend: "# or .",
    maxSide: 4,
    headers: ["name"],
  };
  const parsed = parseBoard("name: Rex\r\n#,.\r\n.,#\r\n", notation);
  const random = new Random("rex");
  return {
    board: [board.rows, board.columns, board.get(at(1, 1)), board.contains(at(2, 0)), board.toJSON()],
    changed: [
      board.with(at(0, 0), 9).toArray(),
      board.map((value, { row }) => value + row),
      Grid.from([[1]]),
    ],
    places: [board.positions(), board.neighbours(at(0, 1))],
    random: [
      random.below(1000),
      random.shuffle([1, 2, 3, 4, 5]),
      new Random(42).below(1e6),
      typeof grid.randomSeed(),
    ],
    moves: [grid.accept("game", [at(0, 1)]), grid.refuse("game", "why")],
    parsed: { ...parsed, headers: [...parsed.headers] },
    written: [
      grid.formatBoard([["a", "b"]]),
      grid.formatBoard([["a", "b"]], { width: 3, paint: (text, { column }) => `${text}${column}` }),
      [0, 0.001, 0.256, 0.999, 1].map((chance) => grid.formatChance(chance)),
      grid.printable("a\u001b\n"),
      new DigfieldError("io-failed", "a\nb").message,
    ],
    errors: codesOf(grid, [
      () => board.get(at(5, 5)),
      () => random.below(0),
      () => parseBoard("#.\n#", notation),
      () => parseBoard("#######", notation),
    ]),
  };
}

/** What `@digfield/bonedig` and its solver do. */
export function useBoneDig(bonedig, { analyze, hint, review }) {
  const { Yard, formatView, parseView } = bonedig;
  const start = Yard.create({ size: 6, lines: [4, 3, 2], seed: "rex" });
  const bones = start.solution();
  const digs = [
    at(0, 0),
    at(0, 0),
    at(6, 0),
    at(2, 3),
    ...bones.positions().filter((cell) => bones.get(cell)),
  ];
  let yard = start;
  const moves = [...digs, at(5, 5)].map((cell) => {
    const move = yard.dig(cell);
    yard = move.game;
    const analysis = move.ok && analyze(yard.view());
    return { ...result(move), analysis, hint: analysis && yardHint(hint(yard.view()), analysis) };
  });
  const reviewed = review(yard);
  const last = reviewed.moves.at(-1);
  return {
    size: bonedig.YARD_SIZE,
    seeds: [{ seed: 42 }, { seed: "42" }, { seed: "é" }, { seed: 1, size: 4, lines: [4, 4, 3] }].map(
      (options) => Yard.create(options).save(),
    ),
    moves,
    end: [yard.view(), yard.toJSON(), yard.moves(), yard.save(), yard.solution(), yard.undo().view()],
    loaded: [Yard.load(yard.save()).view(), Yard.fromLayout(["BB.", "...", "..."]).view()],
    written: [formatView(yard.view()), parseView(formatView(yard.undo().view()))],
    cells: ["undug", "empty", "bone"].map((cell) => bonedig.formatCell(cell)),
    opening: analyze(Yard.create().view()),
    review: yardReview(reviewed),
    bestAgrees: isLikeliest(last.best, last.bestChance, analyze(yard.undo().view())),
    errors: codesOf(bonedig, [
      () => Yard.create({ size: 0 }),
      () => Yard.create({ size: 2, lines: [2, 2, 2] }),
      () => Yard.fromLayout(["B?", ".."]),
      () => Yard.load({}),
      () => Yard.load({ ...yard.save(), version: 99 }),
      () => Yard.load({ ...yard.save(), moves: 1 }),
      () => parseView("nothing"),
      () => analyze({}),
    ]),
  };
}

/** What `@digfield/truefalse` and its solver do. */
export function useTrueFalse(truefalse, { analyze, createNoGuess, hint, review }) {
  const { Field, formatView, parseView, centre } = truefalse;
  const play = (start, steps) => {
    let field = start;
    const moves = steps.map(([kind, cell]) => {
      const move = field[kind](cell);
      field = move.game;
      const analysis = move.ok && field.status === "playing" && analyze(field.view());
      return { ...result(move), analysis, hint: analysis && fieldHint(hint(field.view()), analysis) };
    });
    const reviewed = review(field);
    const { safeCell } = reviewed.moves.at(-1);
    return {
      moves,
      end: [
        field.view(),
        field.moves(),
        field.save(),
        truefalse.tally(field.view()),
        String(hint(field.view())),
      ],
      loaded: formatView(Field.load(field.save()).toJSON()),
      read: parseView(formatView(field.undo().view())),
      review: fieldReview(reviewed),
      safeCellAgrees: safeCell && isSafe(safeCell, analyze(field.undo().view())),
    };
  };
  const small = Field.fromLayout(["....", "....", ".F..", ".T.."]);
  const dealt = Field.create({ rows: 5, columns: 6, difficulty: "hard", seed: "rex" });
  const solution = dealt.solution();
  const safe = solution.positions().filter((cell) => solution.get(cell).content !== "false-flag");
  const boards = [
    { seed: 42 },
    { seed: "42" },
    { seed: "a", difficulty: "medium", rows: 6, columns: 9 },
    { seed: "b", difficulty: "hard", opening: at(2, 7) },
    { seed: "c", rows: 16, columns: 30, falseFlags: 60, trueFlags: 0, opening: at(0, 0) },
    { seed: "d", rows: 8, columns: 8, falseFlags: 9, trueFlags: 5 },
  ];
  const opened = small.reveal(at(0, 0)).game.view();
  return {
    constants: [
      truefalse.DIFFICULTIES,
      truefalse.MIN_SIDE,
      truefalse.MAX_SIDE,
      centre(),
      centre({ rows: 5 }),
    ],
    seeds: boards.map((options) => Field.create(options).save()),
    noGuessSeeds: boards.map((options) => createNoGuess(options).save()),
    solution: [small.solution(), small.solution().get(at(0, 0)) instanceof truefalse.Cell],
    cells: opened.cells.flat().map((cell) => truefalse.formatCell(cell)),
    won: play(
      dealt,
      safe.map((cell) => ["reveal", cell]),
    ),
    lost: play(small, [
      ["reveal", at(0, 0)],
      ["reveal", at(0, 0)],
      ["reveal", at(4, 0)],
      ["chord", at(1, 0)],
      ["mark", at(2, 0)],
      ["reveal", at(2, 0)],
      ["chord", at(1, 0)],
      ["mark", at(3, 0)],
    ]),
    errors: codesOf(truefalse, [
      () => Field.create({ rows: 3 }),
      () => Field.create({ difficulty: "extreme" }),
      () => Field.create({ rows: 4, columns: 4, falseFlags: 20, trueFlags: 0 }),
      () => Field.fromLayout(["F?", ".."]),
      () => Field.load({}),
      () => Field.load({ ...small.save(), version: 99 }),
      () => Field.load({ ...small.save(), moves: 1 }),
      () => parseView("nothing"),
      () => analyze({}),
      () => analyze({ ...opened, falseFlags: 3 }),
    ]),
  };
}

/** What `@digfield/console-io` does, and `BoneDig.main` on it. */
export async function useConsole({ ConsoleIO }, { BoneDig }, file) {
  const open = (...input) => {
    const [output, error] = [[], []];
    const into = (texts) => ({ write: (text) => texts.push(text) });
    const io = new ConsoleIO({ input, output: into(output), error: into(error), env: {} });
    return { io, printed: () => [output.join(""), error.join("")] };
  };
  const { io, printed } = open("one\r\ntw", "o\n");
  io.print("a");
  io.write("b");
  io.printError("c");
  const lines = [await io.ask("? "), await io.readLine(), String(await io.readLine())];
  const existed = io.exists(file);
  io.writeFile(file, "é");
  const files = [existed, io.exists(file), await io.readFile(file)];
  const missing = await io.readFile(`${file}.gone`).catch((error) => error.code);
  const state = [io.colour, io.hasScreen, io.interactive, io.interrupted, io.outputClosed, io.size];
  await io.flush();
  await io.close();

  const options = { size: 2, lines: [2, 2], seed: 1, map: false };
  const program = open('{"do":"dig","row":0,"column":1}\n');
  return {
    console: { lines, files, missing, state, printed: printed(), all: await open("a\n", "b").io.readAll() },
    // These need a terminal to do anything.
    screen: [io.openScreen, io.closeScreen, io.draw, io.readKey, io.showProgress, io.exitOnSignals].map(
      (method) => typeof method,
    ),
    statuses: [
      await BoneDig.main(options, open("1 1\n1 2\n2 1\n2 2\n").io),
      await BoneDig.main(options, open("1 1\n").io),
      await BoneDig.main({ size: 0 }, open().io),
      await BoneDig.main({ ...options, json: true, save: `${file}.json` }, program.io),
    ],
    answers: program.printed()[0].trim().split("\n").map(parse),
    saved: parse(await open().io.readFile(`${file}.json`)),
  };
}

const parse = (line) => JSON.parse(line);
