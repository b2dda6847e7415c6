// Plays seeded games, and collects each of the solvers' sentences in English and in German.
import { hint as yardHint } from "@digfield/bonedig/solver";
import { Random } from "@digfield/grid";
import { Match } from "../../src/index.ts";
import { de } from "../../src/locales/index.ts";

const { solver } = de;
const pair = (kinds, english, german) => ({ kinds: kinds.filter(Boolean), english, german });
const accuracyOf = ({ exact, rough }) => (exact ? "exact" : rough ? "rough" : "estimated");

function stepPairs(steps, view) {
  return steps
    .flatMap((step) => [...(step.substeps ?? []), step])
    .map((step) => {
      const { type, wrongMarks, unprovenMarks } = step.reason;
      const kinds = [
        `step ${type}`,
        type === "suppose" && step.depth > 1 && "step second case",
        wrongMarks?.length > 0 && "step wrong marks",
        unprovenMarks?.length > 0 && "step unproven marks",
      ];
      return pair(kinds, step.text, solver.fieldStep(step, view));
    });
}

export function hintPairs(view, hint) {
  if (hint.tactic) {
    const odds = { 0: "hopeless", 1: "certain" }[hint.chance] ?? accuracyOf(hint);
    return [pair([`tactic ${hint.tactic}`, `tactic ${odds}`], hint.text, solver.yardHint(hint, view))];
  }
  if (!("steps" in hint)) {
    const kind = hint.chance === 1 ? "certain" : hint.bestChance === undefined ? "best" : "patterned";
    return [
      pair([`yard hint ${hint.exact ? kind : accuracyOf(hint)}`], hint.text, solver.yardHint(hint, view)),
    ];
  }
  const kind = hint.guess?.type ?? (hint.steps.length > 0 ? "proof" : "first-click");
  const kinds = [`hint ${kind}`, hint.marked && "hint marked", !hint.exact && "hint estimated"];
  return [pair(kinds, hint.text, solver.fieldHint(hint, view)), ...stepPairs(hint.steps, view)];
}

export function reviewPairs(match) {
  const [view, review] = [match.view(), match.review()];
  return "tally" in review ? yardReviewPairs(view, review) : fieldReviewPairs(view, review);
}

const counted = (counts) => Object.keys(counts).filter((key) => counts[key] > 0);

export function fieldReviewPairs(view, review) {
  const moves = review.moves.map((move) => {
    const { verdict, excuse, loss, kind, exact } = move;
    const kinds = [verdict, excuse, loss && `lost ${kind}`, !exact && "estimated"].filter(Boolean);
    return pair(
      kinds.map((kind) => `move ${kind}`),
      move.text,
      solver.fieldMove(move, view),
    );
  });
  const kinds = [review.status, ...counted(review.guesses)].map((kind) => `summary ${kind}`);
  return [...moves, pair(kinds, review.summary, solver.fieldReview(review, view))];
}

function yardReviewPairs(view, review) {
  const moves = review.moves.map((move) =>
    pair(
      [`dig ${accuracyOf(move)} ${move.better ? "mistake" : "sound"}`],
      move.text,
      solver.yardMove(move, view),
    ),
  );
  const { luck, meanChance, meanIsExact, ...counts } = review.tally;
  const kinds = [review.status, `luck ${luck}`, ...counted(counts)].map((kind) => `yard summary ${kind}`);
  return [...moves, pair(kinds, review.summary, solver.yardReview(review, view))];
}

/** Plays a game of at most `moves` moves. It follows the hints, but for a fraction of moves that are `careless`. */
export function gamePairs(options, { careless = 0, moves = 200 } = {}) {
  const random = new Random(options.seed);
  let match = Match.create(options);
  const pairs = reviewPairs(match);
  for (let move = 0; move < moves && match.status === "playing"; move++) {
    const view = match.view();
    const hint = match.hint();
    pairs.push(...hintPairs(view, hint));
    if (random.below(100) < 100 * careless) match = carelessly(match, random);
    else
      match = (hint.marked ? match.play("mark", hint.position).game : match).play(
        "reveal",
        hint.position,
      ).game;
  }
  return [...pairs, ...reviewPairs(match)];
}

function carelessly(match, random) {
  const view = match.view();
  const anywhere = () => ({
    row: random.below(view.cells.length),
    column: random.below(view.cells[0].length),
  });
  const kinds = "falseFlags" in view ? ["mark", "mark", "mark", "chord", "chord", "reveal"] : ["reveal"];
  const kind = kinds[random.below(kinds.length)];
  for (let attempt = 0; attempt < 30; attempt++) {
    const played = match.play(kind, anywhere());
    if (played.ok) return played.game;
  }
  return match;
}

/** Plays at most `moves` moves in a yard by the hints of a weaker level. */
export function tacticPairs(options, level, moves = 200) {
  const pairs = [];
  let match = Match.create(options);
  while (match.status === "playing" && match.played < moves) {
    const hint = yardHint(match.view(), { level, seed: options.seed });
    pairs.push(...hintPairs(match.view(), hint));
    match = match.play("reveal", hint.position).game;
  }
  return pairs;
}

/** Returns the steps of a new game's worked solution. */
export function solutionPairs(options) {
  const match = Match.create(options);
  return stepPairs(match.solve().steps, match.view());
}
