import type { YardView } from "@digfield/bonedig";
import { formatLettered, type Position } from "@digfield/grid";
import { german, where } from "../words.ts";

/** The words of BoneDig or of Battleship. A move is masculine in both. */
export interface YardTerms {
  /** A cell's name, and the preposition that goes with it at the start of a sentence. */
  cell(at: Position): string;
  at: string;
  /** The hidden thing, in the nominative, and the pronoun for it in the accusative. */
  hidden: string;
  one: string;
  /** A successful move, which also starts the word for its chance. */
  find: string;
  /** A move: its singular, its plural, and its plural in the dative. */
  move: string;
  moves: string;
  movesDative: string;
  /** The imperative that comes before a cell. */
  play: string;
  /** Says what a move found. */
  result(cell: string, found: boolean): string;
  /** The summary of a game with no moves. */
  unplayed: string;
  /** Describes the score, given the number of finds and the counted moves in the dative. */
  score(finds: number, moves: string, won: boolean): string;
}

const BONEDIG: YardTerms = {
  cell: where,
  at: "In",
  hidden: "Knochen",
  one: "einen",
  find: "Knochen",
  move: "Versuch",
  moves: "Versuche",
  movesDative: "Versuchen",
  play: "Grabe in",
  result: (cell, found) => (found ? `In ${cell} lag ein Knochen` : `${cell} war leer`),
  unplayed: "Es wurde noch nicht gegraben.",
  score: (bones, digs, won) =>
    won
      ? `Du hast gewonnen, mit ${bones} Knochen in ${digs}.`
      : `Du hast bisher in ${digs} ${bones} Knochen gefunden.`,
};

const BATTLESHIP: YardTerms = {
  cell: formatLettered,
  at: "Auf",
  hidden: "Schiff",
  one: "eines",
  find: "Treffer",
  move: "Schuss",
  moves: "Schüsse",
  movesDative: "Schüssen",
  play: "Schieß auf",
  result: (cell, found) => `${cell} war ${found ? "ein Treffer" : "Wasser"}`,
  unplayed: "Es wurde noch nicht geschossen.",
  score: (hits, shots, won) =>
    won
      ? `Du hast die Flotte versenkt, mit ${german.count(hits, "Treffer", "Treffern")} bei ${shots}.`
      : `Du hast bisher mit ${shots} ${hits} Treffer erzielt.`,
};

/** A yard that announces its sunk lines is a game of Battleship. */
export function yardTermsOf({ sunk }: YardView): YardTerms {
  return sunk ? BATTLESHIP : BONEDIG;
}
