import { formatLettered } from "@digfield/grid";
import type { Messages } from "../messages.ts";
import { german, where } from "./words.ts";

const all = (count: number): string => (count === 2 ? "beide" : "alle");
const named = (names: string[]): string => (names.length > 0 ? ` (${names.join("; ")})` : "");

export const editor: Messages["editor"] = {
  title: (game) => `${game}: Stellung bearbeiten`,
  buttons: {
    edit: "Ändern",
    done: "Fertig",
    backToGame: "Zum Spiel",
    nextUnsure: "Nächstes unsichere",
    nextRinged: "Nächstes umrandete",
    confirm: "Stimmt so",
    takeMines: (mines) => `${mines} nehmen`,
  },
  fields: {
    rows: "Zeilen",
    columns: "Spalten",
    size: "Größe",
    mines: "Minen",
    falseFlags: "Falsch-Flaggen",
    treasures: "Wahr-Flaggen",
    lines: "Längen",
    touching: "Berühren erlaubt",
    falseNearby: "Falsch-Flaggen um die Zahl",
    trueNearby: "Wahr-Flaggen um die Zahl",
  },
  brushes: {
    label: "Pinsel",
    hidden: "Verdeckt",
    flag: "Fahne",
    treasure: "Schatz",
    miss: "Wasser",
    hit: "Treffer",
    sunk: "Versenkt",
    empty: "Leer",
    bone: "Knochen",
  },
  howTo: "Wähle einen Pinsel und dann die Felder, oder wähle ein Feld und tippe.",
  cell: (at) => where(at),
  set: (at, shown, lettered) => `${lettered ? formatLettered(at) : where(at)}: ${shown}.`,
  setMany: (count, shown, lookAlike) =>
    `${count} ${lookAlike ? "gleich aussehende " : ""}Felder gesetzt: ${shown}.`,
  confirmed: (count) => `${german.count(count, "Feld", "gleich aussehende Felder")} bestätigt.`,
  resized: (rows, columns) => `Das Spielfeld ist jetzt ${rows} mal ${columns} groß.`,
  undone: "Die Änderung ist zurückgenommen.",
  redone: "Die Änderung ist wiederhergestellt.",
  check: (at, shown) => `${where(at)}: ${shown}. Wähle, was es zeigt, oder bestätige es.`,
  wholeNumber: (label, least, most) => `${label}: Gib eine ganze Zahl von ${least} bis ${most} ein.`,
  lengths: "Gib 1 bis 100 Längen von je 1 bis 100 ein, etwa 5 4 3 3 2.",
  checking: "Die Stellung wird geprüft …",
  notDone: "Diese Stellung lässt sich noch nicht zeigen.",
  lost: "Dieses Spiel ist verloren. Verdecke das Feld, an dem es verloren ging, um danach zu fragen.",
  finished: "Es gibt nichts mehr zu finden.",
  faults: {
    unsure: (count) => `Prüfe noch ${german.count(count, "Feld", "Felder")} mit ?, dann gibt es Chancen.`,
    noTotal: (usual) =>
      `Wie viele Minen gibt es insgesamt, mit oder ohne Fahne?${usual ? ` Die übliche Stufe dieser Größe hat ${usual}.` : ""}`,
    shape: "Die Form dieses Spielfelds passt nicht zu dieser Größe. Ändere die Zeilen oder die Spalten.",
    notInFleet: (length, cell) =>
      `Für das versenkte Schiff bei ${cell} hat die Flotte kein Schiff der Länge ${length} übrig.`,
    touches: (length, cell) =>
      `Das versenkte Schiff der Länge ${length} bei ${cell} berührt ein anderes, und das ist nicht erlaubt.`,
    clues: (count, names) =>
      `Keine Verteilung passt: ${count === 1 ? "Die umrandete Zahl kann nicht" : `Die ${count} umrandeten Zahlen können nicht ${all(count)}`} stimmen${named(names)}.`,
    shots: (count, names) =>
      `Keine Verteilung passt: Mit diesen Längen und Regeln ${count === 1 ? "kann das umrandete Feld nicht" : `können die ${count} umrandeten Felder nicht ${all(count)}`} stimmen${named(names)}.`,
    mines: (mines) =>
      `Es liegt an der Gesamtzahl: Keine Verteilung von ${german.count(mines, "Mine", "Minen")} passt zu diesem Spielfeld.`,
    flags: (falseFlags, trueFlags) =>
      `Es liegt an den Gesamtzahlen: Keine Verteilung von ${german.count(falseFlags, "Falsch-Flagge", "Falsch-Flaggen")} und ${german.count(trueFlags, "Wahr-Flagge", "Wahr-Flaggen")} passt zu diesem Spielfeld.`,
    fleet: "Es liegt an den Längen: Keine Verteilung davon passt zu diesem Spielfeld.",
  },
};
