/// <reference path="../batch/raw.d.ts" />
import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { type AnyBatch, createBatch, DigfieldError, type MatchOptions } from "@digfield/play";
import python from "../../python/digfield_gym.py?raw";
import { frameOf, type RequestFrame, readFrame } from "../batch/frames.ts";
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
  const answer = ({ tag, body }: RequestFrame): Uint8Array => {
    if (tag === "ODDS") return frameOf("ODDS", current.odds());
    if (tag === "STEP") current.step(actionsIn(body, games));
    else if (tag === "DEAL") current = createBatch({ ...options, ...seedIn(body) }, games);
    else throw badRequest(`There is no request "${printable(tag)}". Use STEP, ODDS or DEAL.`);
    return stateOf(current);
  };
  io.write(frameOf("HELO", Uint32Array.of(VERSION, games, current.rows, current.columns)));
  io.write(stateOf(current));
  for (let request = await readFrame(io); request; request = await readFrame(io)) {
    const reply = attempt(() => answer(request));
    io.write(
      reply instanceof DigfieldError ? frameOf("FAIL", new TextEncoder().encode(reply.message)) : reply,
    );
  }
  return OK;
}

/** `digfield batch --python`: prints the Gymnasium environments that use this protocol. */
export async function printPython(io: ConsoleIO): Promise<number> {
  io.write(python);
  return OK;
}

function stateOf({ rewards, status, observations }: AnyBatch): Uint8Array {
  return frameOf("GAME", rewards, status, observations);
}

function actionsIn(body: ArrayBuffer, games: number): Int32Array {
  if (body.byteLength === games * ACTION_BYTES) return new Int32Array(body);
  throw badRequest(
    `A step takes ${games * ACTION_BYTES} bytes, ${ACTION_BYTES} for each game, not ${body.byteLength}.`,
  );
}

/** If the request has no seed, the one from `--seed` is used. */
function seedIn(body: ArrayBuffer): { seed?: string } {
  return body.byteLength === 0 ? {} : { seed: new TextDecoder().decode(body) };
}

function badRequest(message: string): DigfieldError {
  return new DigfieldError("invalid-option", message);
}
