import type { Messages } from "../messages.ts";
import { german, where } from "./words.ts";

export const yardSettings: Messages["yardSettings"] = {
  size: { label: "Größe", summary: "die Anzahl der Zeilen und der Spalten" },
  lengths: (lines) => `Längen ${lines.join(" ")}`,
  lengthRange: (lines, shortest, longest) => `${lines}, von ${shortest} bis ${longest}`,
};

export const bonedig: Messages["bonedig"] = {
  title: "BoneDig",
  summary: "vergrabene Knochenreihen ausgraben",
  board: "des Gartens",
  goal: (lines) =>
    `Grabe ${german.count(lines.length, "Reihe", "Reihen")} mit ${german.list(lines)} Knochen aus.`,
  rules: [
    "Ein Hund hat Reihen von Knochen vergraben, waagerecht und senkrecht. Grabe sie alle mit möglichst wenigen Versuchen aus.",
    "Ein . ist unberührt, ein o ist aufgegraben und leer, und ein X ist ein Knochen.",
  ],
  legend: {
    bone: "Ein Knochen. Reihen dürfen sich berühren, und du erfährst nie, wo eine endet.",
    empty: "Ein leeres Loch.",
  },
  lines: { label: "Reihen", summary: "die Knochen in jeder Reihe" },
  move: { label: "Graben", summary: "auf einem Feld graben" },
  odds: { label: "Knochenchance", of: "einen Knochen" },
  cells: { undug: "unberührt", empty: "leer", bone: "Knochen" },
  dug: (at, isBone) => `${where(at)}: ${isBone ? "ein Knochen!" : "nichts."}`,
  alreadyDug: (at) => `In ${where(at)} hast du schon gegraben, dort gibt es nichts Neues.`,
  bonesLeft: "Knochen übrig",
  digs: "Versuche",
  won: (digs) => `Du hast alle Knochen mit ${german.count(digs, "Versuch", "Versuchen")} gefunden.`,
  solution: "Karte der Knochen",
};

const FLEETS: Record<string, string> = { standard: "Standardflotte", russian: "russische Flotte" };

function ships(lengths: readonly number[]): string {
  return `${german.count(lengths.length, "Schiff", "Schiffe")} ${german.plural(lengths.length, "der Länge", "der Längen")} ${german.list(lengths)}`;
}

export const battleship: Messages["battleship"] = {
  title: "Schiffe versenken",
  summary: "eine versteckte Flotte versenken",
  board: "des Meers",
  goal: (lengths) => `Versenke ${ships(lengths)}.`,
  rules: [
    "Die Schiffe liegen versteckt, waagerecht und senkrecht. Versenke sie alle mit möglichst wenigen Schüssen.",
    "Ein o ist Wasser, ein X ist ein Treffer, und ein # gehört zu einem versenkten Schiff.",
  ],
  legend: {
    miss: "Ein Schuss ins Wasser.",
    hit: "Ein Treffer auf einem Schiff, das noch schwimmt.",
    sunk: "Ein versenktes Schiff. Der letzte Treffer zeigt es ganz.",
  },
  fleet: {
    label: "Flotte",
    summary: "fünf Schiffe oder die russischen zehn, die sich nie berühren",
    choices: { standard: "Standard", russian: "Russisch" },
  },
  lines: { label: "Schiffe", summary: "die Länge jedes Schiffs" },
  noTouch: {
    label: "Berührung",
    summary: "die Schiffe halten Abstand, auch an den Ecken",
    choices: { false: "Schiffe dürfen sich berühren", true: "Schiffe berühren sich nicht" },
  },
  describe: ({ fleet, size, lines, "no-touch": apart }) =>
    [
      `${size} × ${size}`,
      FLEETS[String(fleet)] ?? german.count((lines as number[]).length, "Schiff", "Schiffe"),
      ...(apart === "true" ? ["ohne Berührung"] : []),
    ].join(", "),
  move: { label: "Schießen", summary: "auf ein Feld schießen" },
  odds: { label: "Trefferchance", of: "ein Schiff" },
  cells: { undug: "nicht beschossen", empty: "Wasser", bone: "Treffer" },
  sunkShip: (length) => `versenktes Schiff der Länge ${length}`,
  fired: (cell, isHit) => `${cell}: ${isHit ? "Treffer!" : "Wasser."}`,
  sank: (cell, length) => `${cell}: Treffer, und ein Schiff der Länge ${length} ist versenkt!`,
  alreadyFired: (cell) => `Auf ${cell} hast du schon geschossen.`,
  shipsLeft: "Schiffe übrig",
  shots: "Schüsse",
  progress: (afloat) =>
    afloat.length === 0
      ? "Kein Schiff ist übrig."
      : `Es ${german.plural(afloat.length, "schwimmt", "schwimmen")} noch ${ships(afloat)}.`,
  won: (shots) => `Du hast die Flotte mit ${german.count(shots, "Schuss", "Schüssen")} versenkt.`,
  solution: "Hier lagen die Schiffe",
};
