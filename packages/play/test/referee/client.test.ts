import { Random } from "@digfield/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { damagedJson } from "../../../tooling/test/fuzz.ts";
import { Referee, RefereeClient, resultOf, Table, TOOLS } from "../../src/index.ts";
import { de } from "../../src/locales/index.ts";
import { BOARDS, cups, hiddenCells, serverOf } from "./games.ts";

const OPENED = { game: "minesweeper", seed: "client", "first-cell": [5, 5] };

const looksOf = (match) => ({
  tiles: match.tiles(),
  counters: match.counters(),
  ending: match.ending(),
  recording: match.recording,
  moves: match.moves(),
  words: [match.goal(), match.progress(), match.summary(), match.heading()],
  facts: [match.status, match.played, match.length, match.losses, match.help, match.shape, match.settings],
});

describe.each(Object.entries(BOARDS))("%s", (_, options) => {
  test("looks as it does on the server after each move, and after a reload", async () => {
    const server = serverOf({ ...options, seed: "mirror" }, { messages: de });
    const client = server.client({ messages: de });
    const random = new Random("moves");
    const tiles = (await client.sync()).tiles();
    for (let turn = 0; turn < 60 && client.match.status === "playing"; turn++) {
      const before = server.referee.match.withMessages(de);
      const { kind } = before.game.moves[turn % 3 === 1 ? random.below(before.game.moves.length) : 0];
      const cell = at(random.below(tiles.length), random.below(tiles[0].length));
      const [move, expected] = [await client.play(kind, cell), before.play(kind, cell)];
      expect([move.ok, move.reason, move.message]).toEqual([expected.ok, expected.reason, expected.message]);
      if (!move.ok) continue;
      expect(move.game.narration()).toBe(expected.game.narration());
      expect(looksOf(move.game)).toEqual(looksOf(server.referee.match.withMessages(de)));
    }
    const [reloaded, real] = [
      await server.client({ messages: de }).sync(),
      server.referee.match.withMessages(de),
    ];
    expect(looksOf(reloaded)).toEqual(looksOf(real));
    for (let played = 0; played < real.played; played++) {
      const [ours, theirs] = [reloaded, real].map((match) => Table.of(match).lookAt(played));
      expect([ours.tiles(), ours.message]).toEqual([theirs.tiles(), theirs.message]);
    }
  });
});

describe("the tools", () => {
  test("give a table what it would have worked out itself, in the client's language", async () => {
    const server = serverOf({ ...OPENED, "first-click": "no-guess" }, { tools: TOOLS });
    const client = server.client({ messages: de });
    await client.play("mark", hiddenCells(server.referee, false)[0]);
    const local = Table.of(server.referee.match.withMessages(de));
    const remote = Table.of(client.match);
    expect(remote.hint(await client.hint()).message).toBe(local.hint().message);
    expect(remote.showOdds("mine").tiles(await client.odds())).toEqual(local.showOdds("mine").tiles());
    let [ours, theirs] = [remote.solve(await client.solve()), local.solve()];
    for (let step = 0; step <= theirs.walk.steps; step++, [ours, theirs] = [ours.why(), theirs.why()])
      expect([ours.message, ours.tiles()]).toEqual([theirs.message, theirs.tiles()]);
    expect(client.match.help).toEqual(["hint", "odds", "solution"]);
    await expect(client.review()).rejects.toThrow(de.table.reviewBeforeEnd);
  });

  test("undo a loss, redo it after a reload, review it and deal again", async () => {
    const server = serverOf(OPENED, { tools: ["undo", "review", "new"] });
    const mine = hiddenCells(server.referee, true)[0];
    const minesShown = ({ match }) =>
      match
        .tiles()
        .flat()
        .filter(({ look }) => look === "mine").length;
    const first = server.client();
    await first.play("reveal", mine);
    expect([minesShown(first), first.isFinal, first.match.ending().measures]).toEqual([1, false, []]);
    expect(await first.undo()).toMatchObject({ ok: true, changed: [mine], game: { status: "playing" } });
    const client = server.client();
    expect((await client.redo()).game.status).toBe("lost");
    const review = await client.review();
    expect(Table.of(client.match).review(review).message).toBe(
      Table.of(server.referee.match).review().message,
    );
    expect(await client.hint(client.match.seek(0))).toEqual(server.referee.match.seek(0).hint());
    expect([minesShown(client), client.isFinal, (await client.undo()).reason]).toEqual([10, true, "final"]);
    const [dealt, late] = await Promise.all([client.another(), client.play("reveal", mine)]);
    expect([dealt.game.played, late.reason, server.referee.match.played]).toEqual([0, "stale", 0]);
  });

  test("that are not offered are refused in the client's language", async () => {
    const client = serverOf(OPENED).client({ messages: de });
    expect((await client.undo()).message).toBe(de.referee.notOffered);
    await expect(client.hint()).rejects.toThrow(de.referee.notOffered);
    expect([client.tools, resultOf(client.match)]).toEqual([[], undefined]);
    expect(() => client.match.save()).toThrow("held by a referee");
  });
});

describe("the connection", () => {
  test("keeps fast moves in order, whatever is lost or repeated", async () => {
    const faults = fc.array(fc.constantFrom("lose request", "lose answer", "repeat", "late"), {
      maxLength: 12,
    });
    const property = fc.asyncProperty(faults, async (plan) => {
      const server = serverOf(OPENED);
      const sent = [];
      const client = server.client({ retryDelays: plan.map(() => 0) }, async (request) => {
        const fault = plan[sent.push(request) - 1];
        if (fault === "lose request") throw new Error("Offline.");
        if (fault === "repeat") server.ask(request);
        const answer = server.ask(request);
        if (fault === "late") for (const old of sent) server.ask(old);
        if (fault === "lose answer") throw new Error("Offline.");
        return answer;
      });
      const [one, two] = hiddenCells(server.referee, true);
      const cells = [one, one, two, one, two];
      const moves = await Promise.all(cells.map((cell) => client.play("mark", cell)));
      expect(moves.map(({ game }) => game.played)).toEqual([1, 2, 3, 4, 5]);
      expect(server.referee.match.moves().map(({ position }) => position)).toEqual(cells);
    });
    await fc.assert(property, { numRuns: 20 });
  });

  test("gives up on a referee that never answers, drops the moves that waited, and recovers", async () => {
    const server = serverOf(OPENED);
    let isUp = true;
    const client = server.client({ timeout: 5 }, (request) => {
      const answer = server.ask(request);
      return isUp ? Promise.resolve(answer) : new Promise(() => {});
    });
    const [one, two] = hiddenCells(server.referee, true);
    await client.sync();
    isUp = false;
    const [lost, waiting] = [client.play("mark", one), client.play("mark", two)];
    await expect(lost).rejects.toThrow("The referee cannot be reached. No answer came in 5 ms.");
    expect([(await waiting).reason, client.isOffline, client.pending]).toEqual(["stale", true, 0]);
    isUp = true;
    expect([(await client.sync()).played, client.isOffline]).toEqual([1, false]);
  });

  test("refuses the moves of a second tab that is behind, and shows it the game", async () => {
    const server = serverOf(OPENED);
    const [first, second] = [server.client(), server.client()];
    const [one, two] = hiddenCells(server.referee, true);
    await second.sync();
    await first.play("mark", one);
    const moves = await Promise.all([second.play("reveal", one), second.play("reveal", two)]);
    expect(moves.map(({ reason }) => reason)).toEqual(["stale", "stale"]);
    expect([second.match.tiles(), server.referee.match.played]).toEqual([first.match.tiles(), 1]);
  });

  test("tells apart two players who have made as many moves on the same board", async () => {
    const servers = [serverOf(OPENED), serverOf(OPENED)];
    const mines = hiddenCells(servers[0].referee, true);
    for (const [index, server] of servers.entries()) server.ask({ do: "mark", ...mines[index] });
    const client = new RefereeClient(async (request) => servers[0].ask(request));
    await client.sync();
    servers.reverse();
    expect((await client.play("reveal", mines[1])).reason).toBe("stale");
    expect(client.match.tiles()).toEqual(servers[0].referee.match.tiles());
  });

  test("stops when it is closed", async () => {
    let attempts = 0;
    const client = new RefereeClient(() => Promise.reject(new Error(`Attempt ${++attempts}.`)), {
      onChange: () => client.isOffline && client.close(),
    });
    await expect(client.sync()).rejects.toThrow("The client is closed.");
    expect(attempts).toBe(1);
  });
});

describe("an answer that cannot be used", () => {
  test.each([
    ["<html>", 'An answer must be an object, not "<html>"'],
    [{ error: "Bad gateway" }, "ok must be a boolean"],
    [{ ok: false, reason: "login", message: "Please log in." }, "Please log in."],
    [Referee.create({ game: cups }).answer({ do: "view" }).answer, 'The game "cups" is not known'],
  ])("is an error that names the cause: %#", async (answer, cause) => {
    await expect(new RefereeClient(async () => answer).sync()).rejects.toThrow(cause);
  });

  test.each(["minesweeper", "battleship", "cups"])(
    "never leaves a match that cannot be drawn: %s",
    async (name) => {
      const server = serverOf({ ...BOARDS[name], seed: 4 }, { tools: TOOLS });
      const play = async (client) => {
        await client.sync();
        await client.hint();
        for (let column = 0; column < 5; column++) await client.play("reveal", at(0, column));
      };
      const answers = [];
      await play(server.client({}, async (request) => answers[answers.push(server.ask(request)) - 1]));
      const damaged = fc
        .nat(answers.length - 1)
        .chain((index) => damagedJson(answers[index]).map((answer) => answers.with(index, answer)));
      const property = fc.asyncProperty(damaged, async (script) => {
        const client = server.client({ retryDelays: [] }, async () => script.shift());
        await play(client).catch((error) => expect(error.name).toBe("DigfieldError"));
        if (client.match) expect([client.match.narration(), looksOf(client.match)]).toBeTruthy();
      });
      await fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
    },
  );
});
