import assert from "node:assert/strict";
import { test } from "node:test";
import { takeOver } from "../../maumau/ui/hosts/streamlit/component.js";
import { call, open } from "./app.js";
import { load } from "./browser.js";

const URL = "http://127.0.0.1/score";
// As the first release's line says it.
const REQUEST = {
  hello: { url: URL },
  queue: [
    { n: 4, do: "pages.quiz.run.answer", values: { picked: ["7H"], step: "0.1" }, quiet: false, url: URL },
    { n: 5, do: "shell.sync", values: { key: "local/house", text: null }, quiet: true, url: URL },
    { n: 6, do: "learn.moves.switch_clock", values: {}, quiet: false, url: URL },
    { n: 7, do: "learn.keeping.export", values: {}, quiet: false, url: URL },
    { n: 8, do: "learn.moves.counted", values: { number: "12" }, quiet: false, url: URL },
    { n: 9, do: "pages.practice.actions.propose", values: { bot: "Zé" }, quiet: false, url: URL },
  ],
};

test("a tab of the first release hands over its address, its queue and its typed text", () => {
  load({ url: "http://127.0.0.1/" });
  document.body.innerHTML = '<div id="maumau"><input name="names[]"><input name="names[]"></div>';
  for (const [n, field] of [...document.querySelectorAll("input")].entries()) {
    Object.assign(field, { value: ["Ana", "Bia"][n], typed: true });
  }
  takeOver(({ setStateValue }) => setStateValue("request", JSON.stringify(REQUEST)));

  const field = ["input", { name: "names[]", value: "" }, []];
  const page = ["form", { submit: call("send") }, [field, structuredClone(field)]];
  const app = open({ reload: true, page });
  assert.equal(app.request.hello.url, URL);
  assert.deepEqual(app.steps, [
    ["quiz.answer", { picked: ["7H"] }],
    ["scenario.switch-clock", {}],
    ["learn.export", {}],
    ["scenario.picked", { picked: ["12"] }],
    ["practice.propose", { to: "Zé" }],
  ]);
  assert.deepEqual(
    [...document.querySelectorAll("input")].map(({ value }) => value),
    ["Ana", "Bia"],
  );
});
