/** Longer than any test may take. */
export const FOR_EVER = 600_000;

/** Runs in a page. It notes the workers' jobs and answers, and adds the fields of `extra` to each job. */
export function watchWorkers() {
  Object.assign(window, { jobs: [], answers: 0, extra: {} });
  const spin = `addEventListener("message", ({ data }) => { for (const end = Date.now() + data.spin; Date.now() < end; ); });`;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super([...parts, `const go = onmessage; onmessage = null; ${spin} onmessage = go;`], options);
    }
  };
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", () => window.answers++);
    }
    postMessage(job) {
      window.jobs.push(job.do);
      super.postMessage({ ...job, ...window.extra });
    }
  };
}

/** Keeps a worker busy for so many milliseconds before each later job. */
export const slowBy = (page, spin) => page.evaluate(`extra = { spin: ${spin} }`);

export const jobs = (page) => page.evaluate("jobs");
