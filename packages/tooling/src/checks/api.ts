import assert from "node:assert/strict";
import { join } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { ENTRIES } from "../packages.ts";
import { scratch } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** Compares each public entry's built types with its checked-in report. `UPDATE_API=1` rewrites the reports. */
export function api(): void {
  for (const name of [...Object.keys(ENTRIES), "example-cli"]) {
    const folder = join(ROOT, "packages", name.replace(/-solver$/, ""));
    const types = join(folder, "dist", name.endsWith("-solver") ? "solver.d.ts" : "index.d.ts");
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
          reportFileName: name,
          reportFolder: join(folder, "api"),
          reportTempFolder: scratch(),
          includeForgottenExports: true,
        },
        // Typedoc is the judge of the comments, and of what is exported.
        messages: {
          compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
          extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } },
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
    assert(
      succeeded,
      `The API of ${name} differs from its report. If that breaks no user, run: UPDATE_API=1 npm run check -- api`,
    );
    console.log(`${name}: the API is as its report says`);
  }
}
