// What a file says of its own game. No checksum can be verified, so these are what shows that a replay is damaged.
import type { Field } from "../../field.ts";
import { measure } from "../../measure/measure.ts";
import type { Source } from "./source.ts";

/** How a file says that its game ended. `over` is a win or a loss, where it does not say which. */
export type Ending = "won" | "lost" | "over" | undefined;

/** What a file says of its game, beside the events. A figure of 0 is one that the program left out. */
export interface Claims {
  ending?: Ending;
  threeBV?: number;
  milliseconds?: number;
  /** Whether the events may take so long, for a format whose time need not be theirs. */
  allowsTime?: (milliseconds: number) => boolean;
  /** Whether the player knew the board, so that the first click was not protected. */
  boardKnown?: boolean;
}

/** The events' times are rounded one by one. */
const ROUNDING_MS = 1;

/** Throws unless the game that the events played, in so many milliseconds, is the one that the file describes. */
export function checkClaims(source: Source, claims: Claims, game: Field, milliseconds: number): void {
  const problem =
    wrongBoard(claims, game) ?? wrongTime(claims, milliseconds) ?? wrongEnding(claims, game.status);
  if (problem) throw source.fault(`the file is damaged or cut short: ${problem}`);
}

function wrongBoard({ threeBV: stated }: Claims, game: Field): string | undefined {
  if (!stated) return undefined;
  const { threeBV, solvedThreeBV } = measure(game);
  // Of a game that was not won, a program may give the part that was solved.
  if (stated === threeBV || stated === solvedThreeBV) return undefined;
  return `it says that the board's 3BV is ${stated}, but its mines make that ${threeBV}`;
}

function wrongTime({ milliseconds: stated, allowsTime }: Claims, played: number): string | undefined {
  if (!stated || Math.abs(stated - played) <= ROUNDING_MS || allowsTime?.(played)) return undefined;
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(3)} s`;
  return `it says that the game took ${seconds(stated)}, but its events take ${seconds(played)}`;
}

function wrongEnding({ ending }: Claims, status: Field["status"]): string | undefined {
  if (!ending || ending === status || (ending === "over" && status !== "playing")) return undefined;
  const claim =
    ending === "over"
      ? "it stops at a click, as a finished game does"
      : `it says that the game was ${ending}`;
  return `${claim}, but its clicks leave it ${status === "playing" ? "unfinished" : status}`;
}
