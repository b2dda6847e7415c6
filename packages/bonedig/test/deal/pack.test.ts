import { expect, test, vi } from "vitest";
import { Batch } from "../../src/batch/index.ts";
import { pack } from "../../src/deal/pack.ts";

vi.mock("../../src/deal/pack.ts", { spy: true });

test("games whose search gives up get layouts of their own", async () => {
  // Only the first search, for the batch's own seed, finds a layout.
  const actual = await vi.importActual("../../src/deal/pack.ts");
  pack.mockReturnValue("too-crowded").mockImplementationOnce(actual.pack);
  const batch = new Batch({ size: 12, lines: new Array(36).fill(4), games: 3, seed: 3 });
  expect(pack).toHaveBeenCalledTimes(4);
  expect(new Set([0, 1, 2].map((game) => String(batch.game(game).save().layout))).size).toBe(3);
}, 60_000);
