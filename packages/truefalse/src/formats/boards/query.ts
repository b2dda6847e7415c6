import type { Fault } from "./plan.ts";

/** What a link gives for a name, before or after its `#`. */
export function parameter(link: string, name: string, fault: Fault): string | undefined {
  const [first, second] = link.matchAll(new RegExp(`(?:^|[?&])${name}=([^&#]*)`, "g"));
  if (second) throw fault(`it has "${name}=" twice.`);
  return first?.[1];
}
