import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";
import { ROOT } from "./workspace.js";

/** The environment of a user's shell, without what `npm run` adds about this repository. */
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|user_agent))/.test(name),
  ),
);

/** Runs a program and returns its stdout. If it fails, the error has everything that it printed. */
export function run(cwd: string, command: string[], input = ""): string {
  const [program, ...args] = command;
  // On Windows npm, pnpm and tsc are `.cmd` files, which Node's own spawn does not run.
  const result = spawn.sync(program, args, {
    cwd,
    input,
    env: USER_ENV,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (result.status === 0) return result.stdout;
  throw new Error(
    `${command.join(" ")} failed in ${cwd}:\n${result.error ?? `${result.stdout}${result.stderr}`}`,
  );
}

/** Creates an empty folder outside the repository, which is deleted when this process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "digfield-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
process.setMaxListeners(50);

/** Returns the files of the working tree that git does not ignore, by their paths from the root. */
export function sourceFiles(): string[] {
  return run(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"])
    .split("\0")
    .filter((file) => file && existsSync(join(ROOT, file)));
}

/** Creates a git repository whose one commit is the working tree, with nothing installed or built. */
export function temporaryClone(): string {
  const folder = temporaryFolder();
  for (const file of sourceFiles()) cpSync(join(ROOT, file), join(folder, file));
  run(folder, ["git", "init", "--quiet", "--initial-branch=main"]);
  run(folder, ["git", "add", "--all"]);
  run(folder, [
    "git",
    "-c",
    "user.name=Digfield",
    "-c",
    "user.email=ci@digfield.invalid",
    "commit",
    "--quiet",
    "--message=Copy",
  ]);
  return folder;
}
