/** Listens in the capture phase, since `scroll` does not bubble and a page may stop other events. */
export function listen<Type extends keyof WindowEventMap>(
  target: EventTarget,
  type: Type,
  signal: AbortSignal,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  target.addEventListener(type, listener as EventListener, { signal, capture: true, passive: false });
}
