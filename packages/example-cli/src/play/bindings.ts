// What each key does on the full screen, apart from moving the cursor.
import type { Key } from "@digfield/console-io";
import type { Game, MoveKind, Table } from "@digfield/play";
import { type Answer, askChoice, askNumbers } from "./questions.ts";
import { nextStep } from "./turns.ts";

/** What the player is doing. The screen names only the keys for that, though all of them work. */
type Stage = "playing" | "over" | "replay" | "review" | "steps";

export interface Binding {
  /** The first is the one that the screen names. */
  keys: Key[];
  label: string;
  namedIn: Stage[];
  /** Whether the cursor then goes to where the coach points. */
  points?: boolean;
  run(table: Table): Table;
}

/** What a key may need besides the table. */
interface Hands {
  play(kind: MoveKind): Table;
  follow(next: Answer): Table;
}

const MOVE_KEYS: Record<MoveKind, Key[]> = { reveal: ["space", "enter"], mark: ["m", "f"], chord: ["c"] };

export function bindingsOf({ moves, settings, solvable }: Game, { play, follow }: Hands): Binding[] {
  const numbers = settings.filter(({ range }) => range);
  const choice = settings.find(({ choices }) => choices);
  const inGame: Stage[] = ["playing", "over"];
  const lookingBack: Stage[] = ["replay", "review"];
  const toggleReview = (table: Table): Table => (table.mode === "review" ? table.dismiss() : table.review());
  const bindings: (Binding | false | undefined)[] = [
    ...moves.map(
      ({ kind, label }): Binding => ({
        keys: MOVE_KEYS[kind],
        label: label.toLowerCase(),
        namedIn: ["playing"],
        run: () => play(kind),
      }),
    ),
    { keys: ["g"], label: "nudge", namedIn: ["playing"], run: (table) => table.nudge() },
    { keys: ["?"], label: "hint", namedIn: ["playing"], points: true, run: (table) => table.hint() },
    solvable && { keys: ["w"], label: "why", namedIn: ["playing", "steps", "review"], run: nextStep },
    solvable && {
      keys: ["W", "backspace"],
      label: "back",
      namedIn: ["steps"],
      run: (table) => table.why(-1),
    },
    { keys: ["o"], label: "odds", namedIn: ["playing", ...lookingBack], run: (table) => table.nextOdds() },
    { keys: ["u"], label: "undo", namedIn: inGame, run: (table) => table.undo() },
    { keys: ["r"], label: "redo", namedIn: ["playing"], run: (table) => table.redo() },
    { keys: ["v"], label: "review", namedIn: ["over"], points: true, run: toggleReview },
    {
      keys: ["<", ","],
      label: "back",
      namedIn: [...inGame, ...lookingBack],
      points: true,
      run: (table) => table.step(-1),
    },
    { keys: [">", "."], label: "on", namedIn: lookingBack, points: true, run: (table) => table.step(1) },
    {
      keys: ["["],
      label: "last that mattered",
      namedIn: ["review"],
      points: true,
      run: (table) => table.jump(-1),
    },
    { keys: ["]"], label: "next", namedIn: ["review"], points: true, run: (table) => table.jump(1) },
    solvable && {
      keys: ["a"],
      label: "solution",
      namedIn: ["playing", ...lookingBack],
      run: (table) => table.solve(),
    },
    { keys: ["escape"], label: "leave", namedIn: ["steps", ...lookingBack], run: (table) => table.dismiss() },
    { keys: ["n"], label: "new", namedIn: inGame, run: () => follow({ change: {} }) },
    numbers.length > 0 && {
      keys: ["s"],
      label: "size",
      namedIn: inGame,
      run: () => follow(askNumbers(numbers)),
    },
    choice && {
      keys: ["d"],
      label: choice.label.toLowerCase(),
      namedIn: inGame,
      run: () => follow(askChoice(choice)),
    },
  ];
  return bindings.filter((binding) => binding !== false && binding !== undefined);
}

/** The keys to name under the board, each with what it does. */
export function legendOf(bindings: Binding[], table: Table): string[] {
  const stage = stageOf(table);
  const named = bindings
    .filter(({ namedIn }) => namedIn.includes(stage))
    .map(({ keys, label }) => `${keys[0]} ${label}`);
  return [...(stage === "playing" ? ["arrows/hjkl move"] : []), ...named, "q quit"];
}

function stageOf({ mode, walk, match }: Table): Stage {
  if (mode === "solution" || walk?.at) return "steps";
  if (mode !== "play") return mode;
  return match.status === "playing" ? "playing" : "over";
}
