// Uses the documented commands, flags and JSON requests.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fieldHint, fieldReview, yardHint, yardReview } from "./promised.ts";

const FIELD = "false-flags: 1\ntrue-flags: 1\n0/0 0/0 0/0 0/0\n1/0 1/0 1/0 0/0\n. . 1/1 0/0\n. . 1/1 0/0\n";

const move = (kind, row, column) => ({ do: kind, row, column });
const REQUESTS = [
  { do: "analyze" },
  { do: "hint" },
  { do: "undo" },
  { do: "new" },
  { do: "undo" },
  { do: "new", seed: "other" },
  { do: "dance" },
  { do: "undo", twice: true },
  "oops",
];

/** Runs the command at `bin` in the empty `folder`, and returns what it printed and saved. */
export function useCommand(bin, folder) {
  const run = (args, input = "") =>
    spawnSync(process.execPath, [bin, ...args.split(" ").filter(Boolean)], {
      cwd: folder,
      input,
      encoding: "utf8",
    });
  const saved = (file) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const answers = (args, input) =>
    run(`${args} --json`, input)
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  /** Each hint is checked against the analysis that was requested just before it. */
  const converse = (args, requests, keep) =>
    answers(args, requests.map((request) => `${JSON.stringify(request)}\n`).join("")).map(
      (answer, index, all) =>
        answer.hint ? { ...answer, hint: keep(answer.hint, all[index - 1].analysis) } : answer,
    );
  const analyzed = (args, input, keep) =>
    answers(args, input).map((answer) => ({ ...answer, hint: keep(answer.hint, answer.analysis) }));
  const typed = (args, input, file) => [run(`${args} --save ${file}`, input).status, saved(file)];
  const simulated = (args) => {
    const [{ wins, winRate, moves, ...rest }] = answers(`simulate ${args}`);
    const types = ({ mean, low, high }) => [mean, low, high].map((end) => (end === null ? null : typeof end));
    return { ...rest, wins, winRate, moves: types(moves) };
  };
  const outcome = (args, input) => {
    const { status, stdout, stderr } = run(args, input);
    return [args, status, status === 0 ? stdout !== "" : stderr !== ""];
  };

  writeFileSync(join(folder, "field.txt"), FIELD);
  const digs = [move("dig", 0, 0), move("dig", 0, 0), move("dig", 9, 9), move("dig", 2, 2)];
  const moves = ["mark", "reveal", "mark", "chord", "reveal", "reveal"].map((kind) => move(kind, 0, 0));
  const field = "truefalse --rows 5 --columns 6 --difficulty medium --seed rex";
  const wholeYard = [0, 1, 2, 3].map((cell) => move("dig", cell >> 1, cell % 2));
  return {
    yard: converse("bonedig --size 4 --lines 3,2 --seed rex", [...digs, ...REQUESTS], yardHint),
    wonYard: converse("bonedig --size 2 --lines 2,2", [...wholeYard, digs[0], { do: "hint" }], yardHint),
    field: converse(`${field} --start no-guess`, [...moves, ...REQUESTS], fieldHint),
    saves: [
      typed("bonedig --seed rex --no-map", "1\n1\nhelp\nhint\nodds\n2 2\nundo\n3 4\nquit\n", "yard.json"),
      typed("bonedig", "5 5\n", "yard.json"),
      typed("bonedig --seed rex", "new\n1 1\nquit\n", "second.json"),
      typed(`${field} --plain --start safe`, "mark 1 1\nchord 3 3\nhint\nodds\nquit\n", "field.json"),
      typed(`${field} --start random`, "size 4 7\ndifficulty hard\nmark 1 1\nquit\n", "resized.json"),
      typed("truefalse --seed rex", "1 1\nquit\n", "default.json"),
    ],
    analyses: [
      analyzed("analyze field.txt", "", fieldHint),
      analyzed("analyze -", FIELD, fieldHint),
      analyzed("analyze yard.json", "", yardHint),
    ],
    reviews: [answers("review yard.json").map(yardReview), answers("review default.json").map(fieldReview)],
    // These games are always won, whichever cells the hints choose.
    simulations: [
      simulated("bonedig --games 1 --size 5 --lines 3,2 --seed rex"),
      simulated(`${field} --games 3 --start no-guess`),
    ],
    outcomes: [
      ...["", "--help", "-h", "--version", "-V", "help analyze"],
      ...["analyze field.txt", "review yard.json", "simulate truefalse --games 2"],
      ...["dance", "bonedig --size x", "truefalse --rows 3", "simulate chess"],
      ...["analyze gone.txt", "review field.txt", "truefalse --save yard.json"],
    ].map((args) => outcome(args)),
  };
}
