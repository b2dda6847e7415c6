import type { Messages } from "../messages.ts";
import { picture, position } from "./page-picture.ts";
import { german } from "./words.ts";

export const page: Messages["page"] = {
  description: "Spiele Minesweeper, Schiffe versenken, Wahr/Falsch und BoneDig, mit Tipps und Chancen.",
  cancel: "Abbrechen",
  backToGame: "Zurück zu deiner Partie",

  gameMenu: {
    title: "Spiel",
    sameBoard: "Noch mal von vorn",
    undo: "Zug zurück",
    redo: "Zug vor",
    solution: "Lösungsweg",
    open: "Öffnen, einfügen\u00a0…",
    resume: "Partie fortsetzen\u00a0…",
    records: "Statistik\u00a0…",
    link: "Link zum Spielfeld\u00a0…",
    download: "Aufzeichnung speichern",
    games: "Spiele",
  },
  settingsMenu: {
    custom: "Eigene",
    customItem: "Eigene Werte\u00a0…",
    customTitle: (group) => `${group}: eigene Werte`,
    numbersItem: (group) => `${group}\u00a0…`,
    usual: "Übliche Werte",
  },
  viewMenu: {
    title: "Ansicht",
    theme: "Farben",
    themes: { system: "Farben des Systems", light: "Helle Farben", dark: "Dunkle Farben" },
    cellSize: "Feldgröße",
    pixels: (pixels) => `Felder mit ${pixels} Pixeln`,
    fit: "Ans Fenster anpassen",
    rulers: "Zeilen und Spalten beschriften",
    coach: "Tipps und Chancen",
    language: "Sprache",
    browserLanguage: "Sprache des Browsers",
  },

  help: {
    menu: "Hilfe",
    item: "Spielanleitung",
    title: (game) => `So geht ${game}`,
    reveal: "Klicken, tippen, [Enter] oder [Leertaste].",
    mark: "Rechtsklick, langes Drücken, [M] oder der Schalter.",
    chord: (summary) => `Doppelklick, langes Drücken oder [C]: ${summary}.`,
    clickChord: (summary) => `Klicken, tippen oder [C]: ${summary}.`,
    odds: "Chancen",
    why: "Warum",
    keyMoves: "Wichtige Züge",
  },

  size: {
    title: "Größe des Spielfelds",
    range: (least, most) => `${least} bis ${most}`,
    startsNewBoard: "Damit beginnt ein neues Spiel.",
    confirm: "OK",
    conflict: (conflict) => `Diese Größe passt nicht zur Form: ${conflict}.`,
    outOfRange: (label, least, most) => `„${label}“ muss eine ganze Zahl von ${least} bis ${most} sein.`,
    invalid: (label) => `Der Wert für „${label}“ ist ungültig.`,
  },

  open: {
    title: "Öffnen oder einfügen",
    help: "Öffne einen Screenshot von Minesweeper, eine Aufzeichnung, ein Spielfeld, eine Stellung, einen Spielstand oder einen Link. Nichts wird hochgeladen.",
    chooseFile: "Datei wählen\u00a0…",
    paste: "Oder hier einfügen",
    readings: "Lesen als",
    confirm: "Öffnen",
    oneFile: "Öffne immer nur eine Datei.",
    tooLarge: (megabytes) => `Diese Datei ist größer als ${megabytes} MB und damit zu groß für ein Spiel.`,
    unreadable: "Der Browser konnte das nicht lesen. Vielleicht ist es ein Ordner, oder es wurde verschoben.",
    lacksMines:
      "Diese Stellung sagt nicht, wie viele Minen sie hat. Gib die Gesamtzahl ein, einschließlich der markierten.",
    invalidMines: "Die Zahl der Minen muss eine ganze Zahl sein, etwa 99.",
  },

  picture,
  position,

  link: {
    title: "Link zu diesem Spielfeld",
    field: "Link",
    withFirstClick:
      "Wer diesen Link öffnet, bekommt dasselbe Spielfeld, und der erste Klick ist schon gemacht.",
    sameBoard: "Wer diesen Link öffnet, bekommt dasselbe Spielfeld, ohne deine Züge.",
    beforeFirstClick:
      "Die Minen werden beim ersten Klick verteilt. Damit alle dasselbe Spielfeld bekommen, mach diesen Klick, bevor du den Link kopierst.",
    copy: "Kopieren",
    copied: "Kopiert.",
    notCopied:
      "Der Browser hat das Kopieren nicht erlaubt. Der Link ist markiert, du kannst ihn selbst kopieren.",
    noneTitle: "Zu diesem Spielfeld gibt es keinen Link",
    none: "Dieses Spielfeld stammt aus einer Datei oder aus eingefügtem Text, und kein Startwert erzeugt es. Gib stattdessen die Datei oder den Text weiter.",
    noSeed: "Dieser Link enthält keinen Startwert, daher ist das Spielfeld neu.",
    broken: "Dieser Link ist fehlerhaft.",
    noGame: "Er nennt keines der Spiele hier, vielleicht fehlt sein Ende.",
    repeated: (name) => `Er enthält „${name}“ zweimal, vielleicht sind es zwei Links in einem.`,
    unknownPart: "Ein Teil davon ist abgeschnitten oder falsch geschrieben.",
    newGameInstead: "Hier ist stattdessen ein neues Spiel.",
  },

  download: {
    done: (file) => `Die Aufzeichnung wurde als ${file} heruntergeladen.`,
    failed: "Die Aufzeichnung lässt sich nicht herunterladen:",
  },

  ending: {
    gameOver: "Die Partie ist vorbei",
    gameOverAdvice: "Beginne ein neues Spiel oder nimm deinen letzten Zug zurück.",
    time: (time) => `Deine Zeit: ${time}.`,
  },

  resume: {
    title: "Partie fortsetzen",
    none: "Du hast keine andere offene Partie.",
    limit: (games) => `Dieser Browser speichert die ${games} offenen Partien mit den meisten Zügen.`,
    progress: (played, moves, time) =>
      `${played < moves ? `${played} von ${german.count(moves, "Zug", "Zügen")}` : german.count(moves, "Zug", "Züge")} in ${time}`,
    newBoard: "Neues Spiel.",
    offer: "Du kannst eine Partie fortsetzen.",
    game: (title) => `${title} fortsetzen`,
    startAgain: "Dieses Spielfeld neu beginnen",
  },

  storage: {
    gone: "Diese Partie ist nicht mehr gespeichert.",
    continuedElsewhere: "Diese Partie wurde in einem anderen Tab weitergespielt. Das ist ihr neuester Stand.",
    playedElsewhere:
      "Diese Partie wurde auch in einem anderen Tab gespielt. Beide Fassungen sind gespeichert, siehe „Partie fortsetzen“ im Menü „Spiel“.",
    deleted: (limit, game) =>
      `Es werden nur ${limit} offene Partien gespeichert, daher wurde die mit den wenigsten Zügen gelöscht: ${game}.`,
    gameUnsaved:
      "Dieser Browser kann die Partie nicht speichern. Sie geht verloren, wenn du die Seite verlässt.",
    recordsUnsaved:
      "Dieser Browser kann deine Statistik nicht speichern. Dieses Ergebnis geht verloren, wenn du die Seite verlässt.",
  },
};
