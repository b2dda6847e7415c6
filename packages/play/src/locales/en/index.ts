import { nudge, odds, spoken, steps, table, techniques } from "./coach.ts";
import { editor } from "./editor.ts";
import { board, element } from "./element.ts";
import { errors } from "./errors.ts";
import { fieldSettings, minesweeper, truefalse } from "./fields.ts";
import { fleet } from "./fleet.ts";
import { figures, match, ownGame } from "./match.ts";
import { page } from "./page.ts";
import { records } from "./records.ts";
import { referee } from "./referee.ts";
import { remote } from "./remote.ts";
import { solver } from "./solver.ts";
import { battleship, bonedig, yardSettings } from "./yards.ts";

/**
 * The English catalogue, which is the default. To change some words, copy it with a spread.
 *
 * @example
 * ```ts
 * import { Match } from "@digfield/play";
 * import { en } from "@digfield/play/locales";
 *
 * const messages = { ...en, minesweeper: { ...en.minesweeper, minesLeft: "Bombs" } };
 * console.log(Match.create({ game: "minesweeper" }).withMessages(messages).counters()[0].label); // Bombs
 * ```
 */
export const en = {
  /** The language, as a BCP 47 tag. */
  locale: "en",
  match,
  figures,
  minesweeper,
  truefalse,
  fieldSettings,
  bonedig,
  battleship,
  fleet,
  yardSettings,
  ownGame,
  referee,
  remote,
  table,
  nudge,
  steps,
  techniques,
  odds,
  spoken,
  solver,
  errors,
  board,
  element,
  editor,
  page,
  records,
};
