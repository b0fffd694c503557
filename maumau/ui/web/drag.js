// Dragging or flicking a card from the hand to the table.
/** @import { Taps } from "./taps.js" */
import { find, targetOf } from "./dom.js";

/** A finger that moves less than this has tapped. */
const WOBBLE_PX = 12;
const FLICK = { px: 28, pxPerMs: 0.45, lastMs: 100 };

export class Drag {
  /** @type {{ held: HTMLElement, trail: PointerEvent[], away: boolean } | null} */
  grip = null;
  /** The click that a mouse sends at the end of a drag is no tap. */
  ended = false;

  /** @param {HTMLElement} element @param {Taps} taps */
  constructor(element, taps) {
    this.element = element;
    this.taps = taps;
    element.addEventListener("pointerdown", (event) => this.take(event));
    element.addEventListener("pointermove", (event) => this.follow(event));
    element.addEventListener("pointerup", (event) => this.release(event));
    element.addEventListener("pointercancel", () => this.putBack());
  }

  /** @param {PointerEvent} event */
  take(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.putBack();
    this.ended = false;
    const held = /** @type {HTMLElement | null} */ (targetOf(event).closest("button.held"));
    if (held && !this.taps.table.spec.pick && !this.taps.thrown)
      this.grip = { held, trail: [event], away: false };
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const { grip } = this;
    if (!grip || !event.isPrimary) return;
    if (event.buttons === 0 || !grip.held.isConnected) return this.putBack();
    const [x, y] = [event.clientX - grip.trail[0].clientX, event.clientY - grip.trail[0].clientY];
    grip.trail.push(event);
    if (!grip.away && Math.hypot(x, y) < WOBBLE_PX) return;
    if (!grip.away) grip.held.setPointerCapture(event.pointerId);
    grip.away = true;
    grip.held.toggleAttribute("data-dragged", true);
    grip.held.style.translate = `${x}px ${y}px`;
    find(this.element, ".pile")?.toggleAttribute("data-ready", this.overTable(event));
  }

  /** Whether the card has left the hand, by enough to be meant. @param {PointerEvent} event */
  overTable({ clientY }) {
    const edge = find(this.element, ".hand")?.getBoundingClientRect().top ?? 0;
    return clientY < edge - WOBBLE_PX && (this.grip?.trail[0].clientY ?? 0) - clientY > 2 * FLICK.px;
  }

  /** @param {PointerEvent} event */
  release(event) {
    const { grip } = this;
    if (!grip || !event.isPrimary) return;
    const lately = grip.trail.find((each) => event.timeStamp - each.timeStamp < FLICK.lastMs) ?? event;
    const [aside, up] = [event.clientX - grip.trail[0].clientX, grip.trail[0].clientY - event.clientY];
    const fast = lately.clientY - event.clientY > FLICK.pxPerMs * (event.timeStamp - lately.timeStamp);
    const flicked = fast && up > Math.max(FLICK.px, Math.abs(aside) / 2);
    this.ended = grip.away;
    if (grip.away && (flicked || this.overTable(event))) this.taps.fling(grip.held);
    this.putBack();
  }

  putBack() {
    this.grip?.held.removeAttribute("data-dragged");
    this.grip?.held.style.removeProperty("translate");
    if (this.grip?.away) find(this.element, ".pile")?.removeAttribute("data-ready");
    this.grip = null;
  }
}
