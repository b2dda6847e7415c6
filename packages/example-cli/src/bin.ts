#!/usr/bin/env node
import { ConsoleIO } from "@digfield/console-io";
import { run } from "./program/program.ts";

const io = new ConsoleIO();
run(process.argv.slice(2), io).then((status) => io.exit(status));
