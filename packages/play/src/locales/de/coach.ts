import type { Messages } from "../messages.ts";
import { german, percent } from "./words.ts";

export const techniques: Messages["techniques"] = {
  "one-clue": "eine Zahl",
  overlap: "Überlappung",
  totals: "Gesamtzahl",
  suppose: "Annahme",
  cases: "Fallunterscheidung",
};

export const table: Messages["table"] = {
  nothingToUndo: "Es gibt nichts zurückzunehmen.",
  nothingToRedo: "Es gibt nichts zu wiederholen.",
  noHints: (title) => `Für ${title} gibt es keine Tipps.`,
  noOdds: (title) => `Für ${title} gibt es keine Chancen.`,
  noReview: (title) => `Für ${title} gibt es keine Analyse.`,
  noSolution: (title) =>
    `${title} lässt sich nicht durch Logik allein lösen, daher gibt es keinen Lösungsweg.`,
  solutionOfPosition: "Ein Lösungsweg deckt Felder auf, und diese Stellung sagt nicht, was darunter liegt.",
  solutionAfterEnd: "Die Partie ist vorbei. Geh zu einer früheren Stellung zurück, um sie zu lösen.",
  hintAfterEnd: "Die Partie ist vorbei, es gibt keinen Zug mehr.",
  hintFirst: "Lass dir zuerst einen Tipp geben.",
  noProof: "Es gibt keinen Beweis zu zeigen.",
  noStep: (isEarlier) => `Es gibt keinen ${isEarlier ? "früheren" : "weiteren"} Schritt.`,
  noMove: (isEarlier) => `Es gibt keinen ${isEarlier ? "früheren" : "späteren"} Zug.`,
  noKeyMove: (isEarlier) => `Kein ${isEarlier ? "früherer" : "späterer"} Zug war entscheidend.`,
  oddsHidden: "Die Chancen sind ausgeblendet.",
  oddsShown: (label, isPlaying) =>
    `${label}: Die Werte stehen ${isPlaying ? "auf jedem verdeckten Feld" : "bei früheren Zügen und in der nächsten Partie"}.`,
  reviewBeforeEnd: "Du kannst die Partie analysieren, sobald sie vorbei ist.",
  nothingToReview: "Es wurde nicht gezogen, also gibt es nichts zu analysieren.",
  overall: (summary) => `Insgesamt: ${summary}`,
  reviewFirst: "Öffne zuerst die Analyse.",
  reviewClosed: "Die Analyse ist geschlossen.",
  backInGame: "Zurück in der Partie.",
  hintClosed: "Der Tipp ist ausgeblendet.",
  moveInSolution: "Das ist der Lösungsweg. Schließe ihn zuerst.",
  moveInReview: "Das ist eine frühere Stellung. Beende zuerst die Analyse.",
  moveInReplay: "Das ist eine frühere Stellung. Geh zuerst ans Ende der Aufzeichnung.",
  moveInPast: "Das ist eine frühere Stellung. Geh zuerst zurück zur Partie.",
  move: (move, moves) => `Zug ${move} von ${moves}.`,
};

export const steps: Messages["steps"] = {
  step: (step, steps) => `Schritt ${step} von ${steps}.`,
  part: (step, steps, part, parts) => `Schritt ${step} von ${steps}, Teil ${part} von ${parts}.`,
  conclusion: (step, steps) => `Schritt ${step} von ${steps}, Schluss.`,
  proofWins: (steps, technique) =>
    `Von hier aus gewinnt reine Logik, in ${german.count(steps, "Schritt", "Schritten")}. Die schwerste Technik ist „${technique}“.`,
  proofEnds: (steps) =>
    steps === 0
      ? "Von hier aus lässt sich nichts beweisen, der nächste Zug ist also geraten."
      : `Die Logik bringt dich ${german.count(steps, "Schritt", "Schritte")} weiter, dann musst du raten.`,
};

export const nudge: Messages["nudge"] = {
  count: "Zähle, was auf dem ganzen Spielfeld noch übrig ist.",
  clues: (cell, others, usesTotals) =>
    `Sieh dir ${cell}${others === 0 ? "" : ` und die ${german.plural(others, "andere umrandete Zahl", "anderen umrandeten Zahlen")}`} an${usesTotals ? " und zähle, was noch übrig ist" : ""}.`,
  area: (from, to) => `Such im Bereich von ${from} bis ${to}.`,
  guess: "Kein Feld ist nachweislich sicher, du musst also raten.",
  length: (steps) => `Bis zu einem sicheren Feld sind es ${steps} Schritte.`,
};

/** Each finding in the indicative, and in the subjunctive for what follows from an assumption. */
const FINDINGS = {
  treasure: ["enthält einen Schatz", "enthielte einen Schatz"],
  empty: ["ist leer", "wäre leer"],
  safe: ["ist sicher", "wäre sicher"],
  "no-treasure": ["enthält keinen Schatz", "enthielte keinen Schatz"],
  "some-flag": ["enthält eine der beiden Flaggen", "enthielte eine der beiden Flaggen"],
};
const CERTAINTIES = { known: "bewiesen", assumed: "angenommen", follows: "gefolgert" };

export const spoken: Messages["spoken"] = {
  roles: {
    target: "das Feld für den nächsten Zug",
    proof: "Teil des Beweises",
    area: "hier lohnt ein Blick",
    played: "der analysierte Zug",
    culprit: "hier lag der Fehler",
    supposed: "Beginn einer Annahme",
    group: "Teil der gezählten Gruppe",
    clash: "Teil eines Widerspruchs",
    unsure: "unsicher",
  },
  finding(holds, certainty, isFresh, danger) {
    const forms = holds === "danger" ? [`enthält ${danger}`, `enthielte ${danger}`] : FINDINGS[holds];
    return `${isFresh ? "jetzt " : ""}${CERTAINTIES[certainty]}: ${forms[Number(certainty === "follows")]}`;
  },
};

export const odds: Messages["odds"] = {
  title: (of, isExact, isShare) =>
    isShare
      ? `${isExact ? "Anteil" : "Geschätzter Anteil"} der möglichen Verteilungen, die hier ${of} haben`
      : `${isExact ? "" : "Geschätzte "}Wahrscheinlichkeit für ${of}`,
  roughTitle: "Die Werte sind zu ungenau, gezeigt werden nur bewiesene 0\u00a0% und 100\u00a0%",
  chance: ({ of }, chance, isExact) =>
    `Wahrscheinlichkeit für ${of} ${isExact ? "" : "geschätzt "}${percent(chance)}`,
  share: ({ of }, share, isExact) =>
    `${isExact ? "" : "geschätzt "}${percent(share)} der möglichen Verteilungen haben hier ${of}`,
};
