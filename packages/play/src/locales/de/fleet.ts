import type { LineFault } from "@digfield/bonedig";
import type { Messages } from "../messages.ts";
import { german } from "./words.ts";

const FAULTS: Record<LineFault["reason"], string> = {
  "out-of-bounds": "Es würde über den Rand ragen",
  overlapping: "Es würde ein anderes Schiff kreuzen",
  touching: "Es würde ein anderes Schiff berühren",
  "wrong-length": "Die Flotte hat kein Schiff dieser Länge",
  "too-many": "Alle Schiffe dieser Länge sind schon gesetzt",
};

const direction = (down: boolean): string => (down ? "senkrecht" : "waagerecht");
const ship = (length: number, down: boolean): string =>
  `Schiff der Länge ${length}${length > 1 ? `, ${direction(down)}` : ""}`;

export const fleet: Messages["fleet"] = {
  water: "freies Feld",
  ship: (length, down) => `dein ${ship(length, down)}`,
  damaged: (length) => `Treffer auf deinem Schiff der Länge ${length}`,
  preview: (length, down, fault) =>
    `${ship(length, down)}, ${fault ? `passt hier nicht: ${FAULTS[fault]}` : "passt hier"}`,
  place: (length, down) => `Setze ein ${ship(length, down)}.`,
  holding: (length, down) => `Du hältst ein ${ship(length, down)}.`,
  placed: (length, down, cell) =>
    `Das Schiff der Länge ${length} liegt ${length > 1 ? `${direction(down)} ab` : "auf"} ${cell}.`,
  refused: (fault) => `Dort passt das Schiff nicht: ${FAULTS[fault]}.`,
  ready: "Deine Flotte ist bereit.",
  enemyMissed: (cell) => `Der Gegner schießt auf ${cell}: Wasser.`,
  enemyHit: (cell, length) => `Der Gegner schießt auf ${cell} und trifft dein Schiff der Länge ${length}.`,
  enemySank: (cell, length) => `Der Gegner schießt auf ${cell} und versenkt dein Schiff der Länge ${length}.`,
  lost: (shots) => `Deine Flotte wurde mit ${german.count(shots, "Schuss", "Schüssen")} versenkt.`,
};
