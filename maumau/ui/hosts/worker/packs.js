// Packs, in the format of `contents.pack`: fetched once, then read from the site's cache.
/** @import { Release } from "./release.js" */

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * The cache that the service worker also fills. Plain HTTP has none, nor has a browser that blocks storage.
 * @param {string} root
 */
export async function openCache(root) {
  try {
    return await caches.open(`maumau ${root}`);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} root
 * @param {Release} release
 * @param {Cache | undefined} cache
 * @param {(fetched: number, total: number) => void} onProgress In bytes, of what the cache lacks.
 */
export async function loadPacks(root, release, cache, onProgress) {
  const urls = Object.keys(release.packs).map((path) => root + path);
  const kept = await Promise.all(urls.map((url) => cache?.match(url, { ignoreVary: true })));
  const total = Object.values(release.packs).reduce((sum, size, n) => sum + (kept[n] ? 0 : size), 0);
  let fetched = 0;
  const count = (/** @type {number} */ bytes) => onProgress((fetched += bytes), total);
  const load = async (/** @type {string} */ url, /** @type {number} */ n) => {
    try {
      return await (kept[n] ? unpack(kept[n]) : download(url, cache, count));
    } catch (error) {
      await cache?.delete(url);
      throw error;
    }
  };
  return Promise.all(urls.map(load));
}

/**
 * @param {string} url
 * @param {Cache | undefined} cache
 * @param {(bytes: number) => void} onFetched
 */
async function download(url, cache, onFetched) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); read.value; read = await reader.read()) {
    chunks.push(read.value);
    onFetched(read.value.length);
  }
  const whole = new Blob(chunks);
  // Only a pack that passes gzip's check is kept. With no room for it, the app still runs.
  const files = await unpack(new Response(whole));
  await cache?.put(url, new Response(whole)).catch(console.warn);
  return files;
}

/**
 * @param {Response} response
 * @returns {Promise<Files>}
 */
async function unpack(response) {
  const inflated = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await inflated.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(Object.entries(lengths).map(([name, length]) => [name, bytes.subarray(at, (at += length))]));
}
