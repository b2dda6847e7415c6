import { capital, counted, place } from "@digfield/grid/internal";
import {
  type Cell,
  type CellView,
  centre,
  Field,
  type FieldMove,
  formatCell,
  type MoveKind,
  type Position,
  tally,
} from "@digfield/truefalse";
import { analyze, createNoGuess, hint, review } from "@digfield/truefalse/solver";
import type { Address } from "./address.ts";
import {
  type Counter,
  type Lesson,
  lit,
  type Match,
  type Odds,
  type OddsKind,
  type Outcome,
  positionsOf,
  type Review,
  type Tile,
} from "./match.ts";

type FieldAddress = Address & { game: "truefalse" };

const REFUSALS: Record<(FieldMove & { ok: false })["reason"], string> = {
  "already-open": "is already revealed",
  marked: "is marked. Take the mark off to reveal it",
  "cannot-chord":
    "cannot be chorded. That takes a clue with all its false-flags marked, and a cell left to reveal",
  "out-of-bounds": "is not on the board",
  "game-over": "stays as it is, because the game has ended",
};

/** A game of True/False. */
export class FieldMatch implements Match {
  readonly title = "True/False";
  readonly invitation = "Reveal every cell without a false-flag. Right-click or long-press to mark one.";
  readonly oddsKinds = ["false-flag", "treasure"] as const;

  constructor(
    readonly address: FieldAddress,
    readonly game: Field,
  ) {}

  static deal(address: FieldAddress): FieldMatch {
    const { rows, columns, difficulty, seed, start } = address;
    const options = {
      rows,
      columns,
      difficulty,
      seed,
      opening: start === "random" ? undefined : centre(address),
    };
    return new FieldMatch(address, start === "no-guess" ? createNoGuess(options) : Field.create(options));
  }

  get status(): Match["status"] {
    return this.game.status;
  }

  get moveCount(): number {
    return this.game.moves().length;
  }

  act(kind: MoveKind, at: Position): Outcome {
    const move = this.game[kind](at);
    const where = capital(place(at));
    if (!move.ok) return { match: this, report: `${where} ${REFUSALS[move.reason]}.` };
    const { cells } = move.game.view();
    const cell = cells[at.row][at.column];
    const fatal = move.changed.find(({ row, column }) => cells[row][column].kind === "false-flag");
    const treasure = move.changed.filter(({ row, column }) => cells[row][column].kind === "true-flag").length;
    let report = `${where}: ${cell.kind === "hidden" && !cell.marked ? "mark removed" : tileOf(cell).spoken}.`;
    if (fatal) report = `${capital(place(fatal))}: false-flag.`;
    else if (kind === "chord" || move.changed.length > 1) {
      report = `${where} opened ${counted(move.changed.length, "cell")}${treasure ? `, ${treasure} with treasure` : ""}.`;
    }
    return { match: new FieldMatch(this.address, move.game), report };
  }

  undo(): FieldMatch {
    return new FieldMatch(this.address, this.game.undo());
  }

  tiles(): Tile[][] {
    const tiles = this.game.view().cells.map((row) => row.map(tileOf));
    if (this.status === "playing") return tiles;
    return this.game
      .solution()
      .map((cell, { row, column }) => exposed(cell) ?? tiles[row][column])
      .toArray();
  }

  counters(): Counter[] {
    const view = this.game.view();
    const { marks, trueFound } = tally(view);
    return [
      { label: "False-flags left", value: String(this.status === "won" ? 0 : view.falseFlags - marks) },
      { label: "Treasure found", value: `${trueFound} of ${view.trueFlags}` },
    ];
  }

  odds(kind: OddsKind): Odds {
    const { exact, falseFlag, trueFlag } = analyze(this.game.view());
    return { exact, chances: kind === "treasure" ? trueFlag : falseFlag };
  }

  hint(): Lesson | undefined {
    const advice = hint(this.game.view());
    if (!advice) return undefined;
    const lights = [...lit("target", advice.position), ...lit("proof", ...advice.clues)];
    return { position: this, lights, text: advice.text };
  }

  review(): Review {
    const { moves, summary } = review(this.game);
    const lessons = positionsOf(this).map((position, index) => {
      const { position: at, safeCell, text } = moves[index];
      return { position, lights: [...lit("played", at), ...(safeCell ? lit("target", safeCell) : [])], text };
    });
    return { lessons, summary };
  }

  verdict(): string {
    return this.status === "won"
      ? "You revealed every safe cell, and all the treasure."
      : "That was a false-flag. The review tells whether it was bad luck.";
  }

  save(): unknown {
    return this.game.save();
  }
}

function tileOf(cell: CellView): Tile {
  if (cell.kind === "hidden") {
    return {
      look: cell.marked ? "hidden marked" : "hidden",
      text: "",
      spoken: cell.marked ? "hidden, marked" : "hidden",
      open: false,
    };
  }
  if (cell.kind !== "empty") {
    return {
      look: cell.kind,
      text: formatCell(cell),
      spoken: cell.kind === "true-flag" ? "true-flag, treasure" : "false-flag",
      open: true,
    };
  }
  const { falseNearby, trueNearby } = cell;
  const look = falseNearby + trueNearby === 0 ? "clear" : "clue";
  return {
    look,
    text: [falseNearby, trueNearby],
    spoken: `${falseNearby} false, ${trueNearby} true`,
    open: true,
  };
}

/** What the end of a game tells about a cell that stayed hidden, if anything. */
function exposed({ content, revealed, marked }: Cell): Tile | undefined {
  if (revealed || (content === "empty" && !marked)) return undefined;
  const mark = !marked ? "not revealed" : content === "false-flag" ? "right mark" : "wrong mark";
  const text = content === "empty" ? "" : formatCell({ kind: content });
  return {
    look: `hidden was-${content} ${mark.replace(" ", "-")}`,
    text,
    spoken: `${content}, ${mark}`,
    open: false,
  };
}
