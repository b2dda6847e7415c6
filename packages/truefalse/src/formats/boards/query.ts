import type { ErrorFactory } from "./mine-map.ts";

// Node and browsers both have this global, but the engines compile without the types of either.
declare const URLSearchParams: new (query: string) => { getAll(name: string): string[] };

/** Returns the value of a query parameter, whether it comes before or after the link's `#`. */
export function parameter(link: string, name: string, formatError: ErrorFactory): string | undefined {
  const values = new URLSearchParams(link.replace(/[?#]/g, "&")).getAll(name);
  if (values.length > 1) throw formatError(`it has "${name}=" twice.`);
  return values[0];
}
