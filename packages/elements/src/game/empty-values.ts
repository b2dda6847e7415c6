// Frameworks assign a stand-in for a setting that has no value, and choose it by the type of the property's last value.
import type { LitElement } from "lit";
import { SWITCHES } from "./settings.ts";

/** Makes the game's class read those stand-ins as they are meant. Call it before the class is registered. */
export function acceptEmptyValues(element: typeof LitElement): void {
  for (const name of SWITCHES) defineSwitch(element.prototype, name);
  // For `undefined`, Vue assigns 0 over a number or "" over text, and then removes an attribute that was never there.
  element.prototype.removeAttribute = function (name): void {
    if (this.hasAttribute(name)) HTMLElement.prototype.removeAttribute.call(this, name);
    else if (element.observedAttributes.includes(name)) this.attributeChangedCallback(name, "", null);
  };
}

/**
 * Adds an accessor, which Lit then wraps. Vue assigns `""` for an attribute with no value, but never over a boolean.
 * Preact assigns it over a boolean that has become `undefined`.
 */
function defineSwitch(prototype: object, name: string): void {
  const values = new WeakMap<object, unknown>();
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(): unknown {
      return values.get(this);
    },
    set(value: unknown): void {
      const forEmpty = typeof values.get(this) === "boolean" ? undefined : "true";
      values.set(this, value === "" ? forEmpty : value);
    },
  });
}
