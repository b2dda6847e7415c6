import { defineGame, Referee, RefereeClient } from "../../src/index.ts";
import { LIGHTS } from "../games/lights.ts";

/** A game whose state is secret, and whose every word is made from that state. */
export const CUPS = {
  name: "cups",
  title: "Cups",
  deal: (_, random, { seed }) => ({ seed, order: random.shuffle([0, 1, 2, 3, 4, 5, 6, 7]), lifted: [] }),
  play: (state, _, { column }) =>
    state.lifted.includes(column) ? undefined : { ...state, lifted: [...state.lifted, column] },
  status: ({ order: [coin, wasp], lifted }) =>
    lifted.includes(wasp) ? "lost" : lifted.includes(coin) ? "won" : "playing",
  tiles: ({ order, lifted }) => [order.map((_, cup) => cupTile(order, cup, lifted.includes(cup)))],
  finalTiles: ({ order }) => [order.map((_, cup) => cupTile(order, cup, true))],
  counters: ({ lifted }, { locale }) => [{ label: `Lifted (${locale})`, value: String(lifted.length) }],
  narrate: ({ lifted }) => `Cup ${lifted.at(-1)} is lifted.`,
  endingText: ({ order: [coin] }) => `The coin was under cup ${coin}.`,
  hint: ({ order, lifted }) => ({
    position: { row: 0, column: order.findIndex((_, cup) => !lifted.includes(cup)) },
    text: "Try this one.",
  }),
  review: (_, turns) => ({
    summary: "Luck.",
    moves: turns.map(({ position }) => ({ position, text: "A guess." })),
  }),
};

function cupTile([coin, wasp], cup, open) {
  const text = !open ? "" : cup === coin ? "$" : cup === wasp ? "!" : "o";
  return { look: open ? "lifted" : "cup", open, text, spoken: text || "cup" };
}

export const cups = defineGame(CUPS);
export const lights = defineGame(LIGHTS);

/** The options of a small board of each kind. */
export const BOARDS = {
  minesweeper: { game: "minesweeper", rows: 5, columns: 6, mines: 6 },
  "minesweeper, unprotected": { game: "minesweeper", rows: 4, columns: 4, mines: 3, "first-click": "any" },
  "minesweeper, no-guess": { game: "minesweeper", rows: 5, columns: 5, mines: 4, "first-click": "no-guess" },
  "minesweeper, wrapped hexagons": {
    game: "minesweeper",
    rows: 4,
    columns: 6,
    mines: 5,
    neighbours: "hex",
    wrap: true,
  },
  truefalse: { game: "truefalse", rows: 4, columns: 4, difficulty: "hard" },
  "truefalse, no-guess": { game: "truefalse", rows: 5, columns: 5, start: "no-guess" },
  bonedig: { game: "bonedig", size: 4, lines: [3, 2] },
  battleship: { game: "battleship", size: 5, lines: [3, 2] },
  lights: { game: lights },
  cups: { game: cups },
};

export const wire = (value) => JSON.parse(JSON.stringify(value));

/** A server that keeps only the text of a save between requests, with a clock that each request moves on. */
export function serverOf(options, rules) {
  const server = {
    stored: JSON.stringify(Referee.create(options, rules).save()),
    now: 1000,
    get referee() {
      return Referee.load(JSON.parse(server.stored), { game: options.game, messages: rules?.messages });
    },
    ask(request) {
      server.now += 100;
      const { referee, answer } = server.referee.answer(wire(request), server.now);
      server.stored = JSON.stringify(referee.save());
      return wire(answer);
    },
    client: (more, transport = async (request) => server.ask(request)) =>
      new RefereeClient(transport, {
        retryDelays: [0, 0],
        ...(typeof options.game === "object" && { game: options.game }),
        ...more,
      }),
  };
  return server;
}

/** Returns the cells of a Minesweeper board that hold a mine, or those that do not, and are still hidden. */
export function hiddenCells({ match }, mined) {
  const tiles = match.tiles();
  return match
    .solution()
    .cells.flatMap((letters, row) =>
      letters.flatMap((letter, column) =>
        !tiles[row][column].open && (letter === "*") === mined ? [{ row, column }] : [],
      ),
    );
}
