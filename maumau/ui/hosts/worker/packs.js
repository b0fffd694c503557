// Packs, in the format of `packing.py`: fetched once, then read from the site's cache.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * The cache that the service worker also fills. Plain HTTP has none, nor has a browser that blocks storage.
 * @param {string} root
 */
export const openCache = async (root) => globalThis.caches?.open(`maumau ${root}`).catch(() => undefined);

/**
 * @param {URL} url
 * @param {Cache | undefined} cache
 * @param {(bytes: number) => void} onFetched
 */
export async function download(url, cache, onFetched) {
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
  const files = await inflate(new Response(whole));
  await cache?.put(url, new Response(whole)).catch(console.warn);
  return files;
}

/** @param {Response} response */
export const inflate = (response) =>
  unpack(new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))));

/**
 * @param {Response} response
 * @returns {Promise<Files>}
 */
export async function unpack(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(Object.entries(lengths).map(([name, length]) => [name, bytes.subarray(at, (at += length))]));
}
