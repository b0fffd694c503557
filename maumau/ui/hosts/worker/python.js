// The worker: starts Python, then answers each text of the line with that of `Tab.answer`.
/** @import { Files } from "./packs.js" */
/** @import { News, Release } from "./release.js" */
import { download, inflate, openCache, unpack } from "./packs.js";

// How far the bar has come once all is fetched, and once Python has started.
const [FETCHED, STARTED] = [0.85, 0.93];
// Compiling goes on only when no tap has come for this long.
const QUIET_MS = 300;
const EMPTY_ZIP = `data:application/zip;base64,UEsFBg${"A".repeat(24)}==`;

/** @param {string | News} message */
const tell = (message) => postMessage(message);

let lastRequest = 0;

self.onmessage = ({ data }) => serve(data.root, data.release).catch((error) => stop("failed", error));

/**
 * @param {string} root
 * @param {Release} release
 */
async function serve(root, release) {
  const cache = await openCache(root);
  const byteCodeUrl = new URL(release.byteCode, root);
  const byteCode = await cache?.match(byteCodeUrl);
  const { packs, show } = await loadPacks(root, release, cache);
  const [engine, ...files] = await Promise.all([...packs, ...(byteCode ? [unpack(byteCode)] : [])]);
  show(FETCHED);
  const python = await startPython(engine, files);
  show(STARTED);
  const inside = python.pyimport("maumau.ui.hosts.worker.inside");
  const answer = inside.new_tab();
  self.onmessage = ({ data }) => {
    try {
      tell(answer(data));
    } catch (error) {
      stop("crashed", error);
    }
    lastRequest = performance.now();
  };
  show(1);
  tell(answer(undefined));
  lastRequest = performance.now();
  tell({ kind: "started" });
  if (cache && !byteCode) keepByteCode(inside.byte_code(), cache, byteCodeUrl).catch(console.warn);
}

/**
 * @param {string} root
 * @param {Release} release
 * @param {Cache | undefined} cache
 */
async function loadPacks(root, release, cache) {
  const urls = Object.keys(release.packs).map((path) => new URL(path, root));
  const kept = await Promise.all(urls.map((url) => cache?.match(url)));
  const total = Object.values(release.packs).reduce((sum, size, n) => sum + (kept[n] ? 0 : size), 0);
  let fetched = 0;
  const show = (/** @type {number} */ share) => tell({ kind: "progress", share, fetched, total });
  const count = (/** @type {number} */ bytes) => show((FETCHED * (fetched += bytes)) / total);
  show(0);
  return { packs: urls.map((url, n) => (kept[n] ? inflate(kept[n]) : download(url, cache, count))), show };
}

/**
 * @param {Files} engine
 * @param {Files[]} packs
 */
async function startPython(engine, packs) {
  /** @type {(name: string, type: string) => Blob} */
  const blob = (name, type) => new Blob([engine.get(name) ?? ""], { type });
  const load = (/** @type {string} */ name) => import(URL.createObjectURL(blob(name, "text/javascript")));
  const [loader, module] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  // Pyodide has no setting for WebAssembly that is already here. It has nothing else to fetch.
  const realFetch = fetch;
  self.fetch = async (url) =>
    url.toString().endsWith(".wasm")
      ? new Response(blob("pyodide.asm.wasm", "application/wasm"))
      : realFetch(EMPTY_ZIP);
  return loader.loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: module.default,
    lockFileContents: new TextDecoder().decode(engine.get("pyodide-lock.json")),
    packageBaseUrl: ".",
    env: { PYTHONPATH: "/app:/library" },
    fsInit: (/** @type {any} */ disk) => {
      const folders = new Set();
      for (const [name, content] of packs.flatMap((files) => [...files])) {
        const folder = `/${name.slice(0, name.lastIndexOf("/"))}`;
        if (!folders.has(folder)) disk.mkdirTree(folder);
        folders.add(folder);
        disk.writeFile(`/${name}`, content, { canOwn: true });
      }
    },
  });
}

/**
 * @param {Iterable<{ toJs(): Uint8Array<ArrayBuffer> } | undefined>} steps
 * @param {Cache} cache
 * @param {URL} url
 */
async function keepByteCode(steps, cache, url) {
  for (const pack of steps) {
    if (pack) return cache.put(url, new Response(pack.toJs()));
    do await new Promise((resolve) => setTimeout(resolve));
    while (performance.now() - lastRequest < QUIET_MS);
  }
}

/**
 * @param {"failed" | "crashed"} kind
 * @param {unknown} error
 */
function stop(kind, error) {
  console.error(error);
  tell({ kind });
}
