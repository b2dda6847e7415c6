/** The name that a page lists in the `trusted-types` of its Content Security Policy. */
const POLICY = "digfield";

interface Policy {
  createScriptURL(url: string): string;
}

/** A page lets a name be used once, so the policy is kept. It never leaves this module, so it vouches only for our scripts. */
let policy: Policy | undefined;

/** Returns a new blob URL of a worker's script. It is a `TrustedScriptURL` if the page allows our policy. */
export function createScriptUrl(source: string): string {
  const url = URL.createObjectURL(new Blob([`"use strict"; ${source}`], { type: "text/javascript" }));
  const { trustedTypes } = window as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };
  try {
    policy ??= trustedTypes?.createPolicy(POLICY, { createScriptURL: (ours) => ours });
    return policy?.createScriptURL(url) ?? url;
  } catch {
    // A page that refuses the name may still accept a plain URL, through its default policy.
    return url;
  }
}
