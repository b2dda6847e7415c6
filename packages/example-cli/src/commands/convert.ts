import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { formatFile } from "@digfield/play";
import { OK } from "../status.ts";
import { withMatchFrom, writeOutputFile } from "./files.ts";

export interface ConvertFlags {
  to: string;
  /** A new file to write instead of stdout. */
  out?: string;
  mines?: number;
}

/** `digfield convert`: converts a file to another format. Binary output to a terminal is printed as hex. */
export async function convert(
  path: string,
  { to, out, mines }: ConvertFlags,
  io: ConsoleIO,
): Promise<number> {
  const converted = await withMatchFrom(io, path, (match) => formatFile(match, to), { mines });
  const contents =
    typeof converted === "string"
      ? `${converted.trimEnd().split("\n").map(printable).join("\n")}\n`
      : converted;
  if (out !== undefined) await writeOutputFile(io, out, contents);
  else if (typeof contents === "string" || !io.toTerminal) io.write(contents);
  else io.print(Array.from(contents, (byte) => byte.toString(16).padStart(2, "0")).join(" "));
  return OK;
}
