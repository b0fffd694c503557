// Pyodide, started from files that are already in memory. Its version is pinned, since the options
// that begin with an underscore may change.
/** @import { Files } from "./packs.js" */

const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);

/**
 * @param {Files[]} packs The engine, then what goes on Python's disk.
 * @param {{ _makeSnapshot?: true, _loadSnapshot?: ArrayBuffer }} snapshot
 */
export async function startPython([engine, ...packs], snapshot) {
  const files = packs.flatMap((pack) => [...pack]);
  /** @param {string} name */
  const load = (name) =>
    import(URL.createObjectURL(new Blob([engine.get(name) ?? ""], { type: "text/javascript" })));
  const [loader, module] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  // Pyodide asks for its WebAssembly and for a zip of the standard library, which is on the disk.
  self.fetch = async (url) =>
    url.toString().endsWith(".wasm")
      ? new Response(engine.get("pyodide.asm.wasm"), { headers: { "Content-Type": "application/wasm" } })
      : new Response(EMPTY_ZIP);
  return loader.loadPyodide({
    ...snapshot,
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: new TextDecoder().decode(engine.get("pyodide-lock.json")),
    env: { PYTHONPATH: "/app:/library" },
    fsInit: (/** @type {any} */ disk) => write(disk, files),
    createPyodideModule: (/** @type {object} */ settings) =>
      module.default({
        ...settings,
        // A snapshot points into compiled libraries. Linked before Python runs, they always lie
        // at the same addresses.
        /** @this {any} */
        onRuntimeInitialized() {
          for (const [name] of files) if (name.endsWith(".so")) this.loadDynamicLibrary(`/${name}`);
          const needed = snapshot._loadSnapshot?.byteLength ?? 0;
          if (needed > this.HEAP8.length) this.growMemory(needed);
        },
      }),
  });
}

/**
 * @param {any} disk
 * @param {[string, Uint8Array][]} files
 */
function write(disk, files) {
  const folders = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/"))));
  for (const folder of folders) disk.mkdirTree(`/${folder}`);
  for (const [name, content] of files) disk.writeFile(`/${name}`, content, { canOwn: true });
}
