import { WORKER_TEXT } from "./text.ts";

/** The name that a page lists in the `trusted-types` of its Content Security Policy. */
const POLICY = "digfield";

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(url: string): string };
}

/** Returns a new blob URL of the worker's script. It is a `TrustedScriptURL` if the page allows our policy. */
export function createScriptUrl(): string {
  const source = `"use strict"; const { work } = (${WORKER_TEXT})(); onmessage = ({ data }) => postMessage(work(data));`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
  try {
    // The policy ignores its input and is not kept, so it vouches for this one URL.
    return trustedTypes?.createPolicy(POLICY, { createScriptURL: () => url }).createScriptURL(url) ?? url;
  } catch {
    // A page that refuses the name may still accept a plain URL, through its default policy.
    return url;
  }
}
