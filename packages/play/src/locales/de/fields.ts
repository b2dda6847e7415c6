import type { Messages } from "../messages.ts";
import type { FieldMessages, Settings } from "../parts.ts";
import { techniques } from "./coach.ts";
import { german, where } from "./words.ts";

export const fieldSettings: Messages["fieldSettings"] = {
  rows: { label: "Zeilen", summary: "die Anzahl der Zeilen" },
  columns: { label: "Spalten", summary: "die Anzahl der Spalten" },
  grade: {
    label: "Anspruch",
    summary: "ein Spielfeld ohne Raten, dessen schwerster Schritt diese Technik braucht",
    choices: {
      any: "Beliebige Technik",
      "one-clue": "Technik: eine Zahl",
      overlap: "Technik: Überlappung",
      totals: "Technik: Gesamtzahl",
      suppose: "Technik: Annahme",
      cases: "Technik: Fallunterscheidung",
    },
  },
  shapeGroup: "Form",
  neighbours: {
    label: "Nachbarn",
    summary: "die 8 Felder ringsum, 6 Sechsecke, die 4 mit gemeinsamer Kante oder die 8 im Rösselsprung",
    choices: { square: "Quadrate", hex: "Sechsecke", orthogonal: "Vier Nachbarn", knight: "Rösselsprung" },
  },
  wrap: {
    label: "Verbundene Ränder",
    summary: "gegenüberliegende Ränder hängen zusammen",
    choices: { false: "Ränder sind Grenzen", true: "Ränder sind verbunden" },
  },
  oddWrappedRows: "Sechsecke mit verbundenen Rändern brauchen eine gerade Zeilenzahl",
};

const cells = (count: number): string => german.count(count, "Feld", "Felder");

/** All these nouns are feminine, so they share their articles. */
function inTerms(
  terms: Record<"danger" | "dangers" | "empty" | "mark" | "markLabel", string>,
): FieldMessages {
  const { danger, dangers, empty, mark, markLabel } = terms;
  const contents = { "false-flag": danger, "true-flag": "Wahr-Flagge", empty };
  const verdicts = { right: `richtige ${mark}`, wrong: `falsche ${mark}` };
  return {
    moves: {
      reveal: { label: "Aufdecken", summary: "ein Feld aufdecken" },
      mark: { label: markLabel, summary: `ein Feld als ${danger} markieren oder die ${mark} entfernen` },
      chord: {
        label: "Nachbarn aufdecken",
        summary: `die übrigen Nachbarn einer Zahl aufdecken, deren ${dangers} alle markiert sind`,
      },
    },
    hidden: "verdeckt",
    hiddenMarked: "verdeckt, markiert",
    exposed: (content, verdict) =>
      `${contents[content]}, ${verdict ? verdicts[verdict] : "nicht aufgedeckt"}`,
    hit: (at) => `In ${where(at)} liegt eine ${danger}.`,
    opened: (at, count, treasure) =>
      `${where(at)} hat ${cells(count)} geöffnet${treasure ? `, davon ${treasure} mit Schatz` : ""}.`,
    toggled: (at, isMarked) => `${where(at)} ist ${isMarked ? "" : "nicht mehr "}markiert.`,
    alreadyOpen: (at) => `${where(at)} ist schon aufgedeckt.`,
    isMarked: (at) => `${where(at)} ist markiert. Entferne die ${mark}, um das Feld aufzudecken.`,
    cannotChord: (at) =>
      `Die Nachbarn von ${where(at)} lassen sich nicht aufdecken. Dazu braucht es eine Zahl, deren ${dangers} alle markiert sind, und ein verdecktes Feld daneben.`,
    lost: `Die Analyse zeigt, ob diese ${danger} Pech war.`,
  };
}

/** Returns the parts of a summary that name the shape and the grade. */
function shapeAndGrade({ neighbours, wrap, grade }: Settings): (string | false)[] {
  const names: Record<string, string> = fieldSettings.neighbours.choices;
  const grades: Record<string, string> = techniques;
  return [
    neighbours !== "square" && (names[String(neighbours)] ?? "eigene Nachbarn"),
    wrap === "true" && "verbundene Ränder",
    String(grade) in grades && `Technik „${grades[String(grade)]}“`,
  ];
}

const LEVELS = { beginner: "Anfänger", intermediate: "Fortgeschrittene", expert: "Profi" };
const FIRST_CLICKS: Record<string, string> = {
  any: "erster Klick ungeschützt",
  opening: "erster Klick öffnet eine Fläche",
  "no-guess": "ohne Raten",
};
const MINESWEEPER_GOAL = "Decke alle Felder ohne Mine auf.";

export const minesweeper: Messages["minesweeper"] = {
  title: "Minesweeper",
  summary: "ein Minenfeld räumen",
  board: "des Minenfelds",
  goal: MINESWEEPER_GOAL,
  rules: [MINESWEEPER_GOAL, "Eine Zahl zählt die Minen auf ihren Nachbarfeldern, und ein ! ist deine Fahne."],
  legend: {
    number: "2 Minen grenzen an dieses Feld. Ein Feld ohne angrenzende Mine öffnet seine Nachbarn.",
    flag: "Deine Fahne, wo du eine Mine vermutest.",
    mine: "Mit einer Mine ist die Partie verloren.",
  },
  level: { label: "Stufe", summary: "Größe und Minenzahl zusammen", choices: LEVELS },
  mines: { label: "Minen", summary: "die Anzahl der Minen" },
  firstClick: {
    label: "Erster Klick",
    summary: "ob er sicher oder ungeschützt ist, eine Fläche öffnet oder ein Spielfeld ohne Raten beginnt",
    choices: {
      safe: "Erster Klick sicher",
      any: "Erster Klick ungeschützt",
      opening: "Erster Klick öffnet eine Fläche",
      "no-guess": "Nie raten müssen",
    },
  },
  firstCell: {
    label: "Erstes Feld",
    summary: "Zeile und Spalte eines vorgegebenen ersten Klicks, damit alle dasselbe Spielfeld bekommen",
  },
  describe(settings) {
    const { level, rows, columns, mines, "first-click": firstClick } = settings;
    const board = level
      ? LEVELS[level as keyof typeof LEVELS]
      : `${rows} × ${columns} mit ${german.count(Number(mines), "Mine", "Minen")}`;
    return [board, FIRST_CLICKS[String(firstClick)], ...shapeAndGrade(settings)].filter(Boolean).join(", ");
  },
  odds: { label: "Minenrisiko", of: "eine Mine" },
  play: /* @__PURE__ */ inTerms({
    danger: "Mine",
    dangers: "Minen",
    empty: "keine Mine",
    mark: "Fahne",
    markLabel: "Fahne",
  }),
  number: (mines) => (mines ? String(mines) : "frei"),
  mine: "die getroffene Mine",
  revealed: (at, mines) => `${where(at)} grenzt an ${german.count(mines, "Mine", "Minen")}.`,
  minesLeft: "Minen übrig",
  progress: ({ safeLeft, marks, falseFlags }) =>
    `Noch ${cells(safeLeft)} aufzudecken, ${marks} von ${falseFlags} Minen markiert.`,
  won: "Du hast das Minenfeld geräumt.",
  solution: (isLost) =>
    `Hier lagen die Minen${isLost ? " (@ wurde getroffen, x ist eine falsche Fahne)" : ""}`,
};

const DIFFICULTIES = { easy: "Leicht", medium: "Mittel", hard: "Schwer" };
const STARTS: Record<string, string> = { safe: "sicherer Start", "no-guess": "ohne Raten" };

export const truefalse: Messages["truefalse"] = {
  title: "Wahr/Falsch",
  summary: "Minesweeper mit Schätzen",
  board: "des Spielfelds",
  goal: "Decke alle Felder ohne Falsch-Flagge auf.",
  rules: [
    "Decke alle Felder ohne Falsch-Flagge (F) auf. Wahr-Flaggen (T) sind Schätze.",
    "Eine Zahl wie 2/1 hat 2 Falsch-Flaggen und 1 Wahr-Flagge auf ihren Nachbarfeldern.",
  ],
  legend: {
    clue: "2 Falsch-Flaggen und 1 Wahr-Flagge grenzen an dieses Feld. Eine 0/0 öffnet ihre Nachbarn.",
    trueFlag: "Eine Wahr-Flagge ist ein Schatz. Finde sie alle.",
    falseFlag: "Mit einer Falsch-Flagge ist die Partie verloren.",
  },
  sizeGroup: "Größe",
  difficulty: { label: "Schwierigkeit", summary: "wie viele Flaggen es gibt", choices: DIFFICULTIES },
  start: {
    label: "Start",
    summary: "alles verdeckt, mit offener Mitte oder so geöffnet, dass du nie raten musst",
    choices: { random: "Zufälliger Start", safe: "Sicherer Start", "no-guess": "Start ohne Raten" },
  },
  describe(settings) {
    const { rows, columns, difficulty, start } = settings;
    const level = DIFFICULTIES[difficulty as keyof typeof DIFFICULTIES]?.toLowerCase();
    return [`${rows} × ${columns}`, level, STARTS[String(start)], ...shapeAndGrade(settings)]
      .filter(Boolean)
      .join(", ");
  },
  falseOdds: { label: "Risiko", of: "eine Falsch-Flagge" },
  treasureOdds: { label: "Schatz\u00adchance", of: "einen Schatz" },
  play: /* @__PURE__ */ inTerms({
    danger: "Falsch-Flagge",
    dangers: "Falsch-Flaggen",
    empty: "leer",
    mark: "Markierung",
    markLabel: "Markieren",
  }),
  clue: (falses, trues) => `${falses} falsch, ${trues} wahr`,
  trueFlag: "Wahr-Flagge, Schatz",
  falseFlag: "Falsch-Flagge",
  revealed: (at, clue) => `${where(at)}: ${clue}.`,
  foundTreasure: (at) => `In ${where(at)} liegt ein Schatz!`,
  falseFlagsLeft: "Falsch-Flaggen",
  treasureFound: "Schätze",
  progress: ({ safeLeft, marks, falseFlags, trueFound, trueFlags }) =>
    `Noch ${cells(safeLeft)} aufzudecken, ${marks} von ${falseFlags} markiert, ${trueFound} von ${trueFlags} Schätzen gefunden.`,
  won: "Du hast alle sicheren Felder aufgedeckt und alle Schätze gefunden.",
  solution: "Hier lagen die Flaggen",
};
