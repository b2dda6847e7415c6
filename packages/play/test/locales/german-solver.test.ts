import { parseView as parseYard } from "@digfield/bonedig";
import { Field, parseView } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { Match, Table } from "../../src/index.ts";
import { de } from "../../src/locales/index.ts";

const hintAt = (view) => Match.showing(view).withMessages(de).hint();
const after = (match, ...moves) =>
  moves.reduce((now, [kind, row, column]) => now.play(kind, at(row, column)).game, match);

test("hints are in the terms of their game", () => {
  const fields = [
    "mines: 3\n1 1 2 1\n. . . .\n. . . .",
    "mines: 1\n. 1 . !",
    "mines: 3\n. 1 1 . . . . .\n. 1 1 . . . . .",
    "false-flags: 1\ntrue-flags: 1\n1/1 . .\n. 1/1 1/0",
  ];
  const yard = parseYard("lines: 2\nX..\no..\n...");
  const fleet = Match.create({ game: "battleship", size: 3, lines: [2] }).view();
  expect(
    [...fields.map((text) => parseView(text)), yard, fleet].map((view) => hintAt(view).text),
  ).toMatchInlineSnapshot(`
    [
      "Zeile 2, Spalte 3 ist sicher. Die 1 in Zeile 1, Spalte 1 muss ihre Mine in den Feldern haben, die sie mit der 1 in Zeile 1, Spalte 2 teilt. Damit ist die zweite 1 erfüllt: Ihre anderen Nachbarn sind sicher.",
      "Zeile 1, Spalte 4 ist sicher. Es gibt 1 Mine. Die 1 in Zeile 1, Spalte 2 braucht davon 1, für andere Felder bleibt also keine. Deine Fahne in Zeile 1, Spalte 4 ist falsch, daher zählt sie nicht mit. Entferne zuerst deine Fahne vom empfohlenen Feld.",
      "Kein Feld ist nachweislich sicher, du musst also raten. Versuch es mit Zeile 1, Spalte 1: Das Risiko einer Mine liegt bei 50 %. Ein anderes Feld hat nur ein Risiko von 13 %, aber hier müsstest du früher oder später ohnehin raten.",
      "Zeile 2, Spalte 1 ist sicher. Die 1/1 in Zeile 1, Spalte 1 braucht 1 Wahr-Flagge, und dafür bleibt nur 1 Nachbarfeld. Das ist der letzte von 2 Schritten.",
      "In Zeile 1, Spalte 2 muss ein Knochen liegen: Jede mögliche Verteilung hat dort einen.",
      "Schieß auf B2. Die Trefferchance liegt bei 33 %, und kein Feld ist besser.",
    ]
  `);
});

test("what follows from a supposition is in the subjunctive", () => {
  const options = { game: "minesweeper", "first-click": "no-guess", grade: "suppose", seed: 2 };
  const { steps } = Match.create(options).withMessages(de).solve();
  const step = steps.find(({ substeps }) => substeps);
  expect([...step.substeps, step].map(({ text }) => text)).toMatchInlineSnapshot(`
    [
      "Angenommen, in Zeile 6, Spalte 5 läge eine Mine.",
      "Die 3 in Zeile 6, Spalte 3 könnte abseits der 2 in Zeile 6, Spalte 4 nur 2 Minen haben, also teilten sich beide mindestens 1. Damit wäre die 2, die anderswo 1 hätte, erfüllt: Ihre restlichen Nachbarn wären sicher, und die 3 bräuchte 2 außerhalb der gemeinsamen Felder. In Spalte 2, Zeilen 5 und 7 läge je eine Mine, und Spalte 5, Zeilen 5 und 7 wären sicher.",
      "Die 1 in Zeile 4, Spalte 3 hätte ihre Mine schon, in Zeile 5, Spalte 2. Also wäre Zeile 5, Spalte 4 sicher.",
      "Die 2 in Zeile 4, Spalte 4 müsste ihre 2 Minen in den Feldern haben, die sie mit der 1 in Zeile 3, Spalte 4 teilt. Das wäre zu viel für die 1.",
      "Läge in Zeile 6, Spalte 5 eine Mine, ließe sich am Ende die 1 in Zeile 3, Spalte 4 nicht erfüllen. Also ist Zeile 6, Spalte 5 sicher.",
    ]
  `);
});

test("a review names the wrong mark that lost a chord", () => {
  const match = Match.load(Field.fromLayout(["....", "....", ".F..", ".T.."]).save()).withMessages(de);
  const { moves, summary } = after(match, ["reveal", 0, 0], ["mark", 2, 0], ["chord", 1, 0]).review();
  expect([moves[0].text, moves[1].text, summary]).toMatchInlineSnapshot(`
    [
      "Zeile 1, Spalte 1 war geraten und hatte ein Risiko von 6 %. Kein Feld war nachweislich sicher, und keines war klar die bessere Wahl.",
      "In Zeile 3, Spalte 1 wurde eine Markierung gesetzt. Das war falsch: Das Feld war nachweislich sicher.",
      "Das war vermeidbar. Das Aufdecken der Nachbarn von Zeile 2, Spalte 1 musste eine Falsch-Flagge treffen. Die Markierung in Zeile 3, Spalte 1 war falsch, daher traf der Zug die Falsch-Flagge in Zeile 3, Spalte 2. Zeile 4, Spalte 2 war nachweislich sicher. Verloren in Zug 3, nach 1 erzwungenen Rateversuch. Auch Glück war dabei: Die Chance, ihn zu überstehen, lag bei 94 %.",
    ]
  `);
});

test("a review of Battleship names its cells by letter", () => {
  const match = Match.create({ game: "battleship", size: 3, lines: [2], seed: 1 }).withMessages(de);
  const { moves, summary } = after(match, ["reveal", 0, 0]).autoplay().review();
  expect([...moves.map(({ text }) => text), summary]).toMatchInlineSnapshot(`
    [
      "A1 war ein Treffer. Die Chance lag bei 17 %. B2 hatte mit 33 % die beste Chance.",
      "B1 war ein Treffer. Die Chance lag bei 50 %, und kein Feld war besser.",
      "Du hast die Flotte versenkt, mit 2 Treffern bei 2 Schüssen. 1 von 2 Schüssen hatte die bestmögliche Chance. Am teuersten war Schuss 1: Seine Chance lag bei 17 %, die von B2 bei 33 %. Die Chance lag im Schnitt bei 33 %, und 100 % der Schüsse hatten Erfolg, du hattest also Glück.",
    ]
  `);
});

/** An answer as a worker posts it, with a text that shows if it is used. */
const posted = (answer) =>
  JSON.parse(
    JSON.stringify(answer, (key, value) => (key === "text" || key === "summary" ? "English" : value)),
  );

test.each([
  { game: "minesweeper", "first-click": "no-guess", "first-cell": [4, 4] },
  { game: "truefalse", start: "no-guess" },
  { game: "bonedig" },
  { game: "battleship", size: 6, lines: [3, 2] },
])("a table words a worker's answers in German, from their data alone, in $game", (options) => {
  const english = Match.create({ ...options, seed: 1 });
  const match = english.withMessages(de);
  const hinted = Table.of(match).hint(posted(english.hint()));
  expect(hinted.message).toBe(match.hint().text);
  expect(hinted.message).toMatch(/ist sicher|chance liegt bei/);

  const end = match.autoplay();
  const { moves, summary } = end.review();
  const reviewed = Table.of(end).review(posted(english.autoplay().review()));
  expect(reviewed.message).toContain(`${moves[0].text} Insgesamt: ${summary}`);
  expect(summary).toMatch(/^(Gewonnen|Du hast)/);

  if (!("steps" in match.hint())) return;
  expect(hinted.why().message).toContain(match.hint().steps[0].text);
  const solved = Table.of(match).solve(posted(english.solve()));
  expect(solved.why().message).toMatch(/^Schritt 1 von \d+\. Die \d/);
});
