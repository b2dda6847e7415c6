// The questions of the full screen. Each one shows a text and takes the next key as its answer.
import type { Key } from "@digfield/console-io";
import { conflictIn, type Match, type Setting, type Settings } from "@digfield/play";
import { parseNumbers } from "./prompt-input.ts";

export interface Question {
  text: string;
  answer(key: Key): KeyResult;
}

/** The result of a key: another question, a message to show, a request for a new board, or a request to quit. */
export type KeyResult = Question | string | { newBoard: Settings; confirmed?: true } | { quit: true };

/** Asks for confirmation. The keys that leave a game are next to those that play it, so a typo must not discard it. */
export function askToConfirm(question: string, onYes: KeyResult): Question {
  return {
    text: `${question} Press y to confirm, or any other key to cancel.`,
    answer: (key) => (key === "y" ? onYes : "The game continues."),
  };
}

/** Asks for one number for each setting. `typed` is the input so far, and `problem` describes the last mistake. */
export function askNumbers(match: Match, settings: Setting[], typed = "", problem = ""): Question {
  const wanted = settings
    .map(({ label, range }) => `${label} (${range?.least} to ${range?.most})`)
    .join(", ");
  return {
    text: `${problem}${wanted}, then Enter (Esc cancels): ${typed}_`,
    answer(key) {
      if (key === "escape") return "The size is unchanged.";
      if (key === "backspace") return askNumbers(match, settings, typed.slice(0, -1));
      if (key !== "enter") {
        const character = /^\d$/.test(key) ? key : /^(space|[,x])$/.test(key) ? " " : "";
        return askNumbers(match, settings, (typed + character).slice(0, 20));
      }
      const numbers = parseNumbers(typed.trim().split(/ +/));
      if (numbers?.length === settings.length) {
        const newBoard = Object.fromEntries(settings.map(({ name }, index) => [name, numbers[index]]));
        const conflict = conflictIn(match.game, match.settings, newBoard);
        return conflict ? askNumbers(match, settings, "", `Try another size: ${conflict}. `) : { newBoard };
      }
      const example = settings.map((setting) => setting.default).join(" ");
      return askNumbers(match, settings, "", `Type it like this: ${example}. `);
    },
  };
}

/** Asks for one of a setting's choices, by its first letter. It offers only those that go with the other settings. */
export function askChoice({ game, settings }: Match, { name, label, choices = [] }: Setting): Question {
  const conflicts = choices.map(({ value }) => conflictIn(game, settings, { [name]: value }));
  const offered = choices.filter((_, index) => !conflicts[index]);
  const notes = choices.map(({ value }, index) =>
    conflicts[index] ? ` Not ${value}: ${conflicts[index]}.` : "",
  );
  return {
    text: `${label}: ${offered.map(({ value }) => `${value[0]} for ${value}`).join(", ")} (Esc cancels).${notes.join("")}`,
    answer(key) {
      const choice = offered.find(({ value }) => value[0] === key);
      return choice ? { newBoard: { [name]: choice.value } } : `The ${label.toLowerCase()} is unchanged.`;
    },
  };
}
