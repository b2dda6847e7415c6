#!/usr/bin/env node
import { ConsoleIO } from "@digfield/console-io";
import { runAsWorker } from "./commands/threads.ts";
import { run } from "./program/program.ts";

if (!runAsWorker(new URL(import.meta.url))) {
  const io = new ConsoleIO();
  run(process.argv.slice(2), io).then((status) => io.exit(status));
}
