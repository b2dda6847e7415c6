// What a `Table` says about hints, steps, odds and reviews. The solvers' own sentences are in `solver.ts`.
import { capitalize, pluralize } from "@digfield/common";
import { formatChance } from "@digfield/grid";

/** The names of the solving techniques. */
export const techniques = {
  "one-clue": "one-clue",
  overlap: "overlap",
  totals: "totals",
  suppose: "suppose",
  cases: "cases",
};

const earlierOrLater = (isEarlier: boolean): string => (isEarlier ? "earlier" : "later");

export const table = {
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",
  noHints: (title: string): string => `${title} has no hints.`,
  noOdds: (title: string): string => `${title} has no odds.`,
  noReview: (title: string): string => `${title} has no review.`,
  noSolution: (title: string): string =>
    `${title} cannot be solved by logic alone, so it has no worked solution.`,
  solutionOfPosition: "A solution reveals cells, and this position does not say what they hold.",
  solutionAfterEnd: "The game is over. Step back to a position to solve it.",
  hintAfterEnd: "The game is over, so there is no move to make.",
  hintFirst: "Ask for a hint first.",
  noProof: "There is no proof to show.",
  noStep: (isEarlier: boolean): string => `There is no ${earlierOrLater(isEarlier)} step.`,
  noMove: (isEarlier: boolean): string => `There is no ${earlierOrLater(isEarlier)} move.`,
  noKeyMove: (isEarlier: boolean): string => `No ${earlierOrLater(isEarlier)} move mattered.`,
  oddsHidden: "The odds are hidden.",
  /** `label` is that of the layer of odds. */
  oddsShown: (label: string, isPlaying: boolean): string =>
    `${label} are shown ${isPlaying ? "on each hidden cell" : "on earlier moves, and in the next game"}.`,
  reviewBeforeEnd: "You can review the game once it is over.",
  nothingToReview: "No move was made, so there is nothing to review.",
  overall: (summary: string): string => `Overall: ${summary}`,
  reviewFirst: "Open the review first.",
  reviewClosed: "The review is closed.",
  backInGame: "Back in the game.",
  hintClosed: "The hint is put away.",
  moveInSolution: "This is the solution. Close it first.",
  moveInReview: "This is an earlier position. End the review first.",
  moveInReplay: "This is an earlier position. Go to the end of the replay first.",
  moveInPast: "This is an earlier position. Go back to the game first.",
  move: (move: number, moves: number): string => `Move ${move} of ${moves}.`,
};

export const steps = {
  step: (step: number, steps: number): string => `Step ${step} of ${steps}.`,
  part: (step: number, steps: number, part: number, parts: number): string =>
    `Step ${step} of ${steps}, part ${part} of ${parts}.`,
  conclusion: (step: number, steps: number): string => `Step ${step} of ${steps}, conclusion.`,
  /** `technique` is one of `techniques`. */
  proofWins: (steps: number, technique: string): string =>
    `Proof alone wins from here, in ${pluralize(steps, "step")}. The hardest technique is ${technique}.`,
  proofEnds: (steps: number): string =>
    steps === 0
      ? "Nothing can be proven from here, so the next move is a guess."
      : `Logic takes you ${pluralize(steps, "step")} further, and then you have to guess.`,
};

export const nudge = {
  count: "Count what is left on the whole board.",
  clues: (cell: string, others: number, usesTotals: boolean): string =>
    `Look at ${cell}${others === 0 ? "" : ` and the other outlined ${others === 1 ? "clue" : "clues"}`}${usesTotals ? ", and count what is left" : ""}.`,
  area: (from: string, to: string): string => `Look in the area from ${from} to ${to}.`,
  guess: "No cell is known to be safe, so you have to guess.",
  length: (steps: number): string => `It takes ${pluralize(steps, "step")} to find a safe cell.`,
};

const FINDINGS = {
  treasure: "hold treasure",
  empty: "be empty",
  safe: "be safe",
  "no-treasure": "hold no treasure",
  "some-flag": "hold a flag of one kind or the other",
};
const CERTAINTIES = { known: "known to", assumed: "assumed to", follows: "would" };

/** What is added to a cell's spoken text while the coach shows something on it. */
export const spoken = {
  roles: {
    target: "the cell to play",
    proof: "part of the proof",
    area: "a place to look",
    played: "the move under review",
    culprit: "what went wrong",
    supposed: "the start of an assumption",
    group: "part of the group that is counted",
    clash: "part of a clash",
    unsure: "unsure",
  },
  /** `danger` is the first layer's `of`, such as "a mine". */
  finding: (
    holds: "danger" | "treasure" | "empty" | "safe" | "no-treasure" | "some-flag",
    certainty: "known" | "assumed" | "follows",
    isFresh: boolean,
    danger: string,
  ): string =>
    `${isFresh ? "now " : ""}${CERTAINTIES[certainty]} ${holds === "danger" ? `hold ${danger}` : FINDINGS[holds]}`,
};

const inWords = (chance: number): string => formatChance(chance).replace("<", "under ").replace(">", "over ");

/** On a no-guess board, a figure is a share of the possible layouts and not a chance. */
export const odds = {
  /** `of` is the layer's, such as "a mine". */
  title: (of: string, isExact: boolean, isShare: boolean): string =>
    capitalize(
      `${isExact ? "" : "estimated "}${isShare ? "share of the possible layouts with" : "chance of"} ${of}`,
    ),
  roughTitle: "The odds are too rough to show, except for a proven 0% or 100%",
  chance: ({ name }: Record<"name" | "of", string>, chance: number, isExact: boolean): string =>
    `${name} chance ${isExact ? "" : "estimated at "}${inWords(chance)}`,
  share: ({ name }: Record<"name" | "of", string>, share: number, isExact: boolean): string =>
    `${name} in ${isExact ? "" : "an estimated "}${inWords(share)} of the possible layouts`,
};
