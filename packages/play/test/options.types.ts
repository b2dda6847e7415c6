// Compiled by `options.test.ts`, and never run. Each `@ts-expect-error` fails that test if its line compiles.
import type { SavedYard, YardView } from "@digfield/bonedig";
import type { YardAnalysis, YardHint } from "@digfield/bonedig/solver";
import type { FieldView } from "@digfield/truefalse";
import type { FieldHint, FieldReview } from "@digfield/truefalse/solver";
import {
  createBatch,
  formatSvg,
  type GameName,
  Match,
  type MatchOptions,
  type MinesweeperOptions,
  readFile,
  type Settings,
  simulate,
  slowStep,
  Table,
  type View,
} from "../src/index.ts";

/** `typeOf(value).is<T>(true)` compiles only if the value's type is exactly `T`, and is not `any`. */
declare function typeOf<Actual>(value: Actual): {
  is<Expected>(
    same: unknown extends Actual ? never : [Actual, Expected] extends [Expected, Actual] ? true : never,
  ): void;
};
declare const text: string;
declare const name: GameName;
declare const fromLink: MatchOptions;
declare const query: Record<string, string>;
declare const settings: Settings;
declare const typed: MinesweeperOptions;

// A match has its game's types, and keeps them.
const mines = Match.create({ game: "minesweeper", level: "expert", "first-cell": [8, 15], seed: 1 });
const yard = Match.create({ game: "bonedig", size: "6", lines: "3,2" });
typeOf(mines.play("reveal", { row: 0, column: 0 }).game.undo().redo().seek(0).view()).is<FieldView>(true);
typeOf(mines.another({ level: "beginner" }).hint()).is<FieldHint | undefined>(true);
typeOf(mines.autoplay().review()).is<FieldReview>(true);
typeOf(yard.view()).is<YardView>(true);
typeOf(yard.hint()).is<YardHint | undefined>(true);
typeOf(yard.analysis()).is<YardAnalysis>(true);
typeOf(yard.another().save()).is<SavedYard>(true);
typeOf(Match.create({ game: "battleship", "no-touch": true }).view()).is<YardView>(true);
typeOf(Match.create().view()).is<FieldView>(true);
typeOf(Match.create({ difficulty: "hard" }).view()).is<FieldView>(true);
typeOf(Match.create(typed).view()).is<FieldView>(true);
typeOf(Match.load({}, { game: "bonedig", losses: 0 }).view()).is<YardView>(true);

// Text is accepted, and leaves the game open if it names it.
typeOf(Match.create({ game: "minesweeper", level: text, rows: text }).view()).is<FieldView>(true);
typeOf(Match.create({ game: text, anything: 1 }).view()).is<View>(true);
typeOf(Match.create({ game: name, seed: 1 }).view()).is<View>(true);
typeOf(Match.create(fromLink).view()).is<View>(true);
typeOf(Match.create({ ...fromLink, seed: 1 }).view()).is<View>(true);
typeOf(Match.create(query).view()).is<View>(true);
typeOf(Match.create(JSON.parse(text)).view()).is<View>(true);
typeOf(Match.load({}).view()).is<View>(true);
mines
  .another({ level: text })
  .another(settings)
  .another(fromLink)
  .another({ [text]: 3 });
readFile(text).another({ level: "expert" }).another(typed);

// A match of a known game is a `Match`, and its variable still takes one.
let current = Match.create({ difficulty: "medium" });
current = Table.of(current).match;
current = Match.load(current.save());
export const matches: Match[] = [mines, yard, current];
formatSvg(yard);

createBatch({ game: "minesweeper", level: "expert" }, 2);
createBatch(fromLink, 2);
simulate({ difficulty: "hard", seed: 1 }, 20);
simulate(fromLink, 20);
slowStep({ start: "no-guess" });
slowStep({ game: "minesweeper", grade: "overlap" });
slowStep({ level: "expert" }, mines);
slowStep(fromLink, matches.at(0));

// @ts-expect-error: a misspelt option
Match.create({ game: "minesweeper", levle: "expert" });
// @ts-expect-error: a misspelt option whose value is text
Match.create({ game: "minesweeper", levle: text });
// @ts-expect-error: a misspelt value
Match.create({ game: "minesweeper", level: "exprt" });
// @ts-expect-error: a misspelt value, next to an option that is text
Match.create({ game: "minesweeper", level: "exprt", "first-click": text });
// @ts-expect-error: a misspelt game
Match.create({ game: "minesweper" });
// @ts-expect-error: an option of another game
Match.create({ game: "minesweeper", difficulty: "hard" });
// @ts-expect-error: the default game is True/False
Match.create({ level: "expert" });
// @ts-expect-error: text that is no number
Match.create({ game: "bonedig", size: "six" });
// @ts-expect-error: an option of another game
yard.another({ level: "expert" });
// @ts-expect-error: a misspelt value
mines.another({ level: "exprt" });
// @ts-expect-error: a misspelt option
createBatch({ game: "minesweeper", levle: "expert" }, 2);
// @ts-expect-error: a misspelt value
simulate({ difficulty: "hrad" }, 20);
// @ts-expect-error: a misspelt value
slowStep({ start: "noguess" });
// @ts-expect-error: an option of another game
slowStep({ start: "no-guess" }, mines);
// @ts-expect-error: a match of another game
export const wrong: Match<"minesweeper"> = yard;
