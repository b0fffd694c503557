// The browser's storage, with a copy in memory that carries on when it is blocked or full.
const PREFIX = "maumau/";
/** @param {string} key */
const area = (key) => (key.startsWith("session/") ? window.sessionStorage : window.localStorage);

export class Storage {
  /** @type {Map<string, string>} */
  known = new Map(); // each key's text, as the server knows it
  unsaved = new Set(); // keys that live in memory alone
  readable = true;

  constructor() {
    this.changes();
    this.write("local/probe", "1");
    this.write("local/probe", null);
  }

  get canSave() {
    return this.readable && this.unsaved.size === 0;
  }

  /** What other tabs have written since we last looked. */
  changes() {
    const found = new Map();
    try {
      for (const scope of ["local/", "session/"]) {
        const store = area(scope);
        for (const name of Object.keys(store)) {
          if (name.startsWith(PREFIX + scope)) found.set(name.slice(PREFIX.length), store.getItem(name));
        }
      }
    } catch {
      this.readable = false;
      return [];
    }
    const changed = [...new Set([...found.keys(), ...this.known.keys()])]
      .filter((key) => !this.unsaved.has(key) && found.get(key) !== this.known.get(key))
      .map((key) => ({ key, text: found.get(key) ?? null }));
    for (const { key, text } of changed) this.remember(key, text);
    return changed;
  }

  /** @param {string} key @param {string | null} text */
  write(key, text) {
    this.remember(key, text);
    try {
      if (text === null) area(key).removeItem(PREFIX + key);
      else area(key).setItem(PREFIX + key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.add(key);
    }
  }

  /** @param {string} key @param {string | null} text */
  remember(key, text) {
    if (text === null) this.known.delete(key);
    else this.known.set(key, text);
  }
}
