import assert from "node:assert/strict";
import { join } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { ENTRIES, type Entry } from "../packages.ts";
import { temporaryFolder } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** The entries that only add the tags to a framework's own types. They export nothing, so their helper types stay private. */
const TYPES_TAGS = /^elements\/(react|preact|vue)$/;

/** Compares each public entry's built types with its checked-in report. `UPDATE_API=1` rewrites the reports. */
export function api(): void {
  const failed = ENTRIES.filter((entry) => !isAsReported(entry)).map(({ name }) => name);
  assert(
    failed.length === 0,
    `The API of ${failed.join(", ")} mentions a type that it does not export, or differs from its report. If a difference breaks no user, run: UPDATE_API=1 npm run check -- api`,
  );
}

function isAsReported(entry: Entry): boolean {
  const folder = join(ROOT, "packages", entry.folder);
  const types = join(folder, "dist", `${entry.built}.d.ts`);
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            strict: true,
            target: "es2022",
            module: "esnext",
            moduleResolution: "bundler",
            types: [],
          },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: entry.flat,
        reportFolder: join(folder, "api"),
        reportTempFolder: temporaryFolder(),
      },
      // Typedoc checks the comments.
      messages: {
        compilerMessageReporting: {
          default: { logLevel: ExtractorLogLevel.Error },
          // The extractor's own, older compiler finds a circular constraint in Vue's types.
          ...(entry.name === "elements/vue" && { TS2313: { logLevel: ExtractorLogLevel.None } }),
        },
        extractorMessageReporting: {
          default: { logLevel: ExtractorLogLevel.None },
          "ae-forgotten-export": {
            logLevel: TYPES_TAGS.test(entry.name) ? ExtractorLogLevel.None : ExtractorLogLevel.Error,
            addToApiReportFile: false,
          },
        },
        tsdocMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: Boolean(process.env.UPDATE_API),
    printApiReportDiff: true,
    messageCallback: (message) => {
      message.handled = message.logLevel === ExtractorLogLevel.Info;
    },
  });
  if (succeeded) console.log(`${entry.name}: the API is as its report says`);
  return succeeded;
}
