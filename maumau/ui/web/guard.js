// Keeps a tap that was meant for one screen off the next. For a moment after a tap has acted,
// whatever comes up under the finger is deaf. A tap anywhere else is deliberate, and ends that.
import { findAll, targetOf } from "./dom.js";

const AFTER_TAP_MS = 800;
const AFTER_ANSWER_MS = 450; // on a slow link, the time to notice that the screen has changed
const REACH_PX = 48;
const CONTROLS = "a[href], button, label, summary, input, select, textarea";

/** @typedef {{ control: Element, table: Element | null, x: number, y: number, box: DOMRect }} Tap */

export class Guard {
  /** @type {Tap | null} The tap that is being handled. */
  current = null;
  /** @type {Tap | null} The last one that acted. */
  acted = null;
  answered = false;
  until = 0;
  timer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("click", (event) => this.click(event), true);
    addEventListener("pointermove", ({ clientX, clientY }) => this.covers(clientX, clientY) || this.lower());
    root.addEventListener("keydown", (event) => {
      this.lower();
      // A key that is held down would press one button after another.
      const target = targetOf(event);
      const presses = event.key === "Enter" && !target.matches("textarea") && !target.attrs?.repeat;
      if (event.repeat && presses) event.preventDefault();
    });
  }

  /** @param {MouseEvent} event */
  click(event) {
    if (event.detail === 0) return; // from the keyboard, a screen reader or a label
    const { clientX: x, clientY: y } = event;
    const control = targetOf(event).closest(CONTROLS) ?? targetOf(event);
    if (Date.now() < this.until && this.covers(x, y) && !this.allows(control)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    if (!this.covers(x, y)) this.lower();
    this.current = { control, table: control.closest("x-table"), x, y, box: control.getBoundingClientRect() };
    setTimeout(() => (this.current = null));
  }

  /** An action is being sent: if a tap caused it, guard that spot. */
  raise() {
    if (!this.current) return;
    Object.assign(this, { acted: this.current, answered: false });
    this.hold(AFTER_TAP_MS);
  }

  /** Called whenever the screen has changed and no action waits. */
  watch() {
    if (!this.acted) return;
    if (!this.answered) {
      this.answered = true;
      this.hold(AFTER_ANSWER_MS);
    }
    if (Date.now() >= this.until) return;
    // So that it does not light up or take the focus either.
    for (const element of document.elementsFromPoint?.(this.acted.x, this.acted.y) ?? []) {
      const control = element.closest(CONTROLS);
      if (control && !this.allows(control)) control.toggleAttribute("data-guarded", true);
    }
  }

  /** Whether a point is on what was tapped, and near the finger. @param {number} x @param {number} y */
  covers(x, y) {
    if (!this.acted) return false;
    const { left, right, top, bottom } = this.acted.box;
    const distance = Math.hypot(x - this.acted.x, y - this.acted.y);
    const inside = x >= left && x <= right && y >= top && y <= bottom;
    return distance < (inside ? REACH_PX : REACH_PX / 4);
  }

  /** What is made to be tapped in quick succession. @param {Element} control */
  allows(control) {
    const { control: tapped, table } = this.acted ?? {};
    // A card takes two taps anyway, and a shout cannot wait.
    if (table?.contains(control) && control.matches("[data-tap=card]")) return true;
    if (control !== tapped) return Boolean(table?.contains(control)) && control.matches("[data-tap=shout]");
    return Boolean(control.attrs?.repeat) || control.matches("[data-tap=step], label, input");
  }

  /** @param {number} ms */
  hold(ms) {
    this.until = Math.max(this.until, Date.now() + ms);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.unmark(), this.until - Date.now());
  }

  lower() {
    if (!this.acted) return;
    Object.assign(this, { acted: null, until: 0 });
    this.unmark();
  }

  unmark() {
    for (const control of findAll(this.root, "[data-guarded]")) control.removeAttribute("data-guarded");
  }
}
