import type { Field } from "@digfield/truefalse";
import { read } from "@digfield/truefalse/formats";
import { review } from "@digfield/truefalse/solver";
import { byChords, byHints } from "./field-review.ts";
import { figure, race, table } from "./measure.ts";
import { overSeeds } from "./play.ts";

/** The mouse's events for each move, by their names in RAWVF. Their places in this list are their codes in EVF. */
const KINDS = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr"];
const PRESSES = { reveal: [2, 3], mark: [4, 5], chord: [6, 7] };

/** A real expert replay has about 10,000 events, which is this many for each move. */
const EVENTS_A_MOVE = 40;

interface Recorded {
  layout: string[];
  events: { code: number; x: number; y: number }[];
}

/** A game as a mouse would play it, an event each millisecond. */
function recorded(game: Field, eventsAMove: number): Recorded {
  const { layout, opening } = game.save();
  const moves = opening ? [{ kind: "reveal" as const, position: opening }, ...game.moves()] : game.moves();
  const events = moves.flatMap(({ kind, position }) =>
    [...new Array<number>(eventsAMove - 2).fill(1), ...PRESSES[kind]].map((code) => ({
      code,
      x: position.column * 16,
      y: position.row * 16,
    })),
  );
  return { layout: layout.map((row) => row.replaceAll(".", "0").replaceAll("F", "*")), events };
}

function asText({ layout, events }: Recorded): string {
  const lines = events.map(
    ({ code, x, y }, time) => `${(time / 1000).toFixed(3)} ${KINDS[code]} (${x} ${y})`,
  );
  return ["Width: 30", "Height: 16", "Mines: 99", "Board:", ...layout, "Events:", ...lines].join("\n");
}

function asBytes({ layout, events }: Recorded): Uint8Array {
  const bits = layout.join("").replaceAll("*", "1").match(/.{8}/g) ?? [];
  return Uint8Array.from([
    ...[0, 0, 16, 30, 0, 99, 16, ...new Array<number>(14).fill(0)],
    ...bits.map((byte) => Number.parseInt(byte, 2)),
    ...events.flatMap(({ code, x, y }, time) => [code, time >> 16, time >> 8, time, x >> 8, x, y >> 8, y]),
    255,
  ]);
}

const WRITERS = Object.entries<(game: Recorded) => Uint8Array | string>({ EVF: asBytes, RAWVF: asText });

function readAndReview(file: Uint8Array | string): unknown {
  const reading = read(file);
  if (reading.kind !== "replay" || reading.game.status !== "won") throw new Error("A replay was misread.");
  return review(reading.game);
}

/** Times reading a replay: with its review, compared with playing the board by hints, and as the file grows. */
export function replays(games = 10): void {
  const played = overSeeds(games, byChords);
  const sets = WRITERS.map(([, write]) => played.map((game) => write(recorded(game, EVENTS_A_MOVE))));
  const [playing, ...reviews] = race([
    () => overSeeds(games, byHints),
    ...sets.map((files) => () => files.map(readAndReview)),
  ]);
  table(
    `Reading and reviewing ${games} expert replays`,
    ["format", "ms a replay", "ratio to playing by hints"],
    WRITERS.map(([name], index) => [name, figure(reviews[index] / games), figure(reviews[index] / playing)]),
  );

  const sizes = [1, 5, 25].map((times) => recorded(played[0], times * EVENTS_A_MOVE));
  table(
    "Nanoseconds to read an event",
    ["format", ...sizes.map(({ events }) => `of ${figure(events.length)}`)],
    WRITERS.map(([name, write]) => {
      const times = race(
        sizes.map(write).map((file) => () => read(file)),
        { time: 50 },
      );
      return [name, ...times.map((ms, index) => figure((ms * 1e6) / sizes[index].events.length))];
    }),
  );
}
