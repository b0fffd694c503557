// The line to the server: a numbered queue of actions, each kept until it is acknowledged.
// `ui/runtime/tab.py` is the other end, and `link.js` carries the text.
/** @import { Transport } from "./page.js" */
/** @import { Answer, Call, Request, Step } from "./protocol.js" */
/** @import { Screen } from "./screen.js" */
import { saveFile } from "./files.js";
import { Link } from "./link.js";
import { keep, kept, Storage } from "./storage.js";

/**
 * What a page leaves for the one that a reload brings.
 * @typedef {{ url: string, shown: string, queue: Step[], upgrading: boolean }} Handover
 */

export const ACTION_LIMIT_MB = 8;
const LONGEST_KEPT = 1_000_000; // characters of one action: the tab's storage holds about five times that

/**
 * A lone half of a surrogate pair is not text, and the server would refuse the whole request.
 * @param {string} _ @param {unknown} value
 */
const wellFormed = (_, value) => (typeof value === "string" && value.toWellFormed?.()) || value;
const address = () => location.href.split("#")[0];

export class Line {
  storage = new Storage();
  /** @type {Step[]} */
  queue = [];
  /** @type {WeakSet<Step>} Actions that are too long to keep through a reload. */
  bulky = new WeakSet();
  count = 0;
  sent = 0; // the last action that this server has
  url = address(); // where the acknowledged actions have led
  shown = address();
  /** @type {string[]} */
  wanted = [];
  greeted = false;
  drawn = false;
  stale = false;
  toldCanSave = true;
  release = "";
  outdated = false;

  /** @param {Transport} transport @param {(line: Line) => Screen} makeScreen */
  constructor(transport, makeScreen) {
    this.link = new Link(transport, this);
    this.screen = makeScreen(this);
    addEventListener("storage", () => this.sync() && this.send());
    addEventListener("popstate", () => this.shown !== address() && this.arrive());
    addEventListener("pagehide", () => this.screen.drafts.sendPaused());
    this.takeOver(kept("queue"));
  }

  get waiting() {
    return this.queue.length > 0 || !this.drawn;
  }

  /** The host calls this with each text of `Tab.answer`. @param {string} text */
  hear(text) {
    this.link.hear(text);
  }

  /**
   * @param {Call} call
   * @param {object} values
   * @param {boolean} quiet Not the learner's doing.
   * @param {string | null} screen The screen that it is meant for, if it suits no other.
   */
  act(call, values = {}, quiet = false, screen = null) {
    const unsure = this.queue.length > 0;
    if (!quiet) this.screen.beforeAction();
    this.add(call, values, quiet, unsure ? screen : null);
    this.send();
  }

  /**
   * Queue an action. It goes with the next that is sent.
   * @param {Call} call @param {object} values @param {boolean} quiet @param {string | null} screen
   */
  add(call, values, quiet = false, screen = null) {
    this.sync();
    const { length } = JSON.stringify(values);
    // Files are weighed before they are read. As text they take a third more.
    if (length > ACTION_LIMIT_MB * 1e6 && !("files" in values)) return this.refuse();
    const step = this.push(call.do, { ...call.values, ...values }, quiet, screen);
    if (length > LONGEST_KEPT) this.bulky.add(step);
    if (!quiet) this.handOver();
  }

  refuse() {
    this.push("shell.too-large", { megabytes: ACTION_LIMIT_MB });
    this.send();
  }

  /** Draw the page again, as when a room has changed. Clocks, taps and notices do not notice. */
  refresh() {
    this.stale = true;
    this.send();
  }

  /** @param {string} url */
  go(url) {
    if (url !== location.href) history.pushState({}, "", url);
    this.arrive();
  }

  arrive() {
    this.shown = address();
    this.act({ do: "shell.arrive", values: { url: this.shown } });
  }

  sync() {
    const changes = this.storage.changes();
    for (const change of changes) this.push("shell.sync", change, true);
    return changes.length > 0;
  }

  /** @param {string} name @param {Step["values"]} values @param {string | null} screen */
  push(name, values, quiet = false, screen = null) {
    const step = { n: ++this.count, do: name, values, quiet, screen };
    this.queue.push(step);
    return step;
  }

  send() {
    if (this.link.free && (this.stale || this.sent < this.count)) {
      /** @type {Request} */
      const request = {
        steps: this.queue.filter((step) => step.n > this.sent),
        hello: this.greeted ? null : this.hello(),
        stored: this.storage.release(this.wanted),
        seen: this.screen.seen(),
        can_save: (this.toldCanSave = this.storage.canSave),
        utc_offset: -new Date().getTimezoneOffset(),
      };
      Object.assign(this, { sent: this.count, stale: false, greeted: true, wanted: [] });
      this.link.ask(JSON.stringify(request, wellFormed));
    }
    this.changed();
  }

  hello() {
    const about = { url: this.url, root: document.baseURI, locale: navigator.language };
    return { ...about, ...this.storage.introduce() };
  }

  /** @param {string} release */
  met(release) {
    this.release ||= release;
    this.outdated = release !== this.release;
    if (this.upgrade()) return;
    this.storage.changes();
    // The hello tells the storage as it is now.
    this.queue = this.queue.filter((step) => step.do !== "shell.sync");
    Object.assign(this, { greeted: false, drawn: false, sent: 0, wanted: [] });
    this.refresh();
  }

  /** @param {string} text */
  answered(text) {
    /** @type {Answer} */
    const answer = JSON.parse(text);
    this.queue = this.queue.filter((step) => step.n > answer.ack);
    Object.assign(this, { url: answer.url, wanted: answer.wanted });
    const leaving = this.queue.some((step) => step.do === "shell.arrive");
    if (answer.redirect && !leaving && answer.url !== location.href) {
      history[`${answer.redirect}State`]({}, "", answer.url);
      this.shown = address();
    }
    // The queue and the writes change in one task, so a reload finds both or neither.
    this.handOver();
    this.sync();
    for (const [key, value] of Object.entries(answer.writes)) this.storage.write(key, value);
    for (const { name, text } of answer.downloads) {
      saveFile(new File([text], name, { type: "application/octet-stream" }));
    }
    if (this.upgrade()) return;
    if (!answer.page || this.storage.canSave !== this.toldCanSave) return this.refresh();
    // A page that does not yet show the learner's latest action is already out of date.
    if (this.queue.every((step) => step.quiet)) {
      this.drawn = true;
      this.screen.draw(answer.page, answer.language);
    }
    this.send();
  }

  changed() {
    this.screen.showLink(this.link.down, this.link.progress);
  }

  /** Load the new release, as soon as nothing lives in this page's memory alone. */
  upgrade() {
    if (!this.outdated || !this.storage.canSave) return false;
    this.screen.drafts.sendPaused();
    if (this.queue.some((step) => this.bulky.has(step)) || !this.handOver(true)) return false;
    this.link.session = ""; // nothing more is sent from here
    location.reload();
    return true;
  }

  /** @param {boolean} upgrading */
  handOver(upgrading = false) {
    const queue = this.queue
      .filter((step) => !step.quiet)
      .map((step) => (this.bulky.has(step) ? { ...step, do: "shell.not-sent", values: {} } : step));
    /** @type {Handover} */
    const handover = { url: this.url, shown: this.shown, queue, upgrading };
    return keep("queue", upgrading || queue.length > 0 ? handover : null);
  }

  /** @param {Handover | null} before */
  takeOver(before) {
    if (before) this.url = before.url;
    for (const step of before?.queue ?? []) this.push(step.do, step.values, false, step.screen);
    if (before && before.shown !== this.shown) this.push("shell.arrive", { url: this.shown });
    else if (!before?.upgrading) this.push("shell.reopen", {}, true);
  }
}
