// A shout, a catch or a win takes over the screen for a moment. Taps go through it and no clock
// waits for it. It only repeats what a bubble shows and a screen reader hears.
/** @import { Cue } from "./protocol.js" */
import { find, h, patch } from "./dom.js";
import { rays } from "./icons.js";

/** @type {Partial<Record<Cue["kind"], string>>} */
const MOODS = { shout: "shout", catch: "caught", win: "gloat" };
const FLAGS = 11;

/**
 * @param {Element} root
 * @param {Cue[]} cues
 * @param {(cue: Cue) => [string, string]} captionOf The large word, and the line under it.
 */
export function fanfare(root, cues, captionOf) {
  const cue = cues.findLast(({ kind }) => kind in MOODS);
  if (!cue) return;
  find(root, ".fanfare")?.remove();
  const [word, line] = captionOf(cue);
  const show = Object.assign(document.createElement("div"), { className: `fanfare ${cue.kind}` });
  show.ariaHidden = "true";
  show.addEventListener("animationend", (event) => event.target === show && show.remove());
  patch(root.appendChild(show), [
    h("svg.burst", { viewBox: "0 0 100 100" }, h("path", { d: rays(50, 50, 19, 50, 18) })),
    h("div.bunting", {}, cue.kind === "win" && Array.from({ length: FLAGS }, () => h("i"))),
    h("x-portrait", { name: cue.who, mood: MOODS[cue.kind] }),
    h("b", { style: `--letters: ${word.length}` }, word),
    line && h("span", {}, line),
  ]);
}
