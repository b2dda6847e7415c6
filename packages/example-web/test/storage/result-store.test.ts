import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ResultStore } from "../../src/storage/result-store.ts";

/** Returns a `Storage` on these items. It also passes each change to `onChange`, with no text for a removal. */
function storageOn(items, onChange = () => undefined) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      items[key] = text;
      onChange(key, text);
    },
    removeItem(key) {
      delete items[key];
      onChange(key);
    },
  };
  return new Proxy(items, { get: (_, name) => methods[name] });
}

const use = (localStorage) => vi.stubGlobal("window", { localStorage });

/** A win in which game 0 is the fastest. */
const win = (game) => ({
  board: `${game}`.padStart(14, "0"),
  options: { game: "minesweeper" },
  date: Date.now(),
  outcome: "won",
  performance: { milliseconds: 1000 + game, moves: 9 },
});

function playMany(store, games) {
  for (let game = 0; game < games; game++) {
    vi.advanceTimersByTime(10_000);
    store.add(win(game));
  }
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("any number of games takes a few keys, and keeps its totals and its best time", () => {
  const items = {};
  use(storageOn(items));
  playMany(new ResultStore(), 300);
  const [{ won, streak, best }] = new ResultStore().read().records.all();
  expect([won, streak, best[0].milliseconds]).toEqual([300, 300, 1000]);
  expect(Object.keys(items).length).toBeLessThan(30);
});

test("no result is lost when two tabs write before they have received each other's changes", () => {
  // The tabs meet at every stage: before, at and after the first totals and the first deletions.
  for (let earlier = 15; earlier < 45; earlier++) {
    const items = {};
    const shared = storageOn(items);
    use(shared);
    playMany(new ResultStore(), earlier);
    vi.advanceTimersByTime(10_000);
    const changes = [];
    for (const first of [100, 200]) {
      use(storageOn({ ...items }, (...change) => changes.push(change)));
      for (let game = first; game < first + 3; game++) new ResultStore().add(win(game));
    }
    for (const [key, text] of changes) text ? shared.setItem(key, text) : shared.removeItem(key);
    use(shared);
    expect(new ResultStore().read().records.all()[0].won).toBe(earlier + 6);
  }
});

test("what is damaged or has a later version is passed over, counted and left as it is", () => {
  const unreadable = {
    "digfield.records.1": '{"version":1,"time":1,"records":{"format":"digfield-records","version":1}}',
    "digfield.records.2": '{"version":2}',
    "digfield.result.a": "{oops",
    "digfield.result.b": "null",
    "digfield.result.c": JSON.stringify({ version: 1, result: { ...win(900), outcome: "drawn" } }),
    "digfield.result.d": JSON.stringify({ version: 2, result: win(901) }),
  };
  const items = { ...unreadable };
  use(storageOn(items));
  const store = new ResultStore();
  playMany(store, 60);
  expect([store.read().records.all()[0].won, store.read().unreadable]).toEqual([60, 6]);
  expect(items).toMatchObject({ ...unreadable, "digfield.records.3": expect.any(String) });
});
