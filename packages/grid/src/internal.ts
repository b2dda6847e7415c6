// What Digfield's own packages share. It is not public API: they pin this package's exact version,
// and anything here may change in any release.
export { type Budget, effortOf, POSITION_STEPS, withShare } from "./budget.ts";
export {
  checkChoice,
  checkLayout,
  checkList,
  checkOptions,
  checkRecord,
  checkSide,
  checkType,
  checkWhole,
  isRecord,
} from "./check.ts";
export { decodeText, encodingOf, isText } from "./decode.ts";
export { Draft } from "./draft.ts";
export { describe, mustBe } from "./error.ts";
export { type History, stepsOf } from "./history.ts";
export { createLender, type Lender } from "./lender.ts";
export { Lockstep, splitGames } from "./lockstep.ts";
export { around, copyOf, isOnBoard, offBoard } from "./position.ts";
export { loadSave, refusedMove } from "./save.ts";
export { hide, secretOf } from "./secret.ts";
export { seedText } from "./seed.ts";
export { type Alphabet, cellsOf, hasNumbers } from "./text/cells.ts";
export {
  type BoardText,
  checkRemarks,
  type Header,
  headerOf,
  headerPattern,
  readHeaders,
} from "./text/headers.ts";
export {
  ambiguity,
  INVISIBLES,
  indentOf,
  isBlank,
  type Line,
  linesOf,
  MAX_INPUT,
  textError,
} from "./text/lines.ts";
export { type Paste, pasteOf, unfenced } from "./text/paste.ts";
export { type Rows, rowsOf } from "./text/rows.ts";
export { withoutOverlays } from "./text/screen.ts";
export { checkCells, checkRows, wrongCell } from "./view.ts";
export { capital, counted, place } from "./words.ts";
