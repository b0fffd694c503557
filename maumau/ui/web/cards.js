// The cards, drawn in SVG on 100 × 140. Suits are shapes, so no font or colour is needed.
/** @import { Attrs, Child } from "./page.js" */
import { drawers, h, patch } from "./dom.js";
import { BACK, COURT, SERTAO } from "./figures.js";

/** @type {Record<string, string>} */
export const SUITS = { C: "clubs", H: "hearts", S: "spades", D: "diamonds" };

const STEM = "M-1 1C-1 6-2.5 8.5-4.5 10h9C2.5 8.5 1 6 1 1z";
/** @param {number} x @param {number} y */
const leaf = (x, y) => `M${x - 4.7} ${y}a4.7 4.7 0 1 0 9.4 0a4.7 4.7 0 1 0-9.4 0z`;
/** @type {Record<string, string>} */
const PIPS = {
  C: `${leaf(0, -5.3)}${leaf(-5.2, 2)}${leaf(5.2, 2)}M-2-2v5h4v-5z${STEM}`,
  H: "M0 10C-3 5-10 1-10-4.5c0-6 8-7 10-1 2-6 10-5 10 1C10 1 3 5 0 10z",
  S: `M0-10C-3-5.5-9.5-2.5-9.5 2.5c0 5 7 5.5 9.5 1 2.5 4.5 9.5 4 9.5-1C9.5-2.5 3-5.5 0-10z${STEM}`,
  D: "M0-10.5Q3.5-4.5 8.2 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.2 0Q-3.5-4.5 0-10.5z",
};

// For each number, the heights of the pips in the two side columns, and in the middle one.
/** @type {Record<string, [number[], number[]]>} */
const LAYOUTS = {
  2: [[], [36, 104]],
  3: [[], [34, 70, 106]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[28, 54, 86, 112], [70]],
  10: [
    [27, 57, 83, 113],
    [42, 98],
  ],
};

/** @param {string} code */
export const rankOf = (code) => code.slice(0, -1);
/** @param {string} suit */
const colourOf = (suit) => ("HD".includes(suit) ? "red" : "black");
/** @param {Child[]} shapes */
const turned = (...shapes) => h("g", { transform: "rotate(180 50 70)" }, shapes);

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size, upsideDown = false) {
  return h("path.pip", {
    d: PIPS[suit],
    transform: `translate(${x} ${y}) scale(${size} ${upsideDown ? -size : size})`,
  });
}

/** @param {string} rank @param {string} suit */
function body(rank, suit) {
  if (rank in COURT) return [COURT[rank], turned(COURT[rank])];
  if (rank === "A") return pip(suit, 50, 70, 2.1);
  const [sides, middle] = LAYOUTS[rank];
  const size = sides.length === 0 ? 1.2 : 0.76;
  const spots = [
    ...sides.flatMap((y) => [
      [40.5, y],
      [59.5, y],
    ]),
    ...middle.map((y) => [50, y]),
  ];
  // The frame keeps the corners' pips from being counted.
  const frame = h("rect.frame", { x: 30.5, y: 15, width: 39, height: 110, rx: 3 });
  return [frame, spots.map(([x, y]) => pip(suit, x, y, size, y > 72))];
}

/** @param {string} code @param {boolean} small */
function face(code, small) {
  const [rank, suit] = [rankOf(code), code.slice(-1)];
  /** @param {number} x @param {number} y @param {number} size @param {number} width */
  const index = (x, y, size, width) =>
    h(
      "text",
      { x, y, "font-size": size, textLength: rank === "10" ? width : null, lengthAdjust: "spacingAndGlyphs" },
      rank,
    );
  if (small) return [index(50, 64, 72, 78), pip(suit, 50, 102, 2.8)];
  const corner = [index(16.5, 30, 31, 25), pip(suit, 16.5, 46, 1.05)];
  return [corner, turned(corner), body(rank, suit)];
}

/**
 * A card by its code, or a back if there is none. A small card has only its rank and suit.
 * @param {string | null | undefined} code
 * @param {Attrs} attrs
 */
export const card = (code, attrs = {}) => h("x-card", { name: code ?? "", ...attrs });

/** @param {string} name */
export const suitSign = (name) => {
  const suit = name[0].toUpperCase();
  return h(
    `svg.suit.${colourOf(suit)}`,
    { viewBox: "-12 -12 24 24", "aria-hidden": true },
    pip(suit, 0, 0, 1),
  );
};

drawers["x-card"] = (element, attrs) => {
  const name = String(attrs.name);
  if (element.code === name) return;
  element.code = name;
  const sheet = h("rect.sheet", { x: 1, y: 1, width: 98, height: 138, rx: 9 });
  const drawn = name ? face(name, element.closest(".small") !== null) : BACK;
  patch(element, [
    h(
      "svg.woodcut",
      { class: name && colourOf(name.slice(-1)), viewBox: "0 0 100 140", "aria-hidden": true },
      sheet,
      drawn,
    ),
  ]);
};

drawers["x-sertao"] = (element) =>
  patch(element, [h("svg.woodcut", { viewBox: "0 0 360 120", "aria-hidden": true }, SERTAO)]);
