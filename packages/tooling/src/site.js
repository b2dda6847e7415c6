// A typedoc plugin. It adds the browser app to the manual, and fails the build on a link that leads nowhere.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { JSX, Renderer } from "typedoc";
import { ROOT } from "./workspace.js";

/**
 * @param {import("typedoc").Application} app
 * @returns {void}
 */
export function load(app) {
  app.renderer.hooks.on("sidebar.begin", (context) =>
    JSX.createElement(
      "nav",
      { class: "tsd-navigation", "aria-label": "The games" },
      JSX.createElement("a", { href: context.relativeURL("play/index.html") }, "▶ Play the games"),
    ),
  );
  app.renderer.on(Renderer.EVENT_END, ({ outputDirectory }) => {
    cpSync(join(ROOT, "packages/example-web/dist"), join(outputDirectory, "play"), { recursive: true });
    for (const link of brokenLinks(outputDirectory)) app.logger.error(`A link is broken: ${link}`);
  });
}

/**
 * Returns each link within a site whose file or anchor is missing.
 * @param {string} site
 * @returns {string[]}
 */
export function brokenLinks(site) {
  const pages = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".html"),
  );
  return pages.flatMap((page) =>
    [
      ...readFileSync(join(site, page), "utf8").matchAll(
        /<(?:a|img|script|link)\b[^>]*? (?:href|src)="([^":]+)"/g,
      ),
    ]
      .filter(([, link]) => {
        const [path, anchor] = link.split("?")[0].split("#");
        const target = path ? join(site, dirname(page), decodeURIComponent(path)) : join(site, page);
        return !existsSync(target) || (anchor && !readFileSync(target, "utf8").includes(`id="${anchor}"`));
      })
      .map(([, link]) => `${link} in ${page}`),
  );
}
