// The worker of `<digfield-game>` starts from text, since a page that is opened as a file may start none from a URL,
// and since text needs nothing from a user's bundler. These plugins write that text into `worker/text.ts`.
import { dirname, resolve } from "node:path";
import type * as Esbuild from "esbuild";

const TEXT_FILE = /elements[\\/]src[\\/]worker[\\/]text\.ts$/;
const PLAY = /^@digfield\/play$/;
/** The module that takes the place of play, in a script that shares it with its worker. */
const SHARED = "digfield-shared";

interface Tools {
  esbuild: Pick<typeof Esbuild, "build">;
  /** The folder of the elements' `worker` sources. */
  folder: string;
  tsconfig?: string | undefined;
}

function bundle({ esbuild, folder, tsconfig }: Tools, contents: string, options: Esbuild.BuildOptions) {
  const stdin = { contents, resolveDir: folder };
  const fixed = { bundle: true, write: false, metafile: true, target: "es2022", charset: "utf8" } as const;
  return esbuild.build({ ...options, ...fixed, stdin, ...(tsconfig && { tsconfig }) });
}

/** A function that gives a module's exports. It uses nothing from outside itself, so its text runs anywhere. */
async function asFunction(tools: Tools, contents: string, minify: boolean): Promise<string> {
  const { outputFiles } = await bundle(tools, contents, { format: "iife", globalName: "library", minify });
  return `function () {\n${outputFiles[0].text}return library;\n}`;
}

/** All of play, made by a function whose text the worker runs too. */
async function sharedModule(tools: Tools): Promise<string> {
  const contents = 'export * from "@digfield/play"; export { work } from "./work.ts";';
  const { metafile } = await bundle(tools, contents, { format: "esm" });
  const [{ exports }] = Object.values(metafile.outputs);
  return `const load = ${await asFunction(tools, contents, false)};
    export const { ${exports.join(", ")} } = load();
    export const WORKER_TEXT = String(load);`;
}

const FROM_SHARED = `export { WORKER_TEXT } from "${SHARED}";`;

/** For a library. The text is a string with its own copy of the solvers, which no later compiler can break. */
export function workerAsString(): Esbuild.Plugin {
  return {
    name: "worker-as-string",
    setup({ onLoad, esbuild, initialOptions: { tsconfig } }): void {
      onLoad({ filter: TEXT_FILE }, async ({ path }) => {
        const tools = { esbuild, folder: dirname(path), tsconfig };
        const text = await asFunction(tools, 'export { work } from "./work.ts";', true);
        return { contents: `export const WORKER_TEXT = ${JSON.stringify(text)};` };
      });
    },
  };
}

/** For a finished script, whose entry is beside `folder`. The solvers are in it once, for both threads. */
export function workerShared(folder: string): Esbuild.Plugin {
  return {
    name: "worker-shared",
    setup({ onLoad, onResolve, esbuild, initialOptions: { tsconfig } }): void {
      for (const filter of [PLAY, new RegExp(`^${SHARED}$`)])
        onResolve({ filter }, () => ({ path: "play", namespace: SHARED }));
      onLoad({ filter: TEXT_FILE }, () => ({ contents: FROM_SHARED }));
      onLoad({ filter: /./, namespace: SHARED }, async () => ({
        contents: await sharedModule({ esbuild, folder: resolve(folder), tsconfig }),
      }));
    },
  };
}

/** The same for Vite. It builds the elements from their `sources`, since their build has the string. */
export function workerSharedInVite(sources: string): object {
  return {
    name: "worker-shared",
    enforce: "pre",
    resolveId(name: string): string | undefined {
      if (name === "@digfield/elements") return resolve(sources, "index.ts");
      return PLAY.test(name) || name === SHARED ? `\0${SHARED}` : undefined;
    },
    async load(id: string): Promise<string | undefined> {
      if (id !== `\0${SHARED}`) return TEXT_FILE.test(id) ? FROM_SHARED : undefined;
      return sharedModule({ esbuild: await import("esbuild"), folder: resolve(sources, "worker") });
    },
  };
}
