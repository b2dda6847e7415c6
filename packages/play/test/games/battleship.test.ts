import { FLEETS, Yard } from "@digfield/bonedig";
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { Match, Table } from "../../src/index.ts";

const create = (options) => Match.create({ game: "battleship", seed: 1, ...options });

test("S1: a fleet sets the ships, and the Russian one never touches", () => {
  const russian = create({ fleet: "russian" });
  expect(russian.save()).toEqual(Yard.create({ ...FLEETS.russian, announce: true, seed: 1 }).save());
  expect([russian.options(), russian.another({ fleet: "standard" }).options()]).toEqual([
    { fleet: "russian" },
    {},
  ]);
  for (const on of ["", true, "true"]) expect(create({ "no-touch": on }).view().touching).toBe(false);
  expect(Match.load(create({ lines: "3,3", "no-touch": true }).save()).options()).toEqual({
    lines: [3, 3],
    "no-touch": "true",
  });
  expectError(
    () => create({ fleet: "russian", "no-touch": false }),
    "invalid-option",
    /^With fleet russian, no-touch is true/,
  );
});

test("S2, S4: each shot is said back by its letter, and a sunk ship is drawn and taken off the list", () => {
  const ships = [
    { row: 0, column: 1, length: 3, down: true },
    { row: 3, column: 2, length: 2, down: false },
  ];
  let table = Table.of(Match.load(Yard.fromLines(ships, { size: 4, announce: true }).save()));
  const said = [at(0, 0), at(0, 0), at(0, 4), at(0, 1), at(2, 1), at(3, 3), at(1, 1)].map((cell) => {
    table = table.play("reveal", cell);
    return table.message;
  });
  expect(said).toEqual([
    "A1: a miss.",
    "You have already fired at A1.",
    "E1 is outside the sea. Use A1 to D4.",
    "B1: a hit!",
    "B3: a hit!",
    "D4: a hit!",
    "B2: a hit, and you sank a ship of 3!",
  ]);
  expect(
    table
      .tiles()
      .flat()
      .flatMap(({ look, piece }) => (look === "water" ? [] : [piece ?? look])),
  ).toEqual(["miss", "top", "down", "bottom", "hit"]);
  expect(table.match.counters()[0]).toEqual({ label: "Ships left", value: "2" });
});
