// <x-countdown left total>: seconds that run down between replies. At zero it presses its button.
import { drawers, find, patch } from "./dom.js";

const STEP_MS = 200;
const HURRY_MS = 10_000;
const ASK_AGAIN_MS = 500;

/** @type {WeakMap<Element, { left: unknown, ends: number, timer?: number }>} */
const clocks = new WeakMap();

/** @param {number} ms */
function spelled(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

drawers["x-countdown"] = (element, { left, total }, children, created) => {
  patch(element, children, created);
  const old = clocks.get(element);
  clearTimeout(old?.timer);
  const clock = old && old.left === left ? old : { left, ends: performance.now() + Number(left) };
  clocks.set(element, clock);
  const show = () => {
    const ms = Math.max(0, clock.ends - performance.now());
    find(element, "b")?.replaceChildren(spelled(ms));
    element.style.setProperty("--share", String(Math.min(1, ms / Number(total))));
    element.toggleAttribute("data-hurry", ms < HURRY_MS);
    clock.timer = setTimeout(step, ms > 0 ? STEP_MS : ASK_AGAIN_MS);
    return ms;
  };
  const step = () => {
    if (element.isConnected && show() === 0) find(element, "button")?.click();
  };
  show();
};
