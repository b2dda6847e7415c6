// A recipe as a reader would follow it: its files in an empty project, with the tarballs installed.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { blocksOf } from "./checks/samples.ts";
import { packedTarballs } from "./pack.ts";
import { project } from "./project.ts";
import { run } from "./shell.ts";

const TOOLS = ["vite@8", "tsx@4"];
const START_TIMEOUT = 60_000;

/** A server that a recipe has started. */
export interface Server {
  url: string;
  /** Kills it, with no chance to tidy up. */
  stop(): Promise<void>;
}

export class Recipe {
  readonly folder: string;
  /** What the pages threw. */
  readonly errors: string[] = [];
  private readonly stops: (() => Promise<void>)[] = [];

  /** Saves each block of the page that has a `title`, and installs what its `npm install` lines name. */
  constructor(
    name: string,
    private readonly browser: Browser,
  ) {
    const blocks = blocksOf(`docs/recipes/${name}.md`);
    const named = blocks.flatMap(
      ({ code }) =>
        code
          .match(/(?<=^npm install ).*/gm)
          ?.join(" ")
          .split(/ +/) ?? [],
    );
    const others = named.filter((word) => !/^(-|@digfield\/)/.test(word));
    this.folder = project([...packedTarballs(), ...TOOLS, ...others]);
    for (const { fence, file, code } of blocks)
      if (file && fence.includes("title=")) writeFileSync(join(this.folder, file), code);
  }

  /** Builds `index.html` with Vite, into `dist`. */
  build(): void {
    run(this.folder, ["node", "node_modules/vite/bin/vite.js", "build"]);
  }

  /** Builds the page, serves it, and opens it. */
  async openBuilt(options?: BrowserContextOptions): Promise<Page> {
    this.build();
    const { url } = await this.start([
      "node_modules/vite/bin/vite.js",
      "preview",
      "--host=127.0.0.1",
      "--port=0",
    ]);
    return this.open(url, options);
  }

  /** Runs Node with these arguments, and resolves once it has printed its address. */
  start(args: string[], env: Record<string, string> = {}): Promise<Server> {
    const child = spawn(process.execPath, args, { cwd: this.folder, env: { ...process.env, ...env } });
    const closed = once(child, "close");
    const stop = async (): Promise<void> => {
      child.kill("SIGKILL");
      await closed;
    };
    this.stops.push(stop);
    return new Promise((resolve, reject) => {
      let printed = "";
      const fail = (): void => reject(new Error(`node ${args.join(" ")} printed no address:\n${printed}`));
      setTimeout(fail, START_TIMEOUT).unref();
      closed.then(fail, reject);
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (chunk) => {
          printed += chunk;
          const url = /http:\/\/(localhost|127\.0\.0\.1):\d+(?=\D)/.exec(
            stripVTControlCharacters(printed),
          )?.[0];
          if (url) resolve({ url, stop });
        });
    });
  }

  /** Opens an address in a browser profile of its own. `locale` in the options sets the browser's language. */
  async open(url: string, options?: BrowserContextOptions): Promise<Page> {
    const context = await this.browser.newContext(options);
    this.stops.push(() => context.close());
    context.on("weberror", (thrown) => this.errors.push(String(thrown.error())));
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  /** Plays the recipe, fails if a page threw, and stops all that was started. */
  async play(script: (recipe: Recipe) => Promise<void>): Promise<void> {
    try {
      await script(this);
      assert.deepEqual(this.errors, []);
    } finally {
      for (const stop of this.stops.reverse()) await stop();
    }
  }
}
