import type { Messages } from "../messages.ts";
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
import { solver } from "./solver/index.ts";
import { battleship, bonedig, yardSettings } from "./yards.ts";

/** The German catalogue. A language model translated it, and no native speaker has reviewed it. */
export const de: Messages = {
  locale: "de",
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
