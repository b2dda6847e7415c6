import { DigfieldError } from "@digfield/grid";

const CAUSES = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "part of the path is not a folder"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "the file would be too large"],
  ["ELOOP", "its symbolic links form a loop"],
  ["ENAMETOOLONG", "the name is too long"],
]);

/** Returns the code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

/** Converts a system error to a readable `io-failed` error. `action` names what failed, such as "read a.txt". */
export function failure(action: string, error: unknown): DigfieldError {
  if (error instanceof DigfieldError) return error;
  const cause = CAUSES.get(codeOf(error)) ?? (error instanceof Error ? error.message : String(error));
  return new DigfieldError("io-failed", `Cannot ${action}: ${cause}.`);
}
