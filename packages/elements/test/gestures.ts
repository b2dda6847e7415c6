/** Taps twice on one point, as iOS does: both clicks have a count of 1, and go to what is there at the time. */
export async function doubleTap(page, locator) {
  await touch(page, await centreOf(locator), ["start", "end", "start", "end"]);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Replays iOS's events for a finger that comes down and lifts. The steps are a tenth of a second apart. */
export const touch = (page, point, steps) =>
  page.evaluate(
    async ([{ x, y }, steps]) => {
      const send = (type, pointerType) => {
        let target = document.elementFromPoint(x, y);
        while (target.shadowRoot && target.shadowRoot.elementFromPoint(x, y) !== target)
          target = target.shadowRoot.elementFromPoint(x, y);
        const bubbling = { bubbles: true, cancelable: true, composed: true };
        const where = { clientX: x, clientY: y, isPrimary: true, detail: Number(type === "click") };
        const event = new PointerEvent(type, { ...bubbling, ...where, pointerType });
        target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: window.touchTime }));
      };
      window.touchTime = (window.touchTime ?? 0) + 1000;
      for (const step of steps) {
        window.touchTime += 100;
        send(step === "start" ? "pointerdown" : "pointerup", "touch");
        if (step === "end") send("click", "mouse");
        await new Promise((resolve) => setTimeout(resolve));
      }
    },
    [point, steps],
  );

/** Presses Enter twice in a tenth of a second, however busy the machine is. */
export async function doubleEnter(page) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [step, type] of ["keyDown", "keyUp", "keyDown", "keyUp"].entries()) {
    const key = { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 };
    await session.send("Input.dispatchKeyEvent", { type, ...key, timestamp: start + step * 0.05 });
  }
}

export async function holdKey(page, key) {
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}
