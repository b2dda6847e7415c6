import type { Position } from "@digfield/grid";
import { Field } from "@digfield/truefalse";
import { review } from "@digfield/truefalse/solver";
import { figure, mean, race, table } from "./measure.ts";
import { EXPERT, overSeeds, playField } from "./play.ts";

const expert = (seed: number): Field => Field.create({ ...EXPERT, seed, opening: { row: 3, column: 3 } });

export const byHints = (seed: number): Field => playField(expert(seed)).game;

/** Wins with flags and chords, ignoring the odds. Many of these moves are guesses, for which a review must count layouts. */
export function byChords(seed: number): Field {
  let game = expert(seed);
  const cells = game.solution();
  const isMine = (at: Position): boolean => cells.get(at).content === "false-flag";
  const marked = new Set<string>();
  for (const at of cells.positions().filter((cell) => !isMine(cell))) {
    game = game.reveal(at).game;
    for (const mine of cells.neighbours(at).filter(isMine)) {
      const key = `${mine.row} ${mine.column}`;
      if (!marked.has(key)) game = game.mark(mine).game;
      marked.add(key);
    }
    game = game.chord(at).game;
  }
  return game;
}

/** Times a review of an expert game, compared with playing one by hints. */
export function fieldReview(games = 20): void {
  const sets = { "by hints": overSeeds(games, byHints), "by flags and chords": overSeeds(games, byChords) };
  const [playing, ...reviews] = race(
    [
      () => overSeeds(games, byHints),
      ...Object.values(sets).map((set) => () => set.map((game) => review(game))),
    ],
    { time: 200 },
  );
  table(
    `Reviews of ${games} expert games`,
    ["played", "mean moves", "ms a review", "ratio to playing by hints"],
    Object.entries(sets).map(([name, set], index) => [
      name,
      figure(mean(set.map((game) => game.moves().length))),
      figure(reviews[index] / games),
      figure(reviews[index] / playing),
    ]),
  );
}
