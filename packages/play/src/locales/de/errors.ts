import type { Messages } from "../messages.ts";

export const errors: Messages["errors"] = {
  "invalid-option": "Eine Einstellung ist ungültig.",
  "invalid-layout": "Der Aufbau des Spielfelds ist ungültig.",
  "invalid-text": "Der Text lässt sich nicht als Spielfeld lesen.",
  "invalid-file": "Die Datei ist beschädigt oder hat ein Format, das sich nicht lesen lässt.",
  "invalid-view": "Die Stellung ist ungültig.",
  "invalid-game": "Das Spiel hat einen Fehler.",
  "invalid-save": "Der Spielstand ist beschädigt.",
  "foreign-save": "Das ist kein Spielstand dieses Spiels.",
  "newer-save": "Der Spielstand stammt aus einer neueren Version.",
  "out-of-bounds": "Das Feld liegt außerhalb des Spielfelds.",
  "cannot-fit": "Das Spielfeld ist zu klein für alles, was darin versteckt werden soll.",
  "too-crowded": "Es wurde kein solches Spielfeld gefunden. Versuch es mit einem größeren oder leereren.",
  "impossible-board": "Keine Verteilung passt zu dem, was das Spielfeld zeigt.",
  "limit-exceeded": "Das ist zu groß.",
  "io-failed": "Die Datei ließ sich nicht lesen oder schreiben.",
  unknown: "Etwas ist schiefgegangen.",
};
