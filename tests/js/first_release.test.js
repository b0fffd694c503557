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
    { n: 4, do: "pages.score.entry.went_out", values: { who: "Ana", rounds: 0 }, quiet: false, url: URL },
    { n: 5, do: "shell.sync", values: { key: "local/house", text: null }, quiet: true, url: URL },
    { n: 6, do: "learn.moves.switch_clock", values: {}, quiet: false, url: URL },
    { n: 7, do: "learn.keeping.export", values: {}, quiet: false, url: URL },
  ],
};

test("a tab of the first release hands over its address, its queue and its typed text", () => {
  load({ url: "http://127.0.0.1/" });
  document.body.innerHTML = '<div id="maumau"><input name="typed"></div>';
  Object.assign(document.querySelector("input"), { value: "K 5", typed: true });
  takeOver(({ setStateValue }) => setStateValue("request", JSON.stringify(REQUEST)));

  const page = ["form", { submit: call("send") }, [["input", { name: "typed", value: "" }, []]]];
  const app = open({ reload: true, page });
  assert.equal(app.request.hello.url, URL);
  assert.deepEqual(app.steps, [
    ["score.went-out", { who: "Ana", rounds: 0 }],
    ["scenario.switch-clock", {}],
    ["learn.export", {}],
  ]);
  assert.equal(app.find("input").value, "K 5");
});
