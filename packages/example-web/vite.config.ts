import { defineConfig } from "vite";

// The page must also open as a file, where browsers refuse modules and anything marked `crossorigin`.
export default defineConfig({
  base: "./",
  build: { modulePreload: false, rolldownOptions: { output: { format: "iife" } } },
  plugins: [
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
