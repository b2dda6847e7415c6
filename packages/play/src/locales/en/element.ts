// The words of `<digfield-game>` and `<digfield-board>`.
import { BOARD_MESSAGES } from "@digfield/common";

export const board = BOARD_MESSAGES;

export const element = {
  buttons: {
    newGame: "New game",
    sameBoard: "Same board",
    pause: "Pause",
    resume: "Resume",
    watch: "Watch",
    undo: "Undo",
    redo: "Redo",
    nudge: "Nudge",
    hint: "Hint",
    review: "Review",
    solution: "Solution",
    why: "Why?",
    step: "Step",
    back: "Back",
    close: "Close",
    previous: "Previous",
    next: "Next",
    /** It is shown with an arrow, on the two buttons whose full names follow. */
    keyMove: "Key move",
    previousKeyMove: "Previous key move",
    nextKeyMove: "Next key move",
  },
  /** The names of keys, for the buttons' tooltips. */
  keys: { shift: "Shift", escape: "Escape", pageUp: "Page Up", pageDown: "Page Down" },
  /** The names that screen readers give to the parts of the game. */
  labels: {
    board: (title: string): string => `${title} board`,
    coach: "Coach",
    steps: "Steps",
    messages: "Messages",
    stepSlider: "Step",
    moveSlider: "Move",
    keyMove: (place: string): string => `${place}, a key move`,
  },
  /** What is shown while the worker is busy. */
  busy: {
    deal: "Dealing the board…",
    nudge: "Looking for a nudge…",
    hint: "Looking for a hint…",
    why: "Looking for the proof…",
    solve: "Working out the solution…",
    review: "Reviewing the game…",
    odds: "Working out the odds…",
  },
  /** The clock of a replay, which is shown beside the time of the whole game. */
  replayClock: "Clock",
  /** The counter of the cells that the steps have proved dangerous. */
  found: "Found ✕",
  /** `label` is that of the game's `mark` move. */
  howToMark: (label: string): string => `Right-click or long-press to ${label.toLowerCase()}.`,
  /** `title` is the result of `odds.title`. */
  shareCaption: (title: string): string => `Each figure is the ${title.toLowerCase()}.`,
  paused: "Paused",
  gamePaused: "The game is paused, and its clock is stopped.",
  replayPlaying: "Playing the replay.",
  replayPaused: "Paused.",
  replayEnded: "The replay ends here.",
  /** The cause follows it. */
  cannotDeal: "This game cannot be dealt:",
};
