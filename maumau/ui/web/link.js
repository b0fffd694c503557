// One request at a time, in parts that suit the speed of the link, and a watch on its health.
// `ui/runtime/link.py` is the other end.
/** @import { Transport } from "./page.js" */
/** @import { Packet, Receipt } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(release: string) => void} met A server that knows nothing of what was sent so far.
 * @property {(answer: string) => void} answered
 * @property {() => void} changed The link went down or came back, or more of a request has gone.
 */

// A part should take about a second, so that silence never means "still uploading".
const SMALLEST_PART = 16_000;
const LARGEST_PART = 256_000;
const QUICK_MS = 700;
const SLOW_MS = 2000;
const ANSWER_TO_PART = 8; // a page compresses well, and links are faster downwards

const TICK_MS = 500;
const PROBE_MS = 2000;
const DOWN_MS = 4500;
const FIRST_RETRY_MS = 8000;
const RETRY_GAPS_MS = [5000, 7000, 10_000];
const FIRST_RESEND_MS = 10_000;

export class Link {
  session = "";
  n = 0;
  size = SMALLEST_PART;
  request = "";
  confirmed = 0; // how much of the request the server has
  answer = "";
  /** @type {{ text: string, length: number, since: number, waited: number, patience: number } | null} */
  flying = null;
  // Counted in ticks, so that a phone that slept or stuttered does not blame the link.
  silence = 0;
  retries = 0;
  nextRetry = FIRST_RETRY_MS;

  /** @param {Transport} transport @param {Listener} listener */
  constructor(transport, listener) {
    this.transport = transport;
    this.listener = listener;
    if (!transport.reconnect) return;
    setInterval(() => this.tick(), TICK_MS);
    addEventListener("online", () => this.down && this.retry());
  }

  get free() {
    return this.session !== "" && this.flying === null;
  }

  get down() {
    return this.silence >= DOWN_MS;
  }

  /** The share of a long request that has gone, or null if none is on its way. */
  get progress() {
    return this.flying && this.request.length > SMALLEST_PART * 4
      ? this.confirmed / this.request.length
      : null;
  }

  /** @param {string} request */
  ask(request) {
    Object.assign(this, { request, confirmed: 0, answer: "" });
    this.sendPart();
  }

  sendPart() {
    const size = this.transport.reconnect ? this.size : Infinity;
    const rest = this.request.slice(this.confirmed, this.confirmed + size);
    const part = /[\ud800-\udbff]/.test(rest.slice(-1)) ? rest.slice(0, -1) : rest; // half a character
    /** @type {Packet} */
    const packet = {
      session: this.session,
      n: ++this.n,
      more: this.confirmed + part.length < this.request.length,
      most: size < Infinity ? size * ANSWER_TO_PART : null,
    };
    const text = `${JSON.stringify(packet)}\n${part}`;
    this.flying = { text, length: part.length, since: Date.now(), waited: 0, patience: FIRST_RESEND_MS };
    this.transport.send(text);
  }

  /** @param {string} text */
  hear(text) {
    this.alive();
    const [head] = text.split("\n", 1);
    /** @type {Receipt} */
    const receipt = JSON.parse(head);
    if (receipt.session !== this.session) {
      Object.assign(this, { session: receipt.session, flying: null });
      return this.listener.met(receipt.release);
    }
    if (!this.flying || receipt.n !== this.n) return;
    this.confirmed += this.flying.length;
    this.answer += text.slice(head.length + 1);
    if (receipt.more || this.confirmed < this.request.length) {
      this.resize(Date.now() - this.flying.since);
      this.sendPart();
      return this.listener.changed();
    }
    const { answer } = this;
    Object.assign(this, { flying: null, request: "", answer: "" });
    this.listener.answered(answer);
  }

  /** @param {number} took */
  resize(took) {
    if (took < QUICK_MS) this.size = Math.min(this.size * 2, LARGEST_PART);
    if (took > SLOW_MS) this.size = Math.max(this.size / 2, SMALLEST_PART);
  }

  /** Something has come from the server, whatever it was. */
  alive() {
    const wasDown = this.down;
    Object.assign(this, { silence: 0, retries: 0, nextRetry: FIRST_RETRY_MS });
    if (wasDown) this.listener.changed();
  }

  tick() {
    if (document.hidden || !this.session) return;
    this.silence += TICK_MS;
    if (this.silence === DOWN_MS) this.listener.changed();
    if (this.silence >= this.nextRetry) this.retry();
    else if (this.silence % PROBE_MS === 0) this.transport.probe?.();
    // A transport sends its last text again on a new connection. This is for one that lost it.
    const { flying } = this;
    if (!flying || this.down || (flying.waited += TICK_MS) < flying.patience) return;
    flying.patience *= 3;
    this.transport.send(flying.text);
  }

  retry() {
    this.nextRetry = this.silence + RETRY_GAPS_MS[Math.min(this.retries++, RETRY_GAPS_MS.length - 1)];
    this.size = SMALLEST_PART;
    this.transport.reconnect?.();
  }
}
