import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

const STYLES = /\bcss`[^`]*`/g;

/** Returns a source with the comments and indentation of its Lit styles removed. Every line keeps its number, for the source map. */
export function withBareStyles(source: string): string {
  return source.replace(STYLES, (styles) =>
    styles.replace(/\/\*.*?\*\//gs, (comment) => comment.replace(/./g, "")).replace(/^ +/gm, ""),
  );
}

/** An esbuild plugin that applies `withBareStyles`. A user's minifier treats the styles as strings, and would ship their comments to every page. */
export function bareStyles(): Plugin {
  return {
    name: "bare-styles",
    setup({ onLoad }): void {
      onLoad({ filter: /elements[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        const contents = withBareStyles(source);
        return contents === source ? undefined : { contents, loader: "ts" };
      });
    },
  };
}
