import { TECHNIQUES, type Technique } from "@digfield/truefalse/solver";
import type { Game } from "../games/game.ts";
import { definitionOf } from "../games/list.ts";
import type { Messages } from "../locales/messages.ts";
import type { MatchOptions } from "../options.ts";
import { describeCategory } from "./category.ts";
import { copyOf } from "./saved-records.ts";
import type { Totals } from "./totals.ts";

/**
 * A player's record at one game with one choice of settings, as plain JSON.
 * @category Records
 */
export interface Statistics extends Totals {
  /** The description of the game. */
  game: Game;
  /** The settings in a few words, such as `expert, no-guess`. */
  summary: string;
  /** The games that were won without help, lost or abandoned. */
  played: number;
  /** The share of those games that were won, or `null` if there are none. */
  winRate: number | null;
  /** The technique that was missed in the most losses, or `null` if none was. A tie goes to the easier one. */
  mostMissed: {
    /** The technique. */
    technique: Technique;
    /** The number of losses in which it would have proven a cell safe. */
    losses: number;
    /** The options for {@link Match.create} that deal a no-guess board of these settings and of that grade. */
    practice: MatchOptions;
  } | null;
}

export function statisticsOf(totals: Totals, messages: Messages): Statistics {
  const { options, won, lost, abandoned } = totals;
  const game = definitionOf(options.game).gameIn(messages);
  const played = won + lost + abandoned;
  const winRate = played > 0 ? won / played : null;
  const summary = describeCategory(options, messages);
  return { ...copyOf(totals), game, summary, played, winRate, mostMissed: mostMissedIn(totals, game) };
}

function mostMissedIn({ options, missed }: Totals, { settings }: Game): Statistics["mostMissed"] {
  const losses = Math.max(...Object.values(missed));
  const technique = TECHNIQUES.find((known) => missed[known] === losses);
  const grade = settings
    .find(({ name }) => name === "grade")
    ?.choices?.find(({ value }) => value === technique);
  if (!technique || !grade) return null;
  return { technique, losses, practice: { ...options, ...grade.needs, grade: technique } };
}
