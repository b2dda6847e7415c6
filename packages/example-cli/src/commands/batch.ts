/// <reference path="../batch/raw.d.ts" />
import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { type AnyBatch, createBatch, DigfieldError, type MatchOptions } from "@digfield/play";
import python from "../../python/digfield_gym.py?raw";
import { type Frame, frameOf, readFrame } from "../batch/frames.ts";
import { BAD_USAGE, fromFlags, OK } from "../status.ts";

/** It goes up when a frame changes its meaning, and stays when one is added. */
const VERSION = 1;
const ACTION_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** `digfield batch`: plays many games at once for a program, in binary frames. */
export async function batch(options: MatchOptions, games: number, io: ConsoleIO): Promise<number> {
  let current = fromFlags(() => createBatch(options, games));
  if (io.toTerminal) {
    io.printError("digfield: batch writes binary data, for a program. See: digfield help batch");
    return BAD_USAGE;
  }
  const answer = ({ tag, body }: Frame): Uint8Array => {
    if (tag === "ODDS") return frameOf("ODDS", current.odds());
    if (tag === "STEP") current.step(actionsIn(body, games));
    else if (tag === "DEAL") current = createBatch({ ...options, ...seedIn(body) }, games);
    else throw refusal(`There is no request "${printable(tag)}". Use STEP, ODDS or DEAL.`);
    return stateOf(current);
  };
  io.write(frameOf("HELO", Uint32Array.of(VERSION, games, current.rows, current.columns)));
  io.write(stateOf(current));
  for (let request = await readFrame(io); request; request = await readFrame(io)) {
    try {
      io.write(answer(request));
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      io.write(frameOf("FAIL", new TextEncoder().encode(error.message)));
    }
  }
  return OK;
}

/** `digfield batch --python`: prints the Gymnasium environments that speak those frames. */
export async function printPython(io: ConsoleIO): Promise<number> {
  io.write(python);
  return OK;
}

function stateOf({ rewards, status, observations }: AnyBatch): Uint8Array {
  return frameOf("GAME", rewards, status, observations);
}

function actionsIn(body: ArrayBuffer, games: number): Int32Array {
  if (body.byteLength === games * ACTION_BYTES) return new Int32Array(body);
  throw refusal(
    `A step takes ${games * ACTION_BYTES} bytes, ${ACTION_BYTES} for each game, not ${body.byteLength}.`,
  );
}

/** With no seed in the request, the command's own stands. */
function seedIn(body: ArrayBuffer): { seed?: string } {
  return body.byteLength === 0 ? {} : { seed: new TextDecoder().decode(body) };
}

function refusal(message: string): DigfieldError {
  return new DigfieldError("invalid-option", message);
}
