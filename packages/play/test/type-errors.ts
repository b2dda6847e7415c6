import { fileURLToPath } from "node:url";
import ts from "typescript";

/** Resolves a path that is relative to the `test` folder. */
export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Compiles a file of the `test` folder against the packages' sources. */
export function programOf(file) {
  const { options } = ts.getParsedCommandLineOfConfigFile(
    pathOf("../../tooling/tsconfig.sources.json"),
    { types: [], lib: ["lib.es2023.d.ts"] },
    ts.sys,
  );
  return ts.createProgram([pathOf(file)], options);
}

/** Returns the errors in the file that a program was made from. */
export function typeErrorsOf(program) {
  const file = program.getSourceFile(program.getRootFileNames()[0]);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ start, messageText }) =>
      `line ${file.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
  );
}
