import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { type AnyBatch, createBatch, DigfieldError, type MatchOptions } from "@digfield/play";
import { ChangeRecorder } from "../batch/changes.ts";
import { type AnswerFrame, Frames, type RequestFrame } from "../batch/frames.ts";
import { pythonModule } from "../batch/python.ts";
import { asUsageErrors, attempt, BAD_USAGE, OK } from "../status.ts";

/** The protocol's version. It increases when a frame changes its meaning, but not when a frame is added. */
const VERSION = 1;
const ACTION_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** `digfield batch`: runs many games at once for a bot, over a binary protocol. */
export async function batch(options: MatchOptions, games: number, io: ConsoleIO): Promise<number> {
  let current = asUsageErrors(() => createBatch(options, games));
  if (io.toTerminal) {
    io.printError(
      "digfield: batch writes binary data, so its output must not be a terminal. See: digfield help batch",
    );
    return BAD_USAGE;
  }
  const changes = new ChangeRecorder(options, current);
  const answer = ({ tag, body }: RequestFrame): AnswerFrame => {
    if (tag === "MOVE") return ["DIFF", ...changes.step(current, actionsIn(body, games))];
    if (tag === "ODDS") return ["ODDS", current.odds()];
    if (tag === "SAVE") return ["SAVE", new TextEncoder().encode(JSON.stringify(current.save()))];
    if (tag === "STEP") current.step(actionsIn(body, games));
    else if (tag === "DEAL") current = createBatch({ ...options, ...seedIn(body) }, games);
    else if (tag === "NEXT") for (const [game, seed] of resetsIn(body, games)) current.reset(game, seed);
    else if (tag === "LOAD") current.load(jsonIn(body));
    else
      throw badRequest(
        `There is no request "${printable(tag)}". Use STEP, MOVE, ODDS, DEAL, NEXT, SAVE or LOAD.`,
      );
    return stateOf(current);
  };
  const frames = new Frames(io);
  await frames.write(["HELO", Uint32Array.of(VERSION, games, current.rows, current.columns)]);
  await frames.write(stateOf(current));
  for (let request = await frames.read(); request; request = await frames.read()) {
    const reply = attempt(() => answer(request));
    await frames.write(
      reply instanceof DigfieldError ? ["FAIL", new TextEncoder().encode(reply.message)] : reply,
    );
  }
  return OK;
}

/** `digfield batch --python`: prints the Gymnasium environments as one file. */
export async function printPython(io: ConsoleIO): Promise<number> {
  io.write(pythonModule());
  return OK;
}

function stateOf({ rewards, status, observations }: AnyBatch): AnswerFrame {
  return ["GAME", rewards, status, observations];
}

function actionsIn(body: Uint8Array, games: number): Int32Array {
  if (body.byteLength === games * ACTION_BYTES) return new Int32Array(body.buffer);
  throw badRequest(
    `A step takes ${games * ACTION_BYTES} bytes, ${ACTION_BYTES} for each game, not ${body.byteLength}.`,
  );
}

/** If the request has no seed, the one from `--seed` is used. */
function seedIn(body: Uint8Array): { seed?: string } {
  return body.byteLength === 0 ? {} : { seed: new TextDecoder().decode(body) };
}

/** Validates all the games to reset before any of them is. */
function resetsIn(body: Uint8Array, games: number): [game: number, seed?: string][] {
  const isReset = ([game, seed = ""]: unknown[]): boolean =>
    Number.isInteger(game) && (game as number) >= 0 && (game as number) < games && typeof seed === "string";
  const resets = jsonIn(body);
  if (Array.isArray(resets) && resets.every((reset) => Array.isArray(reset) && isReset(reset))) return resets;
  throw badRequest(`NEXT takes an array of [game] or [game, "seed"], with games from 0 to ${games - 1}.`);
}

function jsonIn(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw badRequest("The body of this request must be JSON.");
  }
}

function badRequest(message: string): DigfieldError {
  return new DigfieldError("invalid-option", message);
}
