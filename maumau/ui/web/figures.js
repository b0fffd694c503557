// The woodcuts: the court cards' figures, the back of a card, and the sertão.
// A figure is the upper half of a card of 100 × 140; `cards.js` mirrors it.
/** @import { Tree } from "./page.js" */
import { h } from "./dom.js";
import { rays } from "./icons.js";

/** @param {string} look @param {string} d */
const shape = (look, d) => h(`path.${look}`, { d });
const FACE = [
  shape("paper", "M41 36v9c0 12 18 12 18 0v-9z"),
  shape("line", "M44.5 41.5h3M52.5 41.5h3M50 42v4"),
];

/** @type {Record<string, Tree[]>} */
export const COURT = {
  // A king of the Reisado, in a crown of mirrors.
  K: [
    shape("dye", "M29 70c0-11 7-15 21-15s21 4 21 15z"),
    shape("gold", "M36 58l5 12h5l-4-14zM64 58l-5 12h-5l4-14z"),
    ...FACE,
    shape("ink", "M41 45c2 4 6 2 9 2s7 2 9-2c1 9-5 14-9 18-4-4-10-9-9-18z"),
    shape("paper", "M47 50h6l-3 2z"),
    shape("gold", "M39 37l-3-19 8 8 6-12 6 12 8-8-3 19z"),
    shape("dye", "M50 27l3 4-3 4-3-4z"),
  ],
  // A lacemaker, with a flower in her hair.
  Q: [
    shape("ink", "M36 60c-3-18 0-32 14-32s17 14 14 32z"),
    shape("dye", "M30 70c1-9 7-13 20-13s19 4 20 13z"),
    shape("paper", "M38 58q0 7 5 5q2 6 7 3q5 3 7-3q5 2 5-5q-12-3-24 0z"),
    ...FACE,
    shape("ink", "M40 40c5-1 8-3 10-6 2 3 5 5 10 6v-7H40z"),
    shape("dye", "M47 49q3 3 6 0z"),
    shape("gold", "M41 30l-1-9 6 4 4-7 4 7 6-4-1 9z"),
    shape("gold", rays(63, 37, 3, 5.5, 6)),
  ],
  // A vaqueiro, in his leather hat.
  J: [
    shape("dye", "M30 70c0-10 7-14 20-14s20 4 20 14z"),
    shape("gold", "M41 55l9 13 9-13z"),
    ...FACE,
    shape("line", "M47 49.5q3 2 6 0"),
    shape("dye", "M33 38c0-25 34-25 34 0-10-4-24-4-34 0z"),
    shape("gold", rays(50, 27, 2.2, 5.2, 6)),
    shape("gold", "M39 33.5l2-2.5 2 2.5zM57 33.5l2-2.5 2 2.5z"),
  ],
};

/** @param {number} y @param {number} way */
const teeth = (y, way) => `M11 ${y}${` l6.5 ${9 * way} l6.5 ${-9 * way}`.repeat(6)}z`;

export const BACK = [
  h("rect.back", { x: 7, y: 7, width: 86, height: 126, rx: 5 }),
  shape("cream", teeth(12, 1) + teeth(128, -1)),
  shape("gold", rays(50, 70, 21, 35, 12)),
  h("circle.back", { cx: 50, cy: 70, r: 14 }),
  shape("cream", rays(50, 70, 4, 9, 4)),
];

/** @param {number} x @param {number} y @param {number} size */
function carnauba(x, y, size) {
  const leaves = rays(x, y, size * 0.42, size, 15);
  return shape("ink", `${leaves}M${x - 1.5} ${y}L${x - 3} 120h6L${x + 1.5} ${y}z`);
}

/** A strip of 360 × 120: the sun over carnaúba palms and a mandacaru. */
export const SERTAO = [
  shape("gold", rays(180, 104, 56, 84, 18)),
  h("circle.gold", { cx: 180, cy: 104, r: 46 }),
  shape(
    "line",
    "M156 88q8-7 16 0M188 88q8-7 16 0M180 90v9M168 103q12 8 24 0M92 26q6-7 10 0q4-7 10 0M250 18q5-6 9 0q4-6 9 0",
  ),
  carnauba(30, 42, 27),
  carnauba(72, 72, 18),
  carnauba(332, 50, 24),
  h("path.cactus", { d: "M288 120V66M288 102q-12 0-12-12v-9M288 94q11 0 11-10v-6" }),
  shape("ink", "M0 120v-6q45-9 90-1t90 1t90-2t90 1v7z"),
];
