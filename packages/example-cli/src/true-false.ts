import type { ConsoleIO } from "@digfield/console-io";
import type { Difficulty, Field, MoveKind } from "@digfield/truefalse";
import { numbersIn } from "./entry.ts";
import { type FieldChange, FieldDealer, type FieldFlags } from "./field-dealer.ts";
import { fieldEngine } from "./field-engine.ts";
import { endingText, playMove } from "./field-moves.ts";
import { fieldText, flagsText, progressText } from "./field-text.ts";
import { playFullScreen } from "./full-screen.ts";
import { playJson } from "./json-mode.ts";
import { type Command, type LineGame, playLines } from "./line-mode.ts";
import { Session, type SessionOptions } from "./session.ts";

/** The flags of `digfield truefalse`. */
export interface TrueFalseOptions extends FieldFlags, SessionOptions {
  /** Whether to play by prompts even on a terminal. */
  plain?: boolean;
}

const RULES = `True/False: reveal every cell without a false-flag (F). True-flags (T) are treasure.
A clue such as 2/1 has 2 false-flags and 1 true-flag among its neighbours.`;

/** Plays True/False, and gives the exit status. */
export async function playTrueFalse(options: TrueFalseOptions, io: ConsoleIO): Promise<number> {
  const session = await Session.open(io, new FieldDealer(options), options);
  if (options.json) return playJson(io, session, fieldEngine);
  if (io.hasScreen && !options.plain) return playFullScreen(io, session, RULES);
  return playLines(io, session, fieldEngine, lineGame(session, io.colour));
}

function lineGame(session: Session<Field, FieldChange>, colour: boolean): LineGame {
  const onCell = (kind: MoveKind, summary: string): Command => ({
    usage: `${kind} R C`,
    summary,
    run: (args) => {
      const numbers = numbersIn(args);
      return numbers && playMove(session, kind, { row: numbers[0] - 1, column: numbers[1] - 1 });
    },
  });
  const renew = (change: FieldChange): string => session.renew(undefined, change);
  return {
    rules: RULES,
    commands: [
      onCell("mark", "mark a cell as a false-flag, or take its mark off"),
      onCell("chord", "reveal the other neighbours of a clue whose false-flags are all marked"),
      {
        usage: "size R C",
        summary: "start a new board of that size",
        run: (args) => {
          const numbers = numbersIn(args);
          return numbers && renew({ rows: numbers[0], columns: numbers[1] });
        },
      },
      {
        usage: "difficulty D",
        summary: "start a new board at easy, medium or hard",
        // The engine checks the word, and its error lists the choices.
        run: ([difficulty]) => renew({ difficulty: difficulty as Difficulty }),
      },
    ],
    size: () => session.game.view(),
    boards: () => {
      const view = session.game.view();
      return fieldText(view, colour) + (view.status === "playing" ? `\n${progressText(view)}` : "");
    },
    guess: (at) => playMove(session, "reveal", at),
    ending: () => `${flagsText(session.game)}\n${endingText(session.game)} The game is over.`,
  };
}
