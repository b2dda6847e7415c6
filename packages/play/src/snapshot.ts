import { capital, hide, secretOf } from "@digfield/common";
import type { Analysis, Hint, View } from "./engines/engine.ts";
import type { Counter, Definition } from "./games/definition.ts";
import type { Game } from "./games/game.ts";
import { type Odds, type Tile, withOdds } from "./tile.ts";

const ROUGH_TITLE = "The odds are too rough to show, except for a proven 0% or 100%";

/** What a snapshot is drawn from. */
export interface Sight {
  definition: Definition;
  board: { readonly status: View["status"]; view(): View };
}

/**
 * All that a player can see of a game at one moment, with the solver's advice on it. It is the part of a
 * {@link Match} that tells no secret.
 * @category Matches
 */
export class Snapshot {
  /** Which game it is. */
  readonly game: Game;
  /** How the game stands. */
  readonly status: "playing" | "won" | "lost";

  /** @internal */
  constructor(sight: Sight) {
    this.game = sight.definition.game;
    this.status = sight.board.status;
    hide(this, sight);
  }

  /** The engine's view, as new plain JSON. */
  view(): View {
    return secretOf<Sight>(this).board.view();
  }

  /** The cells to draw, as `tiles[row][column]`, with one layer of odds on them if it is given. */
  tiles(odds?: Odds): Tile[][] {
    const tiles = definitionIn(this).tiles(this.view());
    return odds === undefined ? tiles : withOdds(tiles, odds);
  }

  /** The figures to show beside the board. */
  counters(): Counter[] {
    return definitionIn(this).counters(this.view());
  }

  /** A line to print above the board. It has the totals, so that {@link readFile} can read a paste of both. */
  heading(): string {
    return definitionIn(this).heading(this.view());
  }

  /** How far the player has come, in a sentence. It is empty where the heading says it all. */
  progress(): string {
    return definitionIn(this).progress(this.view());
  }

  /** What to do, in a sentence. */
  goal(): string {
    return definitionIn(this).goal(this.view());
  }

  /** The solver's own analysis. */
  analysis(): Analysis {
    return definitionIn(this).engine.analyze(this.view());
  }

  /** The odds of each of the game's layers. Of a rough estimate, all but the proven chances are `null`. */
  odds(): Odds[] {
    const analysis = this.analysis();
    const chances = definitionIn(this).engine.chances(analysis);
    const { exact } = analysis;
    const view = this.view();
    // A no-guess deal favours some layouts, so the share that has a mine in a cell is not the chance of one.
    const isShare = "noGuess" in view && !view.firstClick;
    const [figure, link] = isShare ? ["share of the possible layouts", "with"] : ["chance", "of"];
    const isRough = "rough" in analysis;
    return this.game.layers.map((layer, index) => ({
      ...layer,
      title: isRough ? ROUGH_TITLE : capital(`${exact ? "" : "estimated "}${figure} ${link} ${layer.of}`),
      exact,
      ...(isShare && { share: true }),
      ...(isRough && { rough: true }),
      chances: isRough ? provenIn(chances[index]) : chances[index],
    }));
  }

  /** The best move and why, or `undefined` once the game is over. */
  hint(): Hint | undefined {
    return definitionIn(this).engine.hint(this.view());
  }

  /** What `JSON.stringify` writes: the view. */
  toJSON(): View {
    return this.view();
  }
}

function provenIn(chances: Odds["chances"]): Odds["chances"] {
  return chances.map((row) => row.map((chance) => (chance === 0 || chance === 1 ? chance : null)));
}

export function definitionIn(snapshot: Snapshot): Definition {
  return secretOf<Sight>(snapshot).definition;
}
