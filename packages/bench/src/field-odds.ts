import { analyze, createNoGuess, hint } from "@digfield/truefalse/solver";
import { figure, race, sink, table } from "./measure.ts";
import { loadPeer } from "./peer.ts";
import { fromSafeCorner, overSeeds, playField } from "./play.ts";

export const EXPERT = { rows: 16, columns: 30, falseFlags: 99, trueFlags: 0 };

/** `analyze` on every position of classic games that the solver played from a safe corner. */
export async function fieldOdds(): Promise<void> {
  const peer = await loadPeer();
  const rows = [{ rows: 10, columns: 10, falseFlags: 20, trueFlags: 0 }, EXPERT].map((board) => {
    const views = overSeeds(board === EXPERT ? 50 : 250, (seed) => {
      const field = fromSafeCorner(board, seed);
      return playField(field, (view) => hint(view)?.position).views;
    }).flat();
    const sides = [views.map((view) => () => analyze(view)), ...(peer ? [views.map(peer.prepare)] : [])];
    const [ours, theirs] = race(
      sides.map((calls) => (): void => {
        for (const call of calls) sink.last = call();
      }),
    );
    return [
      `${board.rows} by ${board.columns} with ${board.falseFlags}`,
      String(views.length),
      ...beside(ours / views.length, theirs / views.length),
    ];
  });
  table(
    "Classic odds, mean of a position",
    ["board", "positions", "analyze", peer?.name ?? "peer", "ratio"],
    rows,
  );
}

/** `createNoGuess` on the classic expert board. */
export async function noGuess(): Promise<void> {
  const peer = await loadPeer();
  const boards = 500;
  let [ours, theirs] = [0, peer ? 0 : Number.NaN];
  // The two take turns, and the first hundred turns only warm them up.
  for (let seed = -100; seed < boards; seed++) {
    const start = performance.now();
    sink.last = createNoGuess({ ...EXPERT, seed });
    const middle = performance.now();
    sink.last = await peer?.noGuess(EXPERT.rows, EXPERT.columns, EXPERT.falseFlags);
    if (seed < 0) continue;
    ours += middle - start;
    theirs += performance.now() - middle;
  }
  table(
    `No-guess boards, mean of ${boards}`,
    ["board", "createNoGuess", peer?.name ?? "peer", "ratio"],
    [["16 by 30 with 99", ...beside(ours / boards, theirs / boards)]],
  );
}

function beside(ours: number, theirs: number): string[] {
  const peer = Number.isNaN(theirs)
    ? ["BENCH_PEER is not set", ""]
    : [`${figure(theirs)} ms`, figure(theirs / ours)];
  return [`${figure(ours)} ms`, ...peer];
}
