// `npm run bench` runs every suite, and `npm run bench -- engine spread` runs those named. A suite that plays
// games takes their number too, as in `wins=2000`.
import { cpus } from "node:os";
import { baseline } from "./baseline.ts";
import { batch } from "./batch.ts";
import { browser } from "./browser.ts";
import { command } from "./command.ts";
import { denseNoGuess } from "./dense.ts";
import { engine } from "./engine.ts";
import { fieldOdds, noGuess, selfPlay } from "./field-odds.ts";
import { fieldReview } from "./field-review.ts";
import { guesses, wins } from "./field-strength.ts";
import { fleetError, fleetHints } from "./fleet-odds.ts";
import { fleets } from "./fleets.ts";
import { graded } from "./graded.ts";
import { picture } from "./picture.ts";
import { python } from "./python.ts";
import { referee } from "./referee.ts";
import { replays } from "./replays.ts";
import { sampling } from "./sampling.ts";
import { scaling } from "./scaling.ts";
import { shapes, shapeWins } from "./shapes.ts";
import { spread } from "./spread.ts";
import { techniques } from "./techniques.ts";
import { heavy, presets } from "./worst.ts";
import { yardCounts } from "./yard-counts.ts";
import { yardOdds } from "./yard-odds.ts";
import { digs, levels } from "./yard-strength.ts";

const SUITES = new Map<string, (games?: number) => void | Promise<void>>(
  Object.entries({
    baseline,
    engine,
    batch,
    fleets,
    spread,
    scaling,
    command,
    python,
    browser,
    "yard-odds": yardOdds,
    "yard-counts": yardCounts,
    "fleet-hints": fleetHints,
    "fleet-error": fleetError,
    "field-odds": fieldOdds,
    "self-play": selfPlay,
    "field-review": fieldReview,
    replays,
    picture,
    referee,
    sampling,
    "no-guess": noGuess,
    "dense-no-guess": denseNoGuess,
    techniques,
    graded,
    presets,
    heavy,
    wins,
    guesses,
    shapes,
    "shape-wins": shapeWins,
    digs,
    levels,
  }),
);

const asked = (process.argv.length > 2 ? process.argv.slice(2) : [...SUITES.keys()]).map((word) =>
  word.split("="),
);
const unknown = asked.find(([name, games = "2"]) => !SUITES.has(name) || !(Number(games) >= 2));
if (unknown) {
  console.error(`There is no suite "${unknown.join("=")}". Use ${[...SUITES.keys()].join(", ")}.`);
  process.exitCode = 2;
} else {
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const [name, games] of asked) await SUITES.get(name)?.(games ? Number(games) : undefined);
}
