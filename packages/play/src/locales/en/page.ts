// The words of the browser app. Its records have a section of their own.
import { picture, position } from "./page-picture.ts";
import { english } from "./words.ts";

export const page = {
  description: "Play Minesweeper, Battleship, True/False and BoneDig, with hints and odds.",
  cancel: "Cancel",
  backToGame: "Back to your game",

  /** The Game menu also has some of the element's `buttons`. */
  gameMenu: {
    title: "Game",
    sameBoard: "Same board again",
    undo: "Undo",
    redo: "Redo",
    solution: "Worked solution",
    open: "Open or paste…",
    resume: "Resume a game…",
    records: "Records…",
    link: "Link to this board…",
    download: "Download the replay",
    games: "Games",
  },
  settingsMenu: {
    custom: "Custom",
    customItem: "Custom…",
    /** The title of the dialog that `customItem` opens. `group` is the menu's title. */
    customTitle: (group: string): string => `Custom ${group.toLowerCase()}`,
    /** The item that opens the dialog, in a menu with no named presets. */
    numbersItem: (group: string): string => `${group}…`,
    usual: "Usual",
  },
  viewMenu: {
    title: "View",
    theme: "Theme",
    themes: { system: "System theme", light: "Light theme", dark: "Dark theme" },
    cellSize: "Cell size",
    pixels: (pixels: number): string => `${pixels}-pixel cells`,
    fit: "Fit the window",
    rulers: "Row and column labels",
    coach: "Hints and odds",
    language: "Language",
    browserLanguage: "Browser's language",
  },

  help: {
    menu: "Help",
    item: "How to play",
    title: (game: string): string => `How to play ${game}`,
    /** In these four, the name of a key is in square brackets. `summary` is that of the `chord` move. */
    reveal: "Click, tap, [Enter] or [Space].",
    mark: "Right-click, long-press or [M], or turn on the switch.",
    chord: (summary: string): string => `Double-click a clue, long-press it or press [C] to ${summary}.`,
    clickChord: (summary: string): string => `Click or tap a number, or press [C] to ${summary}.`,
    odds: "Odds",
    why: "Why",
    keyMoves: "Key moves",
  },

  size: {
    title: "Board size",
    range: (least: number, most: number): string => `${least} to ${most}`,
    startsNewBoard: "This starts a new board.",
    confirm: "OK",
    conflict: (conflict: string): string => `This size does not fit the shape: ${conflict}.`,
    /** Like `errors`, these two replace an English error in other languages. `label` is that of a setting. */
    outOfRange: (label: string, least: number, most: number): string =>
      `For ${label}, enter a whole number from ${least} to ${most}.`,
    invalid: (label: string): string => `The value of ${label} is not valid.`,
  },

  open: {
    title: "Open or paste",
    help: "Open a screenshot of Minesweeper, a replay, a board, a position, a saved game or a link. Nothing is uploaded.",
    chooseFile: "Choose a file…",
    paste: "Or paste it here",
    readings: "Read it as",
    confirm: "Open",
    oneFile: "Open one file at a time.",
    tooLarge: (megabytes: number): string =>
      `This file is larger than ${megabytes} MB, which is too large for a game.`,
    unreadable: "The browser could not read this. It may be a folder, or have been moved.",
    lacksMines:
      "This position does not say how many mines it has. Enter the total, including any that are flagged.",
    invalidMines: "The mines must be a whole number, such as 99.",
  },

  picture,
  position,

  link: {
    title: "Link to this board",
    field: "Link",
    withFirstClick: "Anyone who opens this link gets the same board, with the first click already made.",
    sameBoard: "Anyone who opens this link gets the same board, without your moves.",
    beforeFirstClick:
      "The mines are placed at the first click. To give everyone the same board, make that click before you copy the link.",
    copy: "Copy",
    copied: "Copied.",
    notCopied: "The browser did not allow copying. The link is selected, so you can copy it yourself.",
    noneTitle: "This board has no link",
    none: "This board was opened from a file or pasted text, and no seed reproduces it. Share that file or text instead.",
    noSeed: "This link has no seed, so the board is a new one.",
    broken: "This link is broken.",
    noGame: "It names none of the games here, so its end may be missing.",
    repeated: (name: string): string => `It has "${name}" twice, so it may be two links in one.`,
    unknownPart: "Part of it is cut off or mistyped.",
    newGameInstead: "Here is a new game instead.",
  },

  download: {
    done: (file: string): string => `The replay is downloaded as ${file}.`,
    /** The cause follows it. */
    failed: "The replay cannot be downloaded:",
  },

  ending: {
    gameOver: "The game is over",
    gameOverAdvice: "Start a new game, or undo your last move.",
    time: (time: string): string => `Your time was ${time}.`,
  },

  resume: {
    title: "Resume a game",
    none: "You have no other unfinished game.",
    limit: (games: number): string => `This browser saves the ${games} unfinished games with the most moves.`,
    /** `played` is less than `moves` if some are undone. */
    progress: (played: number, moves: number, time: string): string =>
      `${played < moves ? `${played} of ` : ""}${english.count(moves, "move", "moves")} in ${time}`,
    newBoard: "New board.",
    offer: "You can resume a game.",
    game: (title: string): string => `Resume ${title}`,
    startAgain: "Start this board again",
  },

  storage: {
    gone: "That game is no longer saved.",
    continuedElsewhere: "This game was continued in another tab. This is its latest position.",
    playedElsewhere:
      "This game was also played in another tab. Both versions are saved: see Resume a game in the Game menu.",
    /** `game` is the title and the settings of the game that was deleted. */
    deleted: (limit: number, game: string): string =>
      `Only ${limit} unfinished games are saved, so the one with the fewest moves was deleted: ${game}.`,
    gameUnsaved: "This browser cannot save the game, so it will be lost when you leave the page.",
    recordsUnsaved:
      "This browser cannot save your records, so this result will be lost when you leave the page.",
  },
};
