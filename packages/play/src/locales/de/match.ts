import type { Messages } from "../messages.ts";
import { german, where } from "./words.ts";

const MOVES = { reveal: "kein Aufdecken", mark: "keine Markierungen", chord: "kein Aufdecken der Nachbarn" };

export const match: Messages["match"] = {
  cell: where,
  hole: "Loch",
  read: (title, settings, format = "") =>
    `Eingelesen${/^[\w-]+$/.test(format) ? ` im Format ${format}` : ""}: ${title}, ${settings}.`,
  started: (settings) => `Neues Spiel${settings && `: ${settings}`}.`,
  openingRevealedAll: "Die Eröffnung hat schon alles aufgedeckt.",
  retried: "Dasselbe Spielfeld beginnt von vorn.",
  resumed: (title) => `Zurück in deiner Partie ${title}.`,
  undone: "Der letzte Zug ist zurückgenommen.",
  redone: "Der Zug ist wiederholt.",
  atStart: "Das ist der Anfang der Partie.",
  won: (losses) =>
    losses === 0
      ? "Gewonnen"
      : `Gewonnen, nach ${german.plural(losses, "einer zurückgenommenen Niederlage", `${losses} zurückgenommenen Niederlagen`)}`,
  lost: "Verloren",

  noSuchMove: (title, kind) => `In ${title} gibt es ${MOVES[kind]}.`,
  notPlayable:
    "Das ist nur eine Stellung, du kannst hier nicht ziehen. Lass dir einen Tipp oder die Chancen zeigen.",
  gameOver: "Die Partie ist vorbei.",
  onHole: (cell, board) => `${cell} ist ein Loch und kein Teil ${board}. Wähle ein anderes Feld.`,
  outside: (cell, board, rows, columns) =>
    `${cell} liegt außerhalb ${board}. Nimm ganze Zahlen: Zeile 1 bis ${rows} und Spalte 1 bis ${columns}.`,
  outsideLettered: (cell, board, last) => `${cell} liegt außerhalb ${board}. Nimm A1 bis ${last}.`,
};

export const figures: Messages["figures"] = {
  time: "Zeit",
  threeBV: "3BV",
  threeBVPerSecond: "3BV/s",
  efficiency: "Effizienz",
  clicks: "Klicks",
  openings: "Öffnungen",
  islands: "Inseln",
  zini: "ZiNi",
  none: "keine",
  partOf: (part, whole) => `${part} von ${whole}`,
  decimal: (value) => german.decimal(value, 3),
  seconds: (seconds) => `${german.decimal(seconds, 3)} s`,
  percent: (percent) => `${percent}\u00a0%`,
};

export const ownGame: Messages["ownGame"] = {
  board: "des Spielfelds",
  settingsGroup: "Einstellungen",
  move: "Spielen",
  moveSummary: "ein Feld spielen",
  played: (cell) => `Gespielt: ${cell}.`,
  refused: (cell) => `${cell} kannst du nicht spielen.`,
  moves: "Züge",
  ending: (moves) => `Die Partie hat ${german.count(moves, "Zug", "Züge")} gedauert.`,
};
