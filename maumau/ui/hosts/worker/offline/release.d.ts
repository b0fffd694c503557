import type { Release } from "../release.js";

declare global {
  /** With the first HTML, and the hash of each file to keep. */
  const RELEASE: Release & { page: string; files: Record<string, string> };
}
