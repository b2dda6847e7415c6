import { formatCell, type PlotView, type Position, Yard } from "@digfield/bonedig";
import { analyze, hint, review } from "@digfield/bonedig/solver";
import { capital, place } from "@digfield/grid/internal";
import type { MoveKind } from "@digfield/truefalse";
import type { Address } from "./address.ts";
import {
  type Counter,
  type Lesson,
  lit,
  type Match,
  type Odds,
  type Outcome,
  positionsOf,
  type Review,
  type Tile,
} from "./match.ts";

const SPOKEN: Record<PlotView, string> = { undug: "not dug", empty: "empty", bone: "bone" };

/** A game of BoneDig. */
export class YardMatch implements Match {
  readonly title = "BoneDig";
  readonly invitation = "Dig up four buried lines, of 4, 3, 3 and 2 bones.";
  readonly oddsKinds = ["bone"] as const;

  constructor(
    readonly address: Address,
    readonly game: Yard,
  ) {}

  static deal(address: Address): YardMatch {
    return new YardMatch(address, Yard.create({ seed: address.seed }));
  }

  get status(): Match["status"] {
    return this.game.status;
  }

  get moveCount(): number {
    return this.game.view().digs;
  }

  act(kind: MoveKind, at: Position): Outcome {
    if (kind !== "reveal") return { match: this, report: "BoneDig has no marks or chords." };
    const move = this.game.dig(at);
    const where = capital(place(at));
    if (!move.ok) return { match: this, report: `${where} is already dug.` };
    const found = SPOKEN[move.game.view().cells[at.row][at.column]];
    return { match: new YardMatch(this.address, move.game), report: `${where}: ${found}.` };
  }

  undo(): YardMatch {
    return new YardMatch(this.address, this.game.undo());
  }

  tiles(): Tile[][] {
    const tileOf = (plot: PlotView): Tile => {
      const open = plot !== "undug";
      return { look: `plot ${plot}`, text: open ? formatCell(plot) : "", spoken: SPOKEN[plot], open };
    };
    return this.game.view().cells.map((row) => row.map(tileOf));
  }

  counters(): Counter[] {
    const { bonesLeft, digs } = this.game.view();
    return [
      { label: "Bones left", value: String(bonesLeft) },
      { label: "Digs", value: String(digs) },
    ];
  }

  odds(): Odds {
    const { exact, bone } = analyze(this.game.view());
    return { exact, chances: bone };
  }

  hint(): Lesson | undefined {
    const advice = hint(this.game.view());
    return advice && { position: this, lights: lit("target", advice.position), text: advice.text };
  }

  review(): Review {
    const { moves, summary } = review(this.game);
    const lessons = positionsOf(this).map((position, index) => {
      const { position: at, chance, best, bestChance, text } = moves[index];
      return {
        position,
        lights: [...lit("played", at), ...(chance < bestChance ? lit("target", best) : [])],
        text,
      };
    });
    return { lessons, summary };
  }

  verdict(): string {
    return `You found every bone in ${this.moveCount} digs.`;
  }

  save(): unknown {
    return this.game.save();
  }
}
