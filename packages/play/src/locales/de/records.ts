import type { Messages } from "../messages.ts";
import { german } from "./words.ts";

const PLACES = ["zweit", "dritt", "viert", "fünft"];

function countOf(count: number, one: string, other: string): string {
  return `${count.toLocaleString("de")} ${german.plural(count, one, other)}`;
}

export const records: Messages["records"] = {
  title: "Statistik",
  category: "Spiel und Einstellungen",
  export: "Exportieren",
  clear: "Löschen\u00a0…",
  unreadable: (count) =>
    `${countOf(count, "gespeicherter Eintrag ist", "gespeicherte Einträge sind")} nicht lesbar und ${german.plural(count, "fehlt", "fehlen")} hier.`,
  clearTitle: "Die ganze Statistik löschen?",
  clearQuestion: (games, hasUnreadable) =>
    `Das löscht die Bestleistungen, Serien und Summen aller Spiele und Einstellungen (insgesamt ${countOf(games, "Partie", "Partien")})${hasUnreadable ? " sowie die nicht lesbaren Einträge" : ""}. Es lässt sich nicht rückgängig machen. Deine gespeicherten Partien bleiben erhalten.`,
  clearAll: "Alles löschen",
  keep: "Behalten",

  played: "Partien",
  winRate: "Siegquote",
  streak: "Serie",
  bestStreak: "Beste Serie",
  games: (won, lost, abandoned) =>
    `${won} gewonnen${lost === undefined ? "" : `, ${lost} verloren`} und ${abandoned} abgebrochen.`,
  helped: (wins) =>
    `${countOf(wins, "Sieg", "Siege")} mit Hilfe oder zurückgenommenen Zügen ${german.plural(wins, "wird", "werden")} getrennt gezählt.`,

  bestTimes: "Bestzeiten",
  fewestMoves: "Wenigste Züge",
  noBest: "Gewinne dafür ein neues Spiel, ohne Hilfe und ohne einen Zug zurückzunehmen.",
  place: "Platz",
  moves: "Züge",
  date: "Datum",
  movesIn: (moves, time) => `${countOf(moves, "Zug", "Züge")} in ${time}`,
  newBest: (isTime, now, before) =>
    `Neue ${isTime ? "Bestzeit" : "Bestleistung"}: ${now}${before ? `, bisher ${before}` : ""}.`,
  ranked: (isTime, rank) => `Deine ${PLACES[rank - 2]}beste ${isTime ? "Zeit" : "Leistung"}.`,

  losses: "Niederlagen",
  avoidable: (avoidable, judged) =>
    `${avoidable} von ${countOf(judged, "Niederlage", "Niederlagen")} ${avoidable === 1 || judged === 1 ? "war" : "waren"} vermeidbar.`,
  unjudged: (losses) => `${countOf(losses, "Niederlage ist", "Niederlagen sind")} noch nicht bewertet.`,
  missed: (technique, losses, meaning) =>
    `Am häufigsten hast du die Technik „${technique}“ übersehen, bei ${countOf(losses, "Niederlage", "Niederlagen")}: ${meaning}.`,
  meanings: {
    "one-clue": "Eine einzelne Zahl entscheidet über ihre Nachbarn",
    overlap: "Zwei Zahlen mit gemeinsamen Feldern entscheiden über die übrigen",
    totals: "Die auf dem Spielfeld verbleibende Anzahl entscheidet über ein Feld",
    suppose: "Eine Annahme führt zu einem Widerspruch",
    cases: "Alle anderen Fälle scheiden aus",
  },
  practise: "Auf einem Spielfeld ohne Raten üben",
};
