import { expect, test } from "vitest";
import { playShare, simulate } from "../../src/index.ts";

test("more games than the limit are refused before any is played", async () => {
  const players = [() => expect.unreachable()];
  await expect(simulate({ game: "bonedig" }, 10_000_001, { players })).rejects.toMatchObject({
    code: "limit-exceeded",
  });
});

test("players share out every board once, and return the figures of one alone", async () => {
  const options = { difficulty: "hard", rows: 5, columns: 5, seed: 1 };
  const [boards, progress] = [[[], []], []];
  const players = boards.map((own) => async (share) => {
    for (let index = 0; index < share.games; index++) own.push(share.first + index);
    return playShare(share);
  });
  expect(await simulate(options, 50, { players, onProgress: (games) => progress.push(games) })).toEqual(
    await simulate(options, 50),
  );
  expect(boards.flat().sort((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, index) => index + 1));
  expect([boards.every((own) => own.length > 0), progress.at(-1)]).toEqual([true, 50]);
});
