import { defineConfig, type Plugin } from "vite";
import { pictureWorkerInVite, workerSharedInVite } from "../tooling/src/worker-text.ts";

// The page must also open as a file, where browsers refuse modules and anything marked `crossorigin`.
export default defineConfig({
  base: "./",
  build: { modulePreload: false, rolldownOptions: { output: { format: "iife" } } },
  plugins: [
    // The page works without this, but then has the solvers twice.
    workerSharedInVite("../elements/src") as Plugin,
    // Without this, pictures are read on the main thread.
    pictureWorkerInVite("src/picture", "../elements/src") as Plugin,
    {
      name: "opens-as-a-file",
      apply: "build",
      transformIndexHtml: {
        order: "post",
        handler: (html: string): string =>
          html.replace('type="module"', "defer").replaceAll(" crossorigin", ""),
      },
    },
  ],
});
