// Buttons, links, forms and uploads: each tells the line what the learner did.
/** @import { Line } from "./line.js" */
import { find, targetOf } from "./dom.js";

const TYPING_PAUSE_MS = 120;

/** @param {HTMLElement} root @param {Line} line @param {(text: string) => void} announce */
export function listen(root, line, announce) {
  let typing = 0;

  root.addEventListener("click", (event) => {
    const control = /** @type {HTMLElement | null} */ (targetOf(event).closest("a[href], button"));
    if (!control?.attrs) return;
    const { click, repeat } = control.attrs;
    // The second half of a double tap would land on whatever the first one brought up.
    if (event.detail > 1 && !repeat && !control.dataset.tap) return event.preventDefault();
    if (click && (repeat || !control.classList.contains("pressed"))) {
      control.classList.add("pressed");
      line.act(click);
    } else if (control instanceof HTMLAnchorElement) follow(event, control, line);
    else if ("print" in control.dataset) print();
    else if (control.dataset.copy) copy(control, announce);
  });

  /** @param {HTMLFormElement} form @param {Element | null} [submitter] */
  const send = (form, submitter) => {
    clearTimeout(typing);
    if (form.attrs?.submit) line.act(form.attrs.submit, fields(form, submitter));
    if (form.attrs?.reset) form.reset();
  };

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.classList.contains("pressed")) return;
    form.classList.add("pressed");
    send(form, event.submitter);
  });

  root.addEventListener("input", (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    target.typed = target.matches("textarea, input:not([type=radio], [type=checkbox], [type=file])");
    const { form } = target;
    if (!form?.attrs?.live || target.type === "file") return;
    clearTimeout(typing);
    root.toggleAttribute("data-busy", true);
    if (target.typed) typing = setTimeout(() => send(form), TYPING_PAUSE_MS);
    else send(form);
  });

  root.addEventListener("change", async (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    if (!target.attrs?.upload || !target.files?.length) return;
    root.toggleAttribute("data-busy", true);
    const files = await Promise.all(
      [...target.files].map((file) => read(file, Number(target.dataset.limit))),
    );
    target.value = "";
    line.act(target.attrs.upload, { files });
  });

  /** @param {MouseEvent} event */
  const closeSheet = (event) => {
    const sheet = targetOf(event);
    if (sheet.localName !== "dialog") return;
    const { left, right, top, bottom } = sheet.getBoundingClientRect();
    const inside =
      event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
    if (inside || event.detail > 1) return;
    event.preventDefault();
    find(sheet, ".sheet-top button")?.click();
  };
  root.addEventListener("cancel", (event) => closeSheet(/** @type {MouseEvent} */ (event)), true);
  root.addEventListener("click", closeSheet);
}

/** @param {MouseEvent} event @param {HTMLAnchorElement} link @param {Line} line */
function follow(event, link, line) {
  if (event.ctrlKey || event.metaKey || event.shiftKey || link.origin !== location.origin) return;
  event.preventDefault();
  if (String(link.attrs?.href).startsWith("#")) document.getElementById(link.hash.slice(1))?.focus();
  else line.go(link.href);
}

/** @param {HTMLFormElement} form @param {Element | null} [submitter] */
function fields(form, submitter) {
  /** @type {Record<string, string | boolean>} */
  const values = {};
  /** @type {Record<string, string[]>} */
  const lists = {};
  for (const field of /** @type {Iterable<HTMLInputElement>} */ (form.elements)) {
    const { name, type, value, checked } = field;
    if (!name || field.disabled || (type === "radio" && !checked)) continue;
    if (type === "submit" && field !== submitter) continue;
    if (!name.endsWith("[]")) values[name] = type === "checkbox" ? checked : value;
    else (lists[name.slice(0, -2)] ??= []).push(...(type === "checkbox" && !checked ? [] : [value]));
  }
  return { ...values, ...lists };
}

/** @param {File} file @param {number} limit */
function read(file, limit) {
  const about = { name: file.name, size: file.size, data: "" };
  if (file.size > limit) return about;
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve({ ...about, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.readAsDataURL(file);
  });
}

/** @param {HTMLElement} button @param {(text: string) => void} announce */
async function copy(button, announce) {
  try {
    await navigator.clipboard.writeText(button.dataset.copy ?? "");
  } catch {
    // Plain HTTP, as on a classroom's network, has no clipboard API.
    const box = Object.assign(document.createElement("textarea"), { value: button.dataset.copy });
    button.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus();
    if (!copied) return;
  }
  announce(button.dataset.done ?? "");
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1600);
}
