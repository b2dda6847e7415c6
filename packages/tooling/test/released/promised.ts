// Reduces an answer to what later releases must keep. A sentence may be reworded and a hint may choose another cell,
// so all that is kept of those is that they are there, and that they agree with the odds.

const SENTENCES = ["text", "summary", "message"];
const TOLERANCE = 1e-9;

const near = (a, b) => Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a));
const oddsAt = (odds, { row, column }) => odds[row][column];
const isChance = (value) => typeof value === "number";

/** A value as plain JSON, with each sentence replaced by the fact that there is one. */
export function plain(value) {
  const isSentence = (key, part) => SENTENCES.includes(key) && typeof part === "string" && part !== "";
  return JSON.parse(JSON.stringify(value, (key, part) => (isSentence(key, part) ? "a sentence" : part)));
}

/** What holds for every hint in a yard: its chance is the cell's, and it digs a certain bone if there is one. */
export function yardHint(hint, { bone }) {
  if (!hint) return String(hint);
  const isUseful = bone.flat().includes(1) ? hint.chance === 1 : hint.chance > 0;
  return {
    exact: hint.exact,
    text: hint.text,
    isWorthDigging: isUseful && near(hint.chance, oddsAt(bone, hint.position)),
  };
}

/** What holds for every hint in a field. */
export function fieldHint(hint, { falseFlag }) {
  if (!hint) return String(hint);
  const risk = oddsAt(falseFlag, hint.position);
  return {
    exact: hint.exact,
    text: hint.text,
    riskAgrees: isChance(risk) && near(hint.risk, risk) && risk < 1,
    isProven: hint.risk === 0,
    cluesAreOpen: hint.clues.every((clue) => oddsAt(falseFlag, clue) === null),
    usesTotals: typeof hint.usesTotals,
  };
}

/** A yard's review, without the cell that it picks among equals. */
export function yardReview({ moves, summary }) {
  return { summary, moves: moves.map((move) => ({ ...move, best: typeof move.best.row })) };
}

/** A field's review, without the cell that it picks among equals. */
export function fieldReview({ moves, summary }) {
  const kept = (move) => ({ ...move, safeCell: move.safeCell && typeof move.safeCell.row });
  return { summary, moves: moves.map(kept) };
}

/** Returns each place where today's answers differ from the released ones. An object may gain fields. */
export function breaks(released, today, path = "") {
  if (isChance(released) && isChance(today) && near(released, today)) return [];
  if (released === today) return [];
  const isObject = (value) => typeof value === "object" && value !== null;
  const sameShape =
    isObject(released) &&
    isObject(today) &&
    Array.isArray(released) === Array.isArray(today) &&
    (!Array.isArray(released) || released.length === today.length);
  if (!sameShape) return [`${path} was ${JSON.stringify(released)}, and is ${JSON.stringify(today)}`];
  return Object.keys(released).flatMap((key) => breaks(released[key], today[key], `${path}/${key}`));
}
