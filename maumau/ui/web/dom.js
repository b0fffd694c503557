// Turns a tree of [tag, attributes, children] into elements, changing only what differs.
// Text goes in as text nodes; nothing here parses HTML.
const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const NOT_ATTRIBUTES = new Set([
  "key",
  "click",
  "submit",
  "upload",
  "spec",
  "live",
  "reset",
  "repeat",
  "autofocus",
]);

/** Tags that draw their own inside: name → function(element, attributes, children). */
export const drawers = {};

/** A node. Children may be nodes, text, or lists of them; false and null are left out. */
export function h(selector, attrs = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, attrs.class].filter(Boolean).join(" ");
  return [tag, { ...attrs, class: names || null }, flatten(children)];
}

const isNode = (child) => typeof child[0] === "string" && child[1]?.constructor === Object;

function flatten(children) {
  return children.flatMap((child) => {
    if (!Array.isArray(child)) return child || child === 0 ? [String(child)] : [];
    return isNode(child) ? [child] : flatten(child);
  });
}

export const textOf = (each) => (typeof each === "string" ? each : each[2].map(textOf).join(""));

export function patch(parent, nodes, created = []) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (!spare.has(child.identity)) spare.set(child.identity, []);
    spare.get(child.identity).push(child);
  }
  const elements = nodes.map((each) => spare.get(identify(each))?.shift() ?? create(parent, each, created));
  for (const unused of [...spare.values()].flat()) {
    if (unused.localName === "dialog") unused.close(); // gives the focus back
    unused.remove();
  }
  elements.forEach((element, index) => {
    if (parent.childNodes[index] !== element) parent.insertBefore(element, parent.childNodes[index] ?? null);
    update(element, nodes[index], created);
  });
  return created;
}

function identify(each) {
  if (typeof each === "string") return "#text";
  const [tag, { key, name, click, submit }] = each;
  return `${tag} ${key ?? (click ?? submit)?.do ?? (tag in drawers ? "" : name)}`;
}

function create(parent, each, created) {
  let element;
  if (typeof each === "string") element = document.createTextNode("");
  else if (each[0] === "svg" || parent.namespaceURI === SVG) element = document.createElementNS(SVG, each[0]);
  else element = document.createElement(each[0]);
  element.identity = identify(each);
  created.push(element);
  return element;
}

function update(element, each, created) {
  if (typeof each === "string") {
    if (element.data !== each) element.data = each;
    return;
  }
  const [tag, attrs, children] = each;
  const old = element.attrs ?? {};
  element.attrs = attrs;
  const changed = Object.keys({ ...old, ...attrs }).filter((name) => old[name] !== attrs[name]);
  for (const name of changed) {
    if (!NOT_ATTRIBUTES.has(name)) setAttribute(element, name, attrs[name]);
  }
  if (tag in drawers) drawers[tag](element, attrs, children, created);
  else patch(element, children, created);
  // After the children, since a <select> needs its options; and never under a typing finger.
  for (const name of changed) {
    const typing =
      name === "value" && element.typed && element.form?.attrs.live && element === document.activeElement;
    if (PROPERTIES.has(name) && !typing) element[name] = attrs[name];
  }
}

function setAttribute(element, name, value) {
  const spelledOut = name.startsWith("aria-");
  if (value === null || value === undefined || (value === false && !spelledOut))
    element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelledOut ? "" : value);
}
