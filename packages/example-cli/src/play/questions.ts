// The questions of the full screen. Each says something, and takes the next key as its answer.
import type { Key } from "@digfield/console-io";
import type { Setting, Settings } from "@digfield/play";
import { numbersIn } from "./entry.ts";

export interface Question {
  text: string;
  answer(key: Key): Answer;
}

/** What comes of a key: the next question, last words, the change for a new board, or what the player agreed to. */
export type Answer =
  Question | string | { change: Settings } | { agreed: "new"; change: Settings } | { agreed: "quit" };

/** The keys for leaving lie beside those for playing, so a game is not dropped on a slip. */
export function askToConfirm(question: string, yes: Answer): Question {
  return {
    text: `${question} Press y to do so, or any other key to stay.`,
    answer: (key) => (key === "y" ? yes : "The game goes on."),
  };
}

/** Asks for a number for each of some settings. */
export function askNumbers(settings: Setting[], typed = "", problem = ""): Question {
  const wanted = settings
    .map(({ label, range }) => `${label} (${range?.least} to ${range?.most})`)
    .join(", ");
  return {
    text: `${problem}${wanted}, then Enter (Esc cancels): ${typed}_`,
    answer(key) {
      if (key === "escape") return "The size stays as it is.";
      if (key === "backspace") return askNumbers(settings, typed.slice(0, -1));
      if (key !== "enter") {
        const character = /^\d$/.test(key) ? key : /^(space|[,x])$/.test(key) ? " " : "";
        return askNumbers(settings, (typed + character).slice(0, 20));
      }
      const numbers = numbersIn(typed.trim().split(/ +/));
      if (numbers?.length === settings.length)
        return { change: Object.fromEntries(settings.map(({ name }, index) => [name, numbers[index]])) };
      return askNumbers(
        settings,
        "",
        `Type it like this: ${settings.map((setting) => setting.default).join(" ")}. `,
      );
    },
  };
}

/** Asks for one of a setting's choices, by its first letter. */
export function askChoice({ name, label, choices = [] }: Setting): Question {
  return {
    text: `${label}: ${choices.map(({ value }) => `${value[0]} for ${value}`).join(", ")} (Esc cancels).`,
    answer(key) {
      const choice = choices.find(({ value }) => value[0] === key);
      return choice ? { change: { [name]: choice.value } } : `The ${label.toLowerCase()} stays as it is.`;
    },
  };
}
