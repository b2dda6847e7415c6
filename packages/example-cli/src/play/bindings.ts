// The key bindings of the full screen, apart from those that move the cursor.
import type { Key } from "@digfield/console-io";
import type { Game, MoveKind, Table } from "@digfield/play";
import { hasOtherNeighbours } from "../draw/neighbours.ts";
import { nextStep } from "./actions.ts";
import { askChoice, askNumbers, type KeyResult } from "./questions.ts";

/** The current mode of the screen. The legend lists only that mode's keys, although all keys work. */
type ScreenMode = "playing" | "over" | "replay" | "review" | "steps";

export interface Binding {
  /** The legend shows the first of these. */
  keys: Key[];
  label: string;
  listedIn: ScreenMode[];
  /** Whether the cursor then moves to the cell that the coach highlights. */
  movesCursor?: boolean;
  run(table: Table): Table;
}

/** The controller's operations that a binding can call. */
interface BindingContext {
  play(kind: MoveKind): Table;
  handle(outcome: KeyResult): Table;
}

const MOVE_KEYS: Record<MoveKind, Key[]> = { reveal: ["space", "enter"], mark: ["m", "f"], chord: ["c"] };

export function bindingsOf(
  { moves, settings, solvable, tools }: Game,
  { play, handle }: BindingContext,
): Binding[] {
  const numbers = settings.filter(({ range }) => range);
  const choice = settings.find(({ choices }) => choices);
  const inGame: ScreenMode[] = ["playing", "over"];
  const inHistory: ScreenMode[] = ["replay", "review"];
  const toggleReview = (table: Table): Table => (table.mode === "review" ? table.dismiss() : table.review());
  const bindings: (Binding | false | undefined)[] = [
    ...moves.map(
      ({ kind, label }): Binding => ({
        keys: MOVE_KEYS[kind],
        label: label.toLowerCase(),
        listedIn: ["playing"],
        run: () => play(kind),
      }),
    ),
    tools.includes("hint") && {
      keys: ["g"],
      label: "nudge",
      listedIn: ["playing"],
      run: (table) => table.nudge(),
    },
    tools.includes("hint") && {
      keys: ["?"],
      label: "hint",
      listedIn: ["playing"],
      movesCursor: true,
      run: (table) => table.hint(),
    },
    solvable && { keys: ["w"], label: "why", listedIn: ["playing", "steps", "review"], run: nextStep },
    solvable && {
      keys: ["W", "backspace"],
      label: "back",
      listedIn: ["steps"],
      run: (table) => table.why(-1),
    },
    tools.includes("odds") && {
      keys: ["o"],
      label: "odds",
      listedIn: ["playing", ...inHistory],
      run: (table) => table.nextOdds(),
    },
    { keys: ["u"], label: "undo", listedIn: inGame, run: (table) => table.undo() },
    { keys: ["r"], label: "redo", listedIn: ["playing"], run: (table) => table.redo() },
    tools.includes("review") && {
      keys: ["v"],
      label: "review",
      listedIn: ["over"],
      movesCursor: true,
      run: toggleReview,
    },
    {
      keys: ["<", ","],
      label: "back",
      listedIn: [...inGame, ...inHistory],
      movesCursor: true,
      run: (table) => table.step(-1),
    },
    {
      keys: [">", "."],
      label: "forward",
      listedIn: inHistory,
      movesCursor: true,
      run: (table) => table.step(1),
    },
    {
      keys: ["["],
      label: "previous key move",
      listedIn: ["review"],
      movesCursor: true,
      run: (table) => table.jump(-1),
    },
    { keys: ["]"], label: "next", listedIn: ["review"], movesCursor: true, run: (table) => table.jump(1) },
    solvable && {
      keys: ["a"],
      label: "solution",
      listedIn: ["playing", ...inHistory],
      run: (table) => table.solve(),
    },
    { keys: ["escape"], label: "leave", listedIn: ["steps", ...inHistory], run: (table) => table.dismiss() },
    { keys: ["n"], label: "new", listedIn: inGame, run: () => handle({ newBoard: {} }) },
    numbers.length > 0 && {
      keys: ["s"],
      label: "size",
      listedIn: inGame,
      run: ({ match }) => handle(askNumbers(match, numbers)),
    },
    choice && {
      keys: ["d"],
      label: choice.label.toLowerCase(),
      listedIn: inGame,
      run: ({ match }) => handle(askChoice(match, choice)),
    },
  ];
  return bindings.filter((binding) => binding !== false && binding !== undefined);
}

/** Returns the items of the legend below the board. */
export function legendOf(bindings: Binding[], table: Table): string[] {
  const mode = screenModeOf(table);
  const listed = bindings
    .filter(({ listedIn }) => listedIn.includes(mode))
    .map(({ keys, label }) => `${keys[0]} ${label}`);
  return [
    ...(mode === "playing" ? ["arrows/hjkl move"] : []),
    ...listed,
    "q quit",
    ...(hasOtherNeighbours(table.match) ? ["{ } neighbours"] : []),
  ];
}

function screenModeOf({ mode, walk, match }: Table): ScreenMode {
  if (mode === "solution" || walk?.at) return "steps";
  if (mode !== "play") return mode;
  return match.status === "playing" ? "playing" : "over";
}
