/** What `site.py` tells the page, the worker and the service worker. Paths start at the site's root. */
export interface Release {
  /** The size of each pack: the engine, the library and the app, in that order. */
  packs: Record<string, number>;
  /** Where the worker keeps what it has compiled. The site has no such file. */
  byteCode: string;
  routes: string[];
  home: string;
}

/** What the worker says besides the replies of its `Tab`. */
export type News =
  | { kind: "progress"; share: number; fetched: number; total: number }
  | { kind: "started" }
  | { kind: "failed" }
  | { kind: "crashed" };
