import { execFileSync, spawnSync } from "node:child_process";
import { afterEach, expect, test } from "vitest";
import { BIN, tempPath } from "./command.ts";

const found = spawnSync("tmux", ["-V"]).status === 0;
if (!found) {
  if (process.env.REQUIRE_TERMINAL) throw new Error("tmux is not on PATH.");
  process.stderr.write("SKIPPING the terminal tests. tmux is not on PATH.\n");
}

/** A test that needs a real pseudo-terminal. */
export const inTerminal = test.skipIf(!found);

const sockets = [];
afterEach(() => {
  for (const socket of sockets.splice(0)) spawnSync("tmux", ["-S", socket, "kill-server"]);
});

/** The built command, for a shell. */
export const DIGFIELD = `"${process.execPath}" "${BIN}"`;

/**
 * Runs the built command in a tmux server of its own. After it, the shell prints the exit status and whether the
 * terminal's settings are as they were. A `script` replaces all of that.
 */
export function terminal(args, { env = "", node = "", script } = {}) {
  const [socket, raw] = [tempPath(), tempPath()];
  sockets.push(socket);
  // The command saves its game in the temporary folder when the terminal closes, which would race with the clean-up.
  // So it is given a folder that does not exist.
  const options = { encoding: "utf8", env: { ...process.env, TMPDIR: tempPath() } };
  const tmux = (...words) => execFileSync("tmux", ["-S", socket, "-f", "/dev/null", ...words], options);
  const usual = `trap : INT; unset NO_COLOR; before=$(stty -g); read go
    ${env} sh -c 'echo $$ > ${raw}.pid; exec "${process.execPath}" ${node} "${BIN}" ${args}'
    status=$?; [ "$(stty -g)" = "$before" ] && echo "status $status, restored"; sleep 600`;
  tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script ?? usual);
  tmux("pipe-pane", `cat > ${raw}`);
  tmux("send-keys", "Enter");
  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  return {
    raw,
    screen,
    tmux,
    press: (...keys) => tmux("send-keys", ...keys),
    resize: (columns, rows) => tmux("resize-window", "-x", String(columns), "-y", String(rows)),
    /** Whether the alternate screen is on, and whether the cursor shows. */
    modes: () => tmux("display-message", "-p", "#{alternate_on} #{cursor_flag}").trim(),
    async shows(pattern) {
      await expect.poll(screen, { timeout: 20_000, interval: 80 }).toMatch(pattern);
      return screen();
    },
  };
}
