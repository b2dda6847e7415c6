import type { ConsoleIO } from "@digfield/console-io";
import type { Difficulty, Field, MoveKind } from "@digfield/truefalse";
import { numbersIn } from "./entry.ts";
import { FieldDealer, type FieldFlags } from "./field-dealer.ts";
import { playMove } from "./field-moves.ts";
import { fieldText, flagsText, progressText } from "./field-text.ts";
import { type Command, type LineGame, playLines } from "./line-mode.ts";
import { Session, type SessionOptions } from "./session.ts";

/** The flags of `digfield truefalse`. */
export interface TrueFalseOptions extends FieldFlags, SessionOptions {}

const RULES = `True/False: reveal every cell without a false-flag (F). True-flags (T) are treasure.
A clue such as 2/1 has 2 false-flags and 1 true-flag among its neighbours.`;

/** Plays True/False, and gives the exit status. */
export async function playTrueFalse(options: TrueFalseOptions, io: ConsoleIO): Promise<number> {
  const dealer = new FieldDealer(options);
  const session = await Session.open(io, dealer, options);
  return playLines(io, session, lineGame(session, dealer, io.colour));
}

function lineGame(session: Session<Field>, dealer: FieldDealer, colour: boolean): LineGame {
  const onCell = (kind: MoveKind, summary: string): Command => ({
    usage: `${kind} R C`,
    summary,
    run: (args) => {
      const numbers = numbersIn(args);
      return numbers && playMove(session, kind, { row: numbers[0] - 1, column: numbers[1] - 1 });
    },
  });
  const renew = (change: FieldFlags): string => {
    session.renew((seed) => dealer.another(session.game, seed, change));
    return "Started a new board.";
  };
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
    ending: () =>
      `${flagsText(session.game)}\n${session.game.status === "won" ? "You won!" : "You lost."} The game is over.`,
  };
}
