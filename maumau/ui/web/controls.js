// Buttons, links, forms and uploads: each tells the line what the learner did.
const TYPING_PAUSE_MS = 120;

export function listen(root, line, announce) {
  let typing;

  root.addEventListener("click", (event) => {
    const control = event.target.closest("a[href], button");
    if (!control?.attrs) return;
    const { click, repeat } = control.attrs;
    // The second half of a double tap would land on whatever the first one brought up.
    if (event.detail > 1 && !repeat && !control.dataset.tap) return event.preventDefault();
    if (click && (repeat || !control.classList.contains("pressed"))) {
      control.classList.add("pressed");
      line.act(click);
    } else if (control.href) follow(event, control, line);
    else if ("print" in control.dataset) print();
    else if (control.dataset.copy) copy(control, announce);
  });

  const send = (form, submitter) => {
    clearTimeout(typing);
    line.act(form.attrs.submit, fields(form, submitter));
    if (form.attrs.reset) form.reset();
  };

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.classList.contains("pressed")) return;
    event.target.classList.add("pressed");
    send(event.target, event.submitter);
  });

  root.addEventListener("input", ({ target }) => {
    target.typed = target.matches("textarea, input:not([type=radio], [type=checkbox], [type=file])");
    if (!target.form?.attrs.live || target.type === "file") return;
    clearTimeout(typing);
    root.toggleAttribute("data-busy", true);
    if (target.typed) typing = setTimeout(() => send(target.form), TYPING_PAUSE_MS);
    else send(target.form);
  });

  root.addEventListener("change", async ({ target }) => {
    if (!target.attrs?.upload || target.files.length === 0) return;
    root.toggleAttribute("data-busy", true);
    const files = await Promise.all(
      [...target.files].map((file) => read(file, Number(target.dataset.limit))),
    );
    target.value = "";
    line.act(target.attrs.upload, { files });
  });

  const closeSheet = (event) => {
    if (event.target.localName !== "dialog") return;
    const { left, right, top, bottom } = event.target.getBoundingClientRect();
    const inside =
      event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
    if (inside || event.detail > 1) return;
    event.preventDefault();
    event.target.querySelector(".sheet-top button").click();
  };
  root.addEventListener("cancel", closeSheet, true);
  root.addEventListener("click", closeSheet);
}

function follow(event, link, line) {
  if (event.ctrlKey || event.metaKey || event.shiftKey || link.origin !== location.origin) return;
  event.preventDefault();
  if (link.attrs.href.startsWith("#")) document.getElementById(link.attrs.href.slice(1))?.focus();
  else line.go(link.href);
}

function fields(form, submitter) {
  const values = {};
  for (const field of form.elements) {
    const { name, type, value, checked } = field;
    if (!name || field.disabled || (type === "radio" && !checked)) continue;
    if (type === "submit" && field !== submitter) continue;
    if (!name.endsWith("[]")) values[name] = type === "checkbox" ? checked : value;
    else (values[name.slice(0, -2)] ??= []).push(...(type === "checkbox" && !checked ? [] : [value]));
  }
  return values;
}

function read(file, limit) {
  const about = { name: file.name, size: file.size, data: "" };
  if (file.size > limit) return about;
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve({ ...about, data: reader.result?.split("base64,")[1] ?? "" });
    reader.readAsDataURL(file);
  });
}

async function copy(button, announce) {
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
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
  announce(button.dataset.done);
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1600);
}
