// The table's state: which frame is on show, which are still to come, and the clock.
// It knows no rule. `drawing.js` draws it, `taps.js` takes input, `motion.js` moves cards.
/** @import { Tree } from "./page.js" */
/** @import { Frame, TableSpec } from "./protocol.js" */
/** @import { Screen } from "./screen.js" */
import { patch, textOf } from "./dom.js";
import { draw } from "./drawing.js";
import { Motion } from "./motion.js";
import { sound } from "./sound.js";
import { Taps } from "./taps.js";

/** @typedef {Frame & { warnings?: TableSpec["warnings"] }} Shown */

const INTRO_REST_MS = 650;
/** @param {number} ms */
const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Table {
  /** @type {Shown} On show: the position on which the learner's next action is judged. */
  frame;
  /** @type {Shown | null | undefined} The frame whose cards are in the air. */
  flying;
  /** @type {Shown[]} */
  coming = [];
  moving = false;
  run = 0;
  timer = 0;
  /** @type {string | null} What the clock was last wound for. */
  setting = null;
  /** @type {Tree[2]} */
  extras = [];

  /** @param {HTMLElement} element @param {string} key @param {Screen} screen @param {TableSpec} spec */
  constructor(element, key, screen, spec) {
    this.element = element;
    this.key = key;
    this.screen = screen;
    this.spec = spec;
    this.frame = spec.frames[0];
    this.felt = element.appendChild(document.createElement("div"));
    const layer = element.appendChild(Object.assign(document.createElement("div"), { className: "air" }));
    this.motion = new Motion(element, layer);
    this.taps = new Taps(this);
  }

  /** @param {TableSpec} spec @param {Tree[2]} extras @param {Element[]} created */
  receive(spec, extras, created) {
    Object.assign(this, { spec, extras });
    /** @type {Shown[]} */
    const frames = spec.frames;
    const last = frames[frames.length - 1];
    last.warnings = spec.warnings; // they are true of that position alone
    const target = this.felt.hasChildNodes() ? (this.flying ?? this.frame) : null;
    const known = frames.findIndex((frame) => frame.at === target?.at && frame.id === target.id);
    if (known < 0) {
      this.stop();
      const replay = spec.intro && !target;
      this.frame = replay ? frames[0] : last;
      this.coming = replay ? frames.slice(1) : [];
      if (this.coming.length === 0) this.speak();
    } else {
      this.coming = frames.slice(known + 1);
      if (!this.flying) {
        const { cues, said, warnings } = this.frame;
        this.frame = { said, warnings, ...frames[known], cues };
      }
    }
    if (!this.moving && this.coming.length === 0) this.land();
    this.paint(created);
    if (!this.moving && this.coming.length > 0) this.play(known < 0 ? INTRO_REST_MS : 0);
  }

  /**
   * Show the coming frames one by one: each is painted when its cards have landed.
   * @param {number} pause
   */
  async play(pause) {
    const run = ++this.run;
    this.moving = true;
    while (this.coming.length > 0) {
      if (pause) await rest(this.screen.calm && !this.spec.intro ? 0 : pause);
      if (run !== this.run) return;
      const frame = (this.flying = this.coming.shift());
      if (!frame) break;
      if (!this.screen.calm) await this.motion.show(frame.cues ?? [], this.spec.me, this.taps.thrown);
      if (run !== this.run) return;
      [this.frame, this.flying] = [frame, null];
      this.land();
      if (this.coming.length === 0) this.moving = false;
      this.paint();
      this.speak();
      if (this.screen.settings?.["data-sound"]) sound(frame.cues ?? []);
    }
    this.moving = false;
    this.screen.settle();
    this.wind();
  }

  /** Drop whatever the learner has not seen yet. */
  stop() {
    this.run += 1;
    Object.assign(this, { moving: false, flying: null, coming: [] });
    this.motion.clear();
  }

  land() {
    this.motion.clear();
    this.taps.answered();
  }

  /** @param {Element[]} [created] */
  paint(created) {
    const focused = this.element.contains(document.activeElement);
    patch(this.felt, [draw(this)], created);
    this.element.dataset.at = String(this.frame.at);
    if (focused && !this.element.contains(document.activeElement)) this.taps.refocus();
    this.taps.offerChoice();
  }

  speak() {
    const { said, turn } = this.frame;
    const lines = [
      said && textOf(said),
      turn === this.spec.me && this.spec.moves && this.spec.words["your-turn"],
    ].filter(Boolean);
    if (lines.length > 0) this.screen.announce(lines.join(" "));
  }

  /** Start, keep or stop the clock, as things now stand. */
  wind() {
    const delay = this.spec.clock?.delay ?? null;
    const running = delay !== null && !this.moving && !this.taps.holding && !this.screen.halted;
    const setting = running ? `${this.frame.at} ${this.frame.id} ${delay}` : null;
    if (setting === this.setting) return;
    clearTimeout(this.timer);
    this.setting = setting;
    if (running) this.timer = setTimeout(() => this.tick(), delay);
  }

  tick() {
    this.setting = null;
    if (!this.element.isConnected || !this.spec.clock || this.moving || this.screen.halted) return;
    this.screen.line.act(this.spec.clock, { at: this.frame.at }, this.spec.clock.delay !== null);
  }
}
