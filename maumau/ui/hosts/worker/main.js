// The page's side of the host with no server: starts the worker, and joins it to the line.
/** @import { News, Release } from "./release.js" */
import { askToKeepStorage, installForOffline, takeNewReleases } from "./install.js";

const RESTARTS = 2;

const opening = /** @type {HTMLElement} */ (document.getElementById("opening"));

/** @param {Release} release */
export function begin(release) {
  tidyAddress(release.routes);
  let [worker, restarts] = [startWorker(), 0];
  // Imported only now, so that Python is already on its way.
  const joined = import("../../web/start.js").then(({ start }) =>
    start({ send: (text) => worker.postMessage(text) }),
  );
  joined.catch(giveUp);
  askToKeepStorage();
  takeNewReleases(release);

  function startWorker() {
    const started = new Worker(new URL("python.js", import.meta.url), { type: "module" });
    started.postMessage({ root: document.baseURI, release });
    started.onerror = giveUp;
    started.onmessage = async (/** @type {MessageEvent<string | News>} */ { data }) => {
      if (typeof data === "string") (await joined).hear(data);
      else if (data.kind === "progress") showProgress(data);
      else if (data.kind === "started") installForOffline();
      else if (data.kind === "crashed" && restarts++ < RESTARTS) {
        // To the line this is a restarted server, which it tells all that it needs.
        started.terminate();
        worker = startWorker();
      } else giveUp();
    };
    return started;
  }
}

/**
 * A file host may have turned `quiz` into `quiz/`, and its 404 page hands an address over after `#`.
 * @param {string[]} routes
 */
function tidyAddress(routes) {
  const root = new URL(document.baseURI).pathname;
  const path = location.pathname.slice(root.length).replace(/(^|\/)index\.html$|\.html$|\/+$/, "");
  if (location.hash.startsWith("#/")) history.replaceState(null, "", root + location.hash.slice(2));
  else if (path === "" || routes.includes(path)) {
    history.replaceState(null, "", root + path + location.search + location.hash);
  }
}

/** @param {Extract<News, { kind: "progress" }>} progress */
function showProgress({ share, fetched, total }) {
  opening.querySelector("progress")?.setAttribute("value", String(share));
  const format = new Intl.NumberFormat(document.documentElement.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const [some, all] = [fetched, total].map((bytes) => format.format(bytes / 1e6));
  opening.querySelector("small")?.replaceChildren(total ? `${some} / ${all} MB` : "");
}

function giveUp() {
  document.body.append(opening);
  opening.dispatchEvent(new Event("failed"));
}
