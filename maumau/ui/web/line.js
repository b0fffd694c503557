// The line to the server: a numbered queue of actions, each sent until it is acknowledged.
// `ui/runtime/tab.py` is the other end.
/** @import { Transport } from "./page.js" */
/** @import { Answer, Call, Download, Greeting, Request, Step } from "./protocol.js" */
/** @import { Screen } from "./screen.js" */
import { Storage } from "./storage.js";

const ACTION_LIMIT_MB = 8;
const RESEND_MS = 1500;
const RESENDS_UNTIL_OFFLINE = 2;

// A lone half of a surrogate pair is not text, and the server would refuse the whole request.
/** @param {string} _ @param {unknown} value */
const wellFormed = (_, value) => (typeof value === "string" && value.toWellFormed?.()) || value;

export class Line {
  storage = new Storage();
  /** @type {Array<Step & { url: string }>} */
  queue = [];
  count = 0;
  session = "";
  timer = 0;
  toldCanSave = true;
  greeted = false;
  fresh = true;
  heard = 0;
  saved = new Set();

  /** @param {Transport} transport @param {(line: Line) => Screen} makeScreen */
  constructor(transport, makeScreen) {
    this.transport = transport;
    this.screen = makeScreen(this);
    addEventListener("storage", () => this.sync() && this.send());
    addEventListener("popstate", (event) => {
      if (event.isTrusted && this.url !== location.href.split("#")[0]) this.arrive();
    });
    this.url = location.href.split("#")[0];
  }

  get waiting() {
    return this.queue.length > 0 || !this.greeted;
  }

  /** @param {Call} call @param {object} values */
  act(call, values = {}, quiet = false) {
    this.sync();
    // Streamlit would drop a larger request, and every later action with it.
    if (JSON.stringify(values).length > ACTION_LIMIT_MB * 1e6)
      this.push("shell.too-large", { megabytes: ACTION_LIMIT_MB }, false);
    else this.push(call.do, { ...call.values, ...values }, quiet);
    this.send();
  }

  /** @param {string} url */
  go(url) {
    this.locate(url, "push");
    this.arrive();
  }

  arrive() {
    this.url = location.href.split("#")[0];
    this.act({ do: "shell.arrive", values: {} }, { url: this.url });
  }

  /** @param {string} url @param {"push" | "replace"} how */
  locate(url, how) {
    if (url === location.href) return;
    history[`${how}State`]({}, "", url);
    this.url = location.href.split("#")[0];
    // Streamlit must learn of the new route, or it would put the old one back.
    dispatchEvent(new PopStateEvent("popstate"));
  }

  sync() {
    const changes = this.storage.changes();
    for (const change of changes) this.push("shell.sync", change, true);
    return changes.length > 0;
  }

  /** @param {string} name @param {Step["values"]} values @param {boolean} quiet */
  push(name, values, quiet) {
    this.queue.push({ n: ++this.count, do: name, values, quiet, url: this.url });
  }

  send(resends = 0) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(resends + 1), RESEND_MS);
    this.screen.showWaiting(resends >= RESENDS_UNTIL_OFFLINE);
    /** @type {Request} */
    const request = {
      session: this.session,
      queue: this.queue,
      heard: this.heard,
      seen: this.screen.seen(),
      can_save: (this.toldCanSave = this.storage.canSave),
      hello: null,
    };
    if (!this.greeted) {
      const stored = Object.fromEntries(this.storage.known);
      const { url } = this.queue[0] ?? this; // where the oldest action was made
      request.hello = { url, locale: navigator.language, stored, fresh: this.fresh };
    }
    this.transport.send(JSON.stringify(request, wellFormed));
  }

  /** @param {string} text */
  hear(text) {
    /** @type {Greeting | Answer} */
    const reply = JSON.parse(text);
    if (reply.session !== this.session) {
      Object.assign(this, { session: reply.session, greeted: false, heard: reply.serial });
      this.sync();
      this.send();
    }
    if ("style" in reply) this.screen.style.textContent = reply.style;
    if ("style" in reply || reply.serial <= this.heard) return;
    Object.assign(this, { greeted: true, fresh: false, heard: reply.serial });
    this.queue = this.queue.filter((step) => step.n > reply.ack);
    const outdated = this.sync();
    for (const [key, text] of Object.entries(reply.writes)) this.storage.write(key, text);
    for (const file of reply.downloads) this.download(file);
    if (outdated || this.storage.canSave !== this.toldCanSave) return this.send();
    // A page that does not yet show the learner's latest action is already out of date.
    if (this.queue.length > 0) return;
    clearTimeout(this.timer);
    if (reply.redirect) this.locate(reply.redirect.url, reply.redirect.how);
    this.screen.draw(reply.page, reply.language);
  }

  /** @param {Download} file */
  download({ id, name, text }) {
    if (this.saved.has(id)) return;
    this.saved.add(id);
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
