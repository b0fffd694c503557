// The component, as Streamlit sends it. The first HTML has loaded our modules by now, unless this
// tab was opened on the first release, whose line cannot bring itself up to date.

/** @typedef {{ data: { reply: string }, setStateValue(name: string, value: string): void }} Mount */
/** @typedef {{ do: string, values: Record<string, unknown>, quiet: boolean, url: string }} FirstStep */

const page = /** @type {{ maumauComponent?: (mount: Mount) => void }} */ (globalThis);

/** @param {Mount} mount */
export default async function (mount) {
  if (page.maumauComponent) return page.maumauComponent(mount);
  page.maumauComponent = () => {};
  // The server no longer has this module, but the tab does.
  const loaded = import(new URL("_stcore/bidi-components/maumau.table/main.js", location.href).href);
  await loaded.then((first) => takeOver(first.default)).catch(() => {});
  location.reload();
}

/**
 * Leave the old line's queue and the typed text where `line.js` and `drafts.js` look for them.
 * @param {(mount: Mount) => void} firstComponent
 */
export function takeOver(firstComponent) {
  const drafts = [...document.querySelectorAll("#maumau :is(input, textarea)")]
    .map((field) => /** @type {HTMLInputElement} */ (field))
    .filter(({ typed, value, attrs }) => typed && value !== attrs?.value)
    .map((field) => [
      `${field.name} ${[...document.getElementsByName(field.name)].indexOf(field)}`,
      { text: field.value, over: null, stage: "typed" },
    ]);
  sessionStorage.setItem("maumau-page/drafts", JSON.stringify(drafts));
  // To a server that it does not know, the old line says where it is and all that waits.
  firstComponent({
    data: { reply: '{"session": "upgrade"}' },
    setStateValue(_, text) {
      /** @type {{ hello: { url: string }, queue: FirstStep[] }} */
      const { hello, queue: steps } = JSON.parse(text);
      const queue = steps.filter(({ quiet }) => !quiet).map(upgraded);
      const shown = steps.at(-1)?.url ?? hello.url;
      sessionStorage.setItem(
        "maumau-page/queue",
        JSON.stringify({ url: hello.url, shown, queue, upgrading: true }),
      );
      history.replaceState({}, "", shown); // Streamlit has put its own address there
    },
  });
}

/** An action that has no match today is turned down with a notice. @param {FirstStep} step */
function upgraded(step) {
  const [name, { step: _, number, bot, ...values }] = [renamed(step.do), step.values];
  if (name === "scenario.counted") return { ...step, do: "scenario.picked", values: { picked: [number] } };
  if (name === "practice.propose") return { ...step, do: name, values: { to: bot } };
  return { ...step, do: name, values: name.endsWith(".answer") ? values : step.values };
}

/** Actions were named after their files: `pages.quiz.run.ten_more` is `quiz.ten-more`. @param {string} name */
function renamed(name) {
  const parts = name
    .replace(/^pages\./, "")
    .replace(/^learn\.moves\./, "scenario.")
    .split(".");
  return `${parts[0]}.${parts[parts.length - 1].replaceAll("_", "-")}`;
}
