// Keeps the screen on while a page asks for it. The browser lets go whenever the tab is hidden.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) lock ??= navigator.wakeLock?.request().catch(() => null) ?? null;
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}
