// What keeps the site on a phone: its service worker, its updates, and its storage.
/** @import { Release } from "./release.js" */

const TOLD_OF_SAFARI = "maumau/told-of-safari";
const READY_MS = 5000;

/** Called once the packs are in the cache, so that the service worker does not fetch them too. */
export async function installForOffline() {
  warnOfSafari();
  const workers = navigator.serviceWorker;
  const script = new URL("service-worker.js", document.baseURI);
  const registration = await workers?.register(script).catch(console.warn);
  if (registration && !registration.active)
    workers.addEventListener("controllerchange", sayReady, { once: true });
}

/**
 * A new release waits until every tab is closed, or until the only one is on the home page, and is
 * being opened or put away.
 * @param {Release} release
 */
export function takeNewReleases(release) {
  const workers = navigator.serviceWorker;
  const find = () => workers.getRegistration(document.baseURI).catch(console.warn);
  const take = async () => {
    const waiting = (await find())?.waiting;
    if (!waiting || !atHome(release)) return;
    workers.oncontrollerchange = () => atHome(release) && location.reload();
    waiting.postMessage("take over");
  };
  const look = async () => (await find())?.update().catch(console.warn);
  if (!workers) return;
  document.addEventListener("visibilitychange", () => (document.hidden ? take() : look()));
  take();
}

/** Some browsers ask the person, so this waits until she has shown an interest. */
export function askToKeepStorage() {
  addEventListener("click", () => navigator.storage?.persist?.().catch(console.warn), { once: true });
}

/** @param {Release} release */
function atHome({ home }) {
  const here = location.href.split("#")[0];
  const addresses = [document.baseURI, document.baseURI + home];
  return addresses.includes(here) && !document.querySelector("x-table, dialog[open], [data-busy] .shell");
}

function sayReady() {
  const note = show(".ready");
  setTimeout(() => note?.remove(), READY_MS);
}

/** Only Apple's browser knows `standalone`, which is true on the home screen. */
function warnOfSafari() {
  if (!("standalone" in navigator) || navigator.standalone || navigator.maxTouchPoints === 0) return;
  try {
    if (localStorage.getItem(TOLD_OF_SAFARI)) return;
  } catch {
    return; // The page itself says that nothing can be saved.
  }
  const note = show(".keep");
  note?.querySelector("button")?.addEventListener("click", () => {
    note.remove();
    localStorage.setItem(TOLD_OF_SAFARI, "yes");
  });
}

/** @param {string} selector */
function show(selector) {
  const notes = /** @type {HTMLTemplateElement} */ (document.getElementById("notes"));
  const note = notes.content.querySelector(selector);
  if (note) document.getElementById("maumau")?.append(note);
  return note;
}
