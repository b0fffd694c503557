// Runs in the page before anything else, so that no time of the driver's is counted.
const watch = (window.stopwatch = { verdicts: [], responses: [], opened: null, painted: {} });

const READY = '#maumau:not([data-busy]) .hand [data-card], [data-testid="stButton"] button';
const shown = () =>
  document.querySelector(".turnout")?.dataset.count ??
  document.querySelector("x-table")?.dataset.at ??
  document.querySelector('[data-testid="stText"]')?.textContent;

function afterPaint(then) {
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    port2.postMessage(null);
  });
}

let sent = 0;
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
  sent += 1;
  return send.call(this, data);
};

let tap = null;
addEventListener(
  "click",
  ({ target, timeStamp }) => {
    tap = target.closest("[data-tap=step]") ? null : { at: timeStamp, before: shown() };
    watch.tapped = performance.timeOrigin + timeStamp;
    if (!target.closest(".hand [data-card]") || document.querySelector(".hand .raised")) return;
    const sentBefore = sent;
    requestAnimationFrame(() => {
      const response = { raised: Boolean(document.querySelector(".hand .raised")) };
      watch.responses.push({ ...response, ms: performance.now() - timeStamp, sent: sent - sentBefore });
    });
  },
  true,
);

let ready = false;
let latest;
new MutationObserver(() => {
  if (!ready && document.querySelector(READY)) {
    ready = true;
    afterPaint(() => (watch.opened = performance.now()));
  }
  if (shown() !== latest) {
    const at = (latest = shown());
    // By the machine's clock, to be set against a tap in another page.
    afterPaint(() => (watch.painted[at] = performance.timeOrigin + performance.now()));
  }
  if (tap && shown() !== tap.before) {
    const { at } = tap;
    tap = null;
    afterPaint(() => watch.verdicts.push(performance.now() - at));
  }
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
