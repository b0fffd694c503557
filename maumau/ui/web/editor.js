// <x-editor>: line numbers beside a textarea. A button with `data-line` jumps to that line.
import { drawers, find, h, patch, targetOf } from "./dom.js";

const MOST_LINES = 5000;
const LINES_ABOVE = 3;

/** @param {Element} editor */
const boxOf = (editor) => /** @type {HTMLTextAreaElement} */ (find(editor, "textarea"));

/** @param {HTMLElement} editor */
function number(editor) {
  const [box, gutter] = [boxOf(editor), find(editor, ".gutter")];
  if (!box || !gutter) return;
  const edited = editor.toggleAttribute("data-edited", box.value !== box.attrs?.value);
  const count = Math.min(box.value.split("\n").length, MOST_LINES);
  // A mark stays on its line for as long as no line has been added or removed.
  const moved = edited && count !== String(box.attrs?.value).split("\n").length;
  const faults = moved ? [] : (editor.dataset.faults ?? "").split(" ").map(Number);
  const lines = Array.from({ length: count }, (_, n) =>
    h(faults.includes(n + 1) ? "span.at-fault" : "span", {}, n + 1),
  );
  patch(gutter, [h("div", {}, lines)]);
  gutter.scrollTop = box.scrollTop;
}

/** @param {HTMLTextAreaElement} box @param {number} line */
function jump(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const text = lines[line - 1] ?? "";
  box.focus({ preventScroll: true });
  box.setSelectionRange(start + text.length - text.trimStart().length, start + text.length);
  box.scrollTo(0, (line - 1 - LINES_ABOVE) * Number.parseFloat(getComputedStyle(box).lineHeight));
  box.scrollIntoView({ block: "nearest" });
}

/** @param {Event} event */
function onClick(event) {
  const line = targetOf(event).closest("button[data-line]")?.getAttribute("data-line");
  const editor = find(document, "x-editor");
  if (line && editor) jump(boxOf(editor), Number(line));
}

drawers["x-editor"] = (editor, _, children, created) => {
  if (!editor.firstChild) {
    document.addEventListener("click", onClick); // added once, however many editors there have been
    editor.addEventListener("input", () => number(editor));
    editor.addEventListener(
      "scroll",
      () => find(editor, ".gutter")?.scrollTo(0, boxOf(editor).scrollTop),
      true,
    );
  }
  patch(editor, [...children, h("div.gutter", { "aria-hidden": true })], created);
  queueMicrotask(() => number(editor)); // after a draft has been put back in the box
};
