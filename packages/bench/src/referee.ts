import { type MatchOptions, Referee, type RefereeRequest } from "@digfield/play";
import { cpuNow, figure, median, sink, table } from "./measure.ts";

const ROUNDS = 7;
const ROUND_MS = 40;
const EXPERT = { game: "minesweeper", level: "expert", seed: "referee", "first-cell": [8, 15] };

/** Returns the microseconds of CPU time of each piece of work. The pieces alternate, and the median round counts. */
function cpuRace(work: (() => unknown)[]): number[] {
  const time = (piece: () => unknown): number => {
    const start = cpuNow();
    let runs = 0;
    for (; cpuNow() - start < ROUND_MS; runs += 5) for (let run = 0; run < 5; run++) sink.last = piece();
    return (1000 * (cpuNow() - start)) / runs;
  };
  const [, ...rounds] = Array.from({ length: ROUNDS + 1 }, () => work.map(time));
  return work.map((_, index) => median(rounds.map((round) => round[index])));
}

/** What a server does for one request, apart from its network and its database. */
function serve(stored: string, request: string): [stored: string, answer: string] {
  const { referee, answer } = Referee.load(JSON.parse(stored)).answer(request, 10 ** 9);
  return [JSON.stringify(referee.save()), JSON.stringify(answer)];
}

/** Returns each position of a game that is won cell by cell, with the request that is played on it. */
function wonGame(options: MatchOptions): { referee: Referee; request: RefereeRequest }[] {
  let referee = Referee.create(options);
  const { game } = referee.match;
  const turns = [];
  for (const [row, letters] of referee.match.solution().cells.entries())
    for (const [column, letter] of letters.entries()) {
      const isDeadly = game.losable && "*F".includes(letter);
      const { revision } = referee.answer({ do: "view" }, 0).answer;
      const request = { do: isDeadly ? "mark" : game.moves[0].name, row, column, revision };
      const reply = referee.answer(request, 700 * turns.length);
      if (reply.answer.ok) turns.push({ referee, request });
      referee = reply.referee;
    }
  return turns;
}

function wholeGames(): void {
  const games: Record<string, MatchOptions> = {
    "Minesweeper, expert": EXPERT,
    "True/False": { game: "truefalse", seed: "referee" },
    BoneDig: { game: "bonedig", seed: "referee" },
    Battleship: { game: "battleship", seed: "referee" },
  };
  const rows = Object.entries(games).map(([name, options]) => {
    const turns = wonGame(options).map(({ referee, request }) => [
      JSON.stringify(referee.save()),
      JSON.stringify(request),
    ]);
    const sizes = turns.map(([stored, request]) => serve(stored, request)[1].length);
    const [game] = cpuRace([() => turns.map(([stored, request]) => serve(stored, request))]);
    return [name, ...[turns.length, (1e6 * turns.length) / game, median(sizes)].map(figure)];
  });
  table("A referee's requests", ["game", "moves", "requests a second", "median answer, bytes"], rows);
}

function longGame(): void {
  const turns = wonGame(EXPERT);
  // The same move is timed in each position: a flag on the last mine.
  const { request: flag, referee: late } = turns.findLast(
    ({ request }) => request.do === "mark",
  ) as (typeof turns)[0];
  const request = JSON.stringify({ ...flag, revision: undefined });
  const padded = (moves: number): Referee => {
    let referee = late;
    while (referee.match.played < moves)
      referee = referee.answer(request, 700 * referee.match.played).referee;
    return referee;
  };
  const positions = [turns[1].referee, turns[100].referee, late, padded(2000), padded(20_000)];
  const saves = positions.map((referee) => JSON.stringify(referee.save()));
  const times = cpuRace(
    positions.flatMap((referee, index) => [
      () => referee.answer(request, 10 ** 9),
      () => JSON.stringify(JSON.parse(saves[index])),
      () => serve(saves[index], request),
    ]),
  );
  const rows = positions.map(({ match }, index) => {
    const [move, json, whole] = times.slice(3 * index);
    const { length } = saves[index];
    const growth = [length / saves[0].length, whole / times[2]].map((ratio) => `${figure(ratio)} ×`);
    return [...[match.played, length, move, json, whole].map(figure), ...growth];
  });
  const head = [
    "moves so far",
    "save, bytes",
    "the move alone, µs",
    "the save's JSON, µs",
    "the whole request, µs",
  ];
  table("A move in a long game", [...head, "growth of the save", "growth of the request"], rows);
}

export function referee(): void {
  wholeGames();
  longGame();
}
