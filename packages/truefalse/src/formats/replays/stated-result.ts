// The result that a replay states. Checksums cannot be verified, so comparing this with the events is what detects
// damage.
import type { Field } from "../../field.ts";
import { measure } from "../../measure/measure.ts";
import type { ReplayReader } from "./reader.ts";

/** How a file says that its game ended. `over` is a win or a loss, where it does not say which. */
export type Ending = "won" | "lost" | "over" | undefined;

/** The result that a file states, apart from its events. A figure of 0 means that the program omitted it. */
export interface StatedResult {
  ending?: Ending;
  threeBV?: number;
  milliseconds?: number;
  /** Whether this duration of the events is acceptable, in a format whose stated time can differ from it. */
  allowsTime?: (milliseconds: number) => boolean;
  /** Whether the player knew the board, so that the first click was not protected. */
  boardKnown?: boolean;
}

/** The events' times are rounded one by one. */
const ROUNDING_MS = 1;

/** Throws unless the replayed game and its duration match the result that the file states. */
export function checkStatedResult(
  reader: ReplayReader,
  stated: StatedResult,
  game: Field,
  milliseconds: number,
): void {
  const problem =
    wrongBoard(stated, game) ?? wrongTime(stated, milliseconds) ?? wrongEnding(stated, game.status);
  if (problem) throw reader.error(`the file is damaged or cut short: ${problem}`);
}

function wrongBoard({ threeBV: stated }: StatedResult, game: Field): string | undefined {
  if (!stated) return undefined;
  const { threeBV, solvedThreeBV } = measure(game);
  // Of a game that was not won, a program may give the part that was solved.
  if (stated === threeBV || stated === solvedThreeBV) return undefined;
  return `it says that the board's 3BV is ${stated}, but its mines make that ${threeBV}`;
}

function wrongTime({ milliseconds: stated, allowsTime }: StatedResult, played: number): string | undefined {
  if (!stated || Math.abs(stated - played) <= ROUNDING_MS || allowsTime?.(played)) return undefined;
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(3)} s`;
  return `it says that the game took ${seconds(stated)}, but its events take ${seconds(played)}`;
}

function wrongEnding({ ending }: StatedResult, status: Field["status"]): string | undefined {
  if (!ending || ending === status || (ending === "over" && status !== "playing")) return undefined;
  const claim =
    ending === "over"
      ? "it stops at a click, as a finished game does"
      : `it says that the game was ${ending}`;
  return `${claim}, but its clicks leave it ${status === "playing" ? "unfinished" : status}`;
}
