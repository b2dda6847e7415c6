/** Registers a custom element. It does nothing on a server, or if another copy of this package has registered it. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof customElements !== "undefined" && !customElements.get(name))
    customElements.define(name, element);
}
