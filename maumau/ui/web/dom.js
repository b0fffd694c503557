// Turns a tree of [tag, attributes, children] into elements, changing only what differs.
// Text goes in as text nodes; nothing here parses HTML.
/** @import { Attrs, Child, Tree } from "./page.js" */
const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const NOT_ATTRIBUTES = new Set([
  "key",
  "click",
  "submit",
  "upload",
  "spec",
  "keep",
  "picture",
  "live",
  "reset",
  "repeat",
  "autofocus",
]);

/**
 * Tags that draw their own inside.
 * @type {Record<string, (element: HTMLElement, attrs: Attrs, children: Tree[2], created: Element[]) => void>}
 */
export const drawers = {};

/**
 * A node. Children may be nodes, text, or lists of them; false and null are left out.
 * @param {string} selector
 * @param {Attrs} attrs
 * @param {Child[]} children
 * @returns {Tree}
 */
export function h(selector, attrs = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, attrs.class].filter(Boolean).join(" ");
  return [tag, { ...attrs, class: names || null }, flatten(children)];
}

/** @param {Tree | Child[]} child @returns {child is Tree} */
const isNode = (child) => typeof child[0] === "string" && child[1]?.constructor === Object;

/** @param {Child[]} children @returns {Tree[2]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (!Array.isArray(child)) return child || child === 0 ? [String(child)] : [];
    return isNode(child) ? [child] : flatten(child);
  });
}

/**
 * The element that an event happened on.
 * @param {Event} event
 */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @param {ParentNode | null} parent @param {string} selector @returns {HTMLElement | null} */
export const find = (parent, selector) => parent?.querySelector(selector) ?? null;

/** @param {ParentNode} parent @param {string} selector */
export const findAll = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {Tree | string} each @returns {string} */
export const textOf = (each) => (typeof each === "string" ? each : each[2].map(textOf).join(""));

/** @param {Element} parent @param {Tree[2]} nodes @param {Element[]} created */
export function patch(parent, nodes, created = []) {
  /** @type {Map<string | undefined, ChildNode[]>} */
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (!spare.get(child.identity)?.push(child)) spare.set(child.identity, [child]);
  }
  const elements = nodes.map((each) => spare.get(identify(each))?.shift() ?? create(parent, each, created));
  for (const unused of [...spare.values()].flat()) {
    if (unused instanceof HTMLDialogElement) unused.close(); // gives the focus back
    unused.remove();
  }
  elements.forEach((element, index) => {
    if (parent.childNodes[index] !== element) parent.insertBefore(element, parent.childNodes[index] ?? null);
    update(element, nodes[index], created);
  });
  return created;
}

/** @param {Tree | string} each */
function identify(each) {
  if (typeof each === "string") return "#text";
  const [tag, { key, name, click, submit }] = each;
  return `${tag} ${key ?? (click ?? submit)?.do ?? (tag in drawers ? "" : name)}`;
}

/** @param {Element} parent @param {Tree | string} each @param {Element[]} created */
function create(parent, each, created) {
  if (typeof each === "string") return Object.assign(document.createTextNode(""), { identity: "#text" });
  const inSvg = each[0] === "svg" || parent.namespaceURI === SVG;
  const element = inSvg ? document.createElementNS(SVG, each[0]) : document.createElement(each[0]);
  element.identity = identify(each);
  created.push(element);
  return element;
}

/** @param {ChildNode} node @param {Tree | string} each @param {Element[]} created */
function update(node, each, created) {
  if (typeof each === "string") {
    if (node.nodeValue !== each) node.nodeValue = each;
    return;
  }
  const element = /** @type {HTMLInputElement} */ (node);
  const [tag, attrs, children] = each;
  const old = element.attrs ?? {};
  element.attrs = attrs;
  const changed = Object.keys({ ...old, ...attrs }).filter((name) => old[name] !== attrs[name]);
  for (const name of changed) {
    if (!NOT_ATTRIBUTES.has(name)) setAttribute(element, name, attrs[name]);
  }
  if (tag in drawers) drawers[tag](element, attrs, children, created);
  else patch(element, children, created);
  // After the children, since a <select> needs its options. `drafts.js` decides what a typed field shows.
  for (const name of changed) {
    const typing = name === "value" && element.typed;
    if (PROPERTIES.has(name) && !typing) Object.assign(element, { [name]: attrs[name] });
  }
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  const spelledOut = name.startsWith("aria-");
  if (value === null || value === undefined || (value === false && !spelledOut))
    element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelledOut ? "" : String(value));
}
