import type { Position } from "@digfield/grid";
import type { Messages } from "../messages.ts";
import { where } from "./words.ts";

function offsetText({ row, column }: Position): string {
  return [
    row && `${Math.abs(row)} nach ${row < 0 ? "oben" : "unten"}`,
    column && `${Math.abs(column)} nach ${column < 0 ? "links" : "rechts"}`,
  ]
    .filter(Boolean)
    .join(" und ");
}

export const board: Messages["board"] = {
  label: "Spielfeld",
  cell: where,
  hole: "Loch",
  neighbours: {
    hex: "Die Felder sind Sechsecke mit sechs Nachbarn. Die Zeilen 2, 4, 6 und so weiter sind um ein halbes Feld nach rechts versetzt.",
    orthogonal: "Die Nachbarn eines Felds sind die vier, die eine Kante mit ihm teilen.",
    knight: "Die Nachbarn eines Felds sind die acht, die einen Rösselsprung entfernt liegen.",
  },
  noOffsets: "Kein Feld hat Nachbarn.",
  offsets: (offsets) =>
    `Die Nachbarn eines Felds liegen so weit entfernt: ${offsets.map(offsetText).join("; ")}.`,
  wrap: "Gegenüberliegende Ränder des Spielfelds sind verbunden, und die Pfeiltasten führen über sie hinweg.",
  holes: "Das Spielfeld hat Löcher, die die Pfeiltasten überspringen.",
};

export const element: Messages["element"] = {
  buttons: {
    newGame: "Neues Spiel",
    sameBoard: "Noch mal",
    pause: "Pause",
    resume: "Fortsetzen",
    watch: "Replay",
    undo: "Zurück",
    redo: "Vor",
    // The soft hyphen lets the button wrap on a small phone.
    nudge: "Denk\u00adanstoß",
    hint: "Tipp",
    review: "Analyse",
    solution: "Lösungsweg",
    why: "Warum?",
    step: "Weiter",
    back: "Davor",
    close: "Schließen",
    previous: "Voriger Zug",
    next: "Nächster Zug",
    keyMove: "Wichtig",
    previousKeyMove: "Wichtiger Zug davor",
    nextKeyMove: "Wichtiger Zug danach",
  },
  keys: { shift: "Umschalt", escape: "Esc", pageUp: "Bild auf", pageDown: "Bild ab" },
  labels: {
    board: (title) => `Spielfeld von ${title}`,
    coach: "Hilfen",
    steps: "Schritte",
    messages: "Meldungen",
    stepSlider: "Schritt",
    moveSlider: "Zug",
    keyMove: (place) => `${place}, ein wichtiger Zug`,
  },
  busy: {
    deal: "Das Spielfeld wird erstellt\u00a0…",
    nudge: "Ein Denkanstoß wird gesucht\u00a0…",
    hint: "Ein Tipp wird gesucht\u00a0…",
    why: "Der Beweis wird gesucht\u00a0…",
    solve: "Der Lösungsweg wird berechnet\u00a0…",
    review: "Die Partie wird analysiert\u00a0…",
    odds: "Die Chancen werden berechnet\u00a0…",
  },
  replayClock: "Uhr",
  found: "Gefunden ✕",
  howToMark: (label) => `${label}: Rechtsklick oder langes Drücken.`,
  shareCaption: (title) => `Die Werte bedeuten: ${title}.`,
  paused: "Pause",
  gamePaused: "Die Partie ist unterbrochen, und die Uhr steht.",
  replayPlaying: "Die Aufzeichnung läuft.",
  replayPaused: "Angehalten.",
  replayEnded: "Hier endet die Aufzeichnung.",
  cannotDeal: "Dieses Spiel lässt sich nicht starten:",
};
