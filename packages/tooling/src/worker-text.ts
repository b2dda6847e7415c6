// The worker of `<digfield-game>` starts from text, since a page that is opened as a file may start none from a URL,
// and since text needs nothing from a user's bundler. These plugins write that text into `worker/text.ts`.
import { dirname, resolve } from "node:path";
import type * as Esbuild from "esbuild";

const TEXT_FILE = /elements[\\/]src[\\/]worker[\\/]text\.ts$/;
const PLAY = /^@digfield\/play(\/locales)?$/;
/** The module that takes the place of play, in a script that shares it with its worker. */
const SHARED = "digfield-shared";

interface Context {
  esbuild: Pick<typeof Esbuild, "build">;
  /** The folder of the elements' `worker` sources. */
  folder: string;
}

/** Bundles from the packages' sources, because each package's build has its own copy of `@digfield/common`. */
function bundle({ esbuild, folder }: Context, contents: string, options: Esbuild.BuildOptions) {
  return esbuild.build({
    ...options,
    stdin: { contents, resolveDir: folder },
    tsconfig: resolve(folder, "../../../tooling/tsconfig.sources.json"),
    bundle: true,
    write: false,
    metafile: true,
    target: "es2022",
    charset: "utf8",
  });
}

/** Returns the source of a function that returns a module's exports. It is self-contained, so it runs in any thread. */
async function asFunction(context: Context, contents: string, minify: boolean): Promise<string> {
  const { outputFiles } = await bundle(context, contents, { format: "iife", globalName: "library", minify });
  return `function () {\n${outputFiles[0].text}return library;\n}`;
}

/** Returns a module with all of play's exports and its catalogues, made by a function whose source the worker runs too. */
async function sharedModule(context: Context): Promise<string> {
  const contents = `export * from "@digfield/play";
    export { de, en } from "@digfield/play/locales";
    export { work } from "./work.ts";`;
  const { metafile } = await bundle(context, contents, { format: "esm" });
  const [{ exports }] = Object.values(metafile.outputs);
  // The script re-exports play whole, so the worker's text is the default export, which `export *` leaves out.
  return `const load = ${await asFunction(context, contents, false)};
    export const { ${exports.filter((name) => name !== "work").join(", ")} } = load();
    export default String(load);`;
}

const FROM_SHARED = `export { default as WORKER_TEXT } from "${SHARED}";`;

/** The plugin for a library. The worker is a string with its own copy of the solvers, which a user's bundler cannot break. */
export function workerAsString(): Esbuild.Plugin {
  return {
    name: "worker-as-string",
    setup({ onLoad, esbuild }): void {
      onLoad({ filter: TEXT_FILE }, async ({ path }) => {
        const context = { esbuild, folder: dirname(path) };
        const text = await asFunction(context, 'export { work } from "./work.ts";', true);
        return { contents: `export const WORKER_TEXT = ${JSON.stringify(text)};` };
      });
    },
  };
}

/** The plugin for a finished script, which holds the solvers once for both threads. `folder` has the worker's sources. */
export function workerShared(folder: string): Esbuild.Plugin {
  return {
    name: "worker-shared",
    setup({ onLoad, onResolve, esbuild }): void {
      for (const filter of [PLAY, new RegExp(`^${SHARED}$`)])
        onResolve({ filter }, () => ({ path: "play", namespace: SHARED }));
      onLoad({ filter: TEXT_FILE }, () => ({ contents: FROM_SHARED }));
      onLoad({ filter: /./, namespace: SHARED }, async () => ({
        contents: await sharedModule({ esbuild, folder: resolve(folder) }),
      }));
    },
  };
}

/** `workerShared` for Vite. It builds the elements from their `sources`, because their own build already has the string. */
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

/**
 * The plugin for the page's second worker, which reads pictures. It writes `shared.ts` in `folder`, so that the page holds
 * that folder's `work.ts` once for both threads. The script's URL comes from the elements' `sources`, because a Content
 * Security Policy lets their Trusted Types policy be created only once.
 */
export function pictureWorkerInVite(folder: string, sources: string): object {
  return {
    name: "picture-worker",
    enforce: "pre",
    async load(id: string): Promise<string | undefined> {
      if (resolve(id) !== resolve(folder, "shared.ts")) return undefined;
      const context = { esbuild: await import("esbuild"), folder: resolve(folder) };
      return `import { createScriptUrl } from ${JSON.stringify(resolve(sources, "worker/script-url.ts"))};
        const load = ${await asFunction(context, 'export * from "./work.ts";', false)};
        export const { MAX_PIXELS, work } = load();
        export const createWorkerUrl = () => createScriptUrl("(" + load + ")().serve();");`;
    },
  };
}
