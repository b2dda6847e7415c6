import { Batch as YardBatch } from "../../bonedig/src/batch/index.ts";
import * as bonedig from "../../bonedig/src/index.ts";
import * as grid from "../../grid/src/index.ts";
import * as play from "../../play/src/index.ts";
import { LIGHTS } from "../../play/test/games/lights.ts";
import { Batch as FieldBatch } from "../../truefalse/src/batch/index.ts";
import * as truefalse from "../../truefalse/src/index.ts";
import { at } from "./expect.ts";

/** Stands for an argument that may be any value at all. */
export const ANYTHING = Object.freeze({ anything: true });

const yard = bonedig.Yard.fromLayout(["AA.", "...", "..."]).dig(at(0, 0)).game;
const field = truefalse.Field.fromLayout(["F...", "....", "..FT"]).reveal(at(1, 1)).game;
const match = play.Match.load(field.save());
const table = play.Table.of(match).nextOdds();
const lost = table.play("reveal", at(0, 0));
const options = { game: "truefalse", rows: 4, columns: 5, difficulty: "hard", seed: "s" };
const deal = { rows: 4, columns: 5, difficulty: "medium", seed: "s", opening: at(1, 1) };
const notation = { cell: (text) => (text === "." ? 0 : undefined), legend: "Cells are dots.", maxSide: 9 };
const finished = play.Match.create(options).play("reveal", at(0, 0)).game.autoplay();
const records = play.Records.create().add(finished);
const saved = JSON.stringify(field.save());
const referee = play.Referee.create(options, { tools: play.TOOLS });
const transport = async (request) => referee.answer({ ...request, revision: undefined }).answer;
const client = new play.RefereeClient(transport);
const remote = await client.sync();
const untouchedBoard = {
  width: 96,
  height: 96,
  data: new Uint8Array(4 * 96 * 96).map((_, at) => ((at >> 2) % 16 && Math.floor(at / 384) % 16 ? 200 : 0)),
};

/** What each class's methods are called on, unless a method or an entry has its own. */
export const RECEIVERS = {
  Grid: grid.Grid.create(2, 2, () => 0),
  NeighbourTable: grid.NeighbourTable.of(2, 2),
  Random: new grid.Random(1),
  Yard: yard,
  Field: field,
  "bonedig/batch": new YardBatch({ games: 2, seed: "s" }),
  "truefalse/batch": new FieldBatch({ games: 2, seed: "s" }),
  Editor: play.Editor.of(match),
  FleetSetup: play.FleetSetup.create(),
  Match: match,
  Records: records,
  Referee: referee,
  RefereeClient: client,
  Table: table,
  "Table.review": lost,
};

/** Right arguments for all that takes any, by entry and name, with the optional ones too. */
export const RIGHT_CALLS = {
  grid: {
    accept: [ANYTHING, [at(0, 0)]],
    refuse: [ANYTHING, "no"],
    formatBoard: [[["a", "b"]], { width: 3, paint: (text) => text }],
    formatColumn: [1],
    formatLettered: [{ row: 1, column: 2 }],
    parseLettered: ["b7"],
    formatChance: [0.5],
    formatPosition: [at(1, 2)],
    parseBoard: ["size: 2\n..\n..", { ...notation, headers: ["size"], title: /board/ }],
    printable: ["text"],
    "DigfieldError.constructor": ["io-failed", "It failed."],
    "Grid.create": [2, 2, () => 0],
    "Grid.from": [[[1, 2]]],
    "Grid.contains": [at(0, 0)],
    "Grid.get": [at(0, 0)],
    "Grid.map": [() => 0],
    "Grid.neighbours": [at(0, 0)],
    "NeighbourTable.of": [2, 2, { neighbours: "hex", wrap: true, holes: [at(0, 0)] }],
    "NeighbourTable.around": [at(0, 0)],
    "NeighbourTable.contains": [at(0, 0)],
    "NeighbourTable.isHole": [0],
    "NeighbourTable.neighbourOn": [0, 4],
    "NeighbourTable.offsets": [0],
    "Grid.with": [at(0, 0), ANYTHING],
    "Random.constructor": ["s"],
    "Random.below": [6],
    "Random.shuffle": [[1, 2, 3]],
  },
  bonedig: {
    formatCell: ["bone"],
    formatView: [yard.view()],
    parseView: [bonedig.formatView(yard.view())],
    readView: [bonedig.formatView(yard.view())],
    checkLines: [yard.lines(), { size: 3, lines: [2] }],
    "Yard.create": [{ size: 4, lines: [2, 3], seed: "s" }],
    "Yard.fromLayout": [["AA", ".."]],
    "Yard.fromLines": [
      [{ row: 0, column: 1, length: 2, down: true }],
      { size: 4, lines: [2], touching: false, announce: true },
    ],
    "Yard.load": [yard.save()],
    "Yard.dig": [at(1, 1)],
  },
  "bonedig/solver": {
    analyze: [yard.view(), { effort: 2 }],
    hint: [yard.view(), { level: "easy", seed: 1 }],
    autoplay: [yard, { effort: 2 }],
    review: [yard],
    findClash: [yard.view()],
    sample: [yard.view(), { count: 2, seed: 1 }],
  },
  "bonedig/batch": {
    "Batch.constructor": [{ games: 2, size: 4, lines: [2, 3], seed: "s" }],
    "Batch.step": [[0, 1]],
    "Batch.game": [1],
    "Batch.reset": [1, "s"],
    "Batch.load": [RECEIVERS["bonedig/batch"].save()],
  },
  truefalse: {
    centre: [{ rows: 4, columns: 5 }],
    formatCell: [field.view().cells[1][1]],
    formatView: [field.view()],
    measure: [field],
    parseView: [truefalse.formatView(field.view())],
    tally: [field.view()],
    "Field.create": [deal],
    "Field.fromLayout": [["F.", ".*"], { classic: true }],
    "Field.load": [field.save()],
    "Field.reveal": [at(0, 1)],
    "Field.mark": [at(0, 1)],
    "Field.chord": [at(1, 1)],
  },
  "truefalse/solver": {
    load: [field.save()],
    analyze: [field.view()],
    hint: [field.view(), { effort: 2 }],
    review: [field],
    findClash: [field.view()],
    sample: [field.view(), { count: 2, seed: 1 }],
    solve: [field],
    autoplay: [field, { effort: 2 }],
    createNoGuess: [deal],
  },
  "truefalse/batch": {
    "Batch.constructor": [{ games: 2, ...deal }],
    "Batch.step": [[0, 1]],
    "Batch.game": [1],
    "Batch.reset": [1, "s"],
    "Batch.load": [RECEIVERS["truefalse/batch"].save()],
  },
  "truefalse/formats": {
    read: ["mines: 1\n1 .", { mines: 1 }],
    write: [truefalse.Field.fromLayout([".*"], { classic: true }), "mine"],
    pictureFormatOf: [new Uint8Array([0xff, 0xd8, 0xff])],
    writeReplay: [
      truefalse.Field.fromLayout(["..*."], { classic: true }).reveal(at(0, 0)).game.reveal(at(0, 3)).game,
      { times: [0, 5], clicks: { left: 3, right: 1, chords: 0 }, helped: true },
    ],
  },
  "truefalse/picture": { readPicture: [untouchedBoard] },
  "play/locales": {},
  play: {
    formatResults: [await play.simulate(options, 2)],
    ownFleet: [yard, match.messages],
    "Editor.of": [match, { unsure: [at(0, 0)], mines: 2 }],
    "Editor.parse": [play.Editor.of(match).format()],
    "Editor.withMessages": [match.messages],
    "Editor.set": [at(0, 0), "flag"],
    "Editor.confirm": [at(0, 0)],
    "Editor.configure": [{ rows: 4, mines: 3 }],
    "Editor.faults": [{ cause: "clues", cells: [at(1, 1)], minimal: true }],
    "Editor.tiles": [{ cause: "clues", cells: [at(1, 1)], minimal: true }],
    "FleetSetup.create": [{ size: 4, lines: [2, 3] }],
    "FleetSetup.withMessages": [match.messages],
    "FleetSetup.point": [at(1, 1)],
    "FleetSetup.press": [at(1, 1)],
    "FleetSetup.release": [at(1, 1)],
    "FleetSetup.random": ["s"],
    nthSeed: ["s", 2],
    formatReviewed: [{ match, review: match.review() }],
    formatTotal: [[{ match, review: match.review() }]],
    formatFile: [match, "save"],
    readFile: [saved, { mines: 3 }],
    readSave: [saved, { game: "truefalse" }],
    readSetting: [match.game.settings.find(({ range }) => range), "5", "--rows"],
    explainError: [ANYTHING, match.messages],
    gamesIn: [match.messages],
    conflictIn: [match.game, match.settings, { wrap: "true" }, play.en],
    defineGame: [LIGHTS],
    "Match.withMessages": [play.en],
    "Records.all": [play.en],
    settingsAfter: [match, [{ rows: 5 }]],
    slowStep: [options, match],
    createBatch: [options, 2],
    respond: [match, '{"do":"new"}', () => "s"],
    "Referee.create": [options, { tools: ["undo"], messages: play.en }],
    "Referee.load": [referee.save(), { game: "truefalse" }],
    "Referee.answer": [{ do: "view" }, 5],
    "RefereeClient.constructor": [transport, { retryDelays: [5], timeout: 100 }],
    "RefereeClient.setMessages": [play.en],
    "RefereeClient.play": ["chord", at(0, 1)],
    "RefereeClient.hint": [remote],
    "RefereeClient.odds": [remote],
    "RefereeClient.solve": [remote],
    playShare: [{ options, first: 2, games: 1 }],
    simulate: [options, 1, { players: [play.playShare], onProgress: () => undefined }],
    judgeLoss: [lost.match],
    resultOf: [finished, 5],
    "Records.load": [records.save()],
    "Records.add": [finished, 5],
    "Records.abandon": [finished, 5],
    "Records.addResult": [{ ...play.resultOf(finished, 5), board: "a".repeat(14) }],
    "Records.of": [finished],
    "Records.has": [finished],
    "Records.rankOf": [finished],
    "Records.needsJudging": [finished],
    "Match.create": [options, match.save()],
    "Match.load": [field.save(), { game: "truefalse" }],
    "Match.another": [{ rows: 4, columns: 4, seed: "s" }],
    "Match.play": ["reveal", at(0, 1), { milliseconds: 5, clicks: { left: 2 } }],
    "Match.withHelp": ["hint"],
    "Match.showing": [match.view()],
    "Match.seek": [0],
    "Match.tiles": [match.odds()[0]],
    "Table.of": [match, "Hello."],
    "Table.with": [match, "Hello."],
    "Table.say": ["Hello."],
    "Table.play": ["reveal", at(0, 1), { milliseconds: 5, clicks: { left: 2 } }],
    "Table.after": ["mark", match],
    "Table.shows": [match],
    "Table.hint": [match.hint()],
    "Table.nudge": [match.hint()],
    "Table.solve": [match.solve()],
    "Table.why": [1, match.hint()],
    "Table.jump": [1],
    formatSvg: [match.view(), { odds: "treasure", step: 0 }],
    "Table.review": [lost.match.review()],
    "Table.showOdds": [table.layer],
    "Table.odds": [match.odds()],
    "Table.tiles": [match.odds()],
    "Table.lookAt": [0],
    "Table.step": [-1],
  },
};
