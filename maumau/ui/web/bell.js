// Keeps a room's page up to date. The bell carries only the room's version: the page itself comes
// down the line, when we ask. Without the bell we ask more often. `ui/rooms/bell.py` draws it.
/** @import { Line } from "./line.js" */
/** @import { Attrs } from "./page.js" */
import { drawers } from "./dom.js";

const POLL_MS = { withBell: 10_000, without: 1000, noRoom: 3000 };
const BUSY_MS = 15;
const LONGEST_RETRY_MS = 15_000;

/** @param {Line} line */
export function listenForBells(line) {
  const bell = new Bell(line);
  drawers["x-bell"] = (element, attrs) => bell.hang(element, attrs);
  drawers["x-countdown"] = (element, attrs) => countDown(element, attrs, line);
  document.addEventListener("visibilitychange", () => bell.wake());
  addEventListener("online", () => bell.wake());
}

export class Bell {
  /** @type {Element | undefined} */
  element;
  /** @type {Attrs} */
  attrs = {};
  /** @type {WebSocket | undefined} */
  socket;
  path = "";
  /** Whether the bell has rung on this socket, and so works. */
  working = false;
  /** The latest version rung that we have not asked for. */
  rung = 0;
  due = Infinity;
  asked = -Infinity;
  failures = 0;
  retry = 0;
  timer = 0;

  /** @param {Pick<Line, "waiting" | "act">} line */
  constructor(line) {
    this.line = line;
  }

  /** @param {Element} element @param {Attrs} attrs */
  hang(element, attrs) {
    Object.assign(this, { element, attrs });
    const path = String(attrs["data-path"] ?? "");
    if (path !== this.path) this.connect(path);
    this.due = performance.now() + Number(attrs["data-wait"] ?? Infinity);
    this.wind();
  }

  /** @param {string} path */
  connect(path) {
    clearTimeout(this.retry);
    const old = this.socket;
    Object.assign(this, { path, socket: undefined, working: false, rung: 0 });
    old?.close();
    if (!path) return;
    const socket = new WebSocket(new URL(path, document.baseURI).href.replace(/^http/, "ws"));
    this.socket = socket;
    socket.onmessage = ({ data }) => {
      if (socket !== this.socket) return;
      // A room that was deleted rings 0.
      Object.assign(this, { working: true, failures: 0, rung: Number(data) || Infinity });
      this.check();
    };
    socket.onclose = () => {
      if (socket !== this.socket) return;
      this.working = false;
      const wait = Math.min(500 * 2 ** this.failures++, LONGEST_RETRY_MS);
      this.retry = setTimeout(() => this.connect(path), wait);
      this.wind();
    };
  }

  /** After a locked phone or a change of network, a socket can be dead and not know it. */
  wake() {
    if (document.hidden || !this.element?.isConnected) return;
    this.asked = -Infinity;
    this.connect(this.path);
    this.check();
  }

  /** When to ask next. A hidden tab does not poll, so its person counts as away. */
  get next() {
    if (this.rung > Number(this.attrs["data-version"])) return 0;
    const poll = this.working ? POLL_MS.withBell : this.path ? POLL_MS.without : POLL_MS.noRoom;
    return Math.min(this.due, document.hidden ? Infinity : this.asked + poll);
  }

  wind() {
    clearTimeout(this.timer);
    const wait = Math.min(this.next - performance.now(), POLL_MS.withBell);
    this.timer = setTimeout(() => this.check(), Math.max(wait, BUSY_MS));
  }

  check() {
    const ask = this.attrs.submit;
    if (!ask || !this.element?.isConnected) return this.connect("");
    if (!this.line.waiting && this.next <= performance.now()) {
      Object.assign(this, { asked: performance.now(), due: Infinity, rung: 0 });
      this.line.act(ask, { hidden: document.hidden }, true);
    }
    this.wind();
  }
}

/**
 * With `data-refresh`, the page is drawn again when the time is up.
 * @param {HTMLElement} element @param {Attrs} attrs @param {Line} line
 */
function countDown(element, attrs, line) {
  const end = performance.now() + Number(attrs["data-left"]);
  const show = () => {
    if (element.attrs !== attrs || !element.isConnected) return;
    const left = Math.max(0, end - performance.now());
    // Drawn by the style sheet, so that a screen reader is not told of every second.
    element.dataset.seconds = String(Math.ceil(left / 1000));
    element.style.setProperty("--seconds", element.dataset.seconds);
    if (left > 0) setTimeout(show, left % 1000 || 1000);
    else if (attrs["data-refresh"]) line.refresh();
  };
  queueMicrotask(show);
}
