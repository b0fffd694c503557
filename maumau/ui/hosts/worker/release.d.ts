/** What `site.py` tells the page, the worker and the service worker. Paths start at the site's root. */
export interface Release {
  /** The size of each pack: the engine, the library and the app, in that order. */
  packs: Record<string, number>;
  /** Where the worker keeps its snapshot. The site has no such file. */
  snapshot: string;
  routes: string[];
  home: string;
}

/** The first message to a worker. */
export interface Task {
  job: "serve" | "snapshot";
  root: string;
  release: Release;
}

/** What the worker says besides the replies of its `Tab`. */
export type News =
  | { kind: "progress"; share: number; megabytes?: [fetched: number, total: number] }
  | { kind: "started"; needsSnapshot: boolean }
  | { kind: "failed" }
  | { kind: "crashed" };
