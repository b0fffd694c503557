import assert from "node:assert/strict";
import { test } from "node:test";
import { Line } from "../../maumau/ui/web/line.js";
import { load } from "./browser.js";

const COUNT = { do: "count", values: {} };

function connect() {
  load();
  const [sent, drawn] = [[], []];
  const screen = { seen: () => ({}), showWaiting() {}, style: {}, draw: (page) => drawn.push(page) };
  const line = new Line({ send: (text) => sent.push(JSON.parse(text)) }, () => screen);
  let serial = 0;
  const hear = (reply) => line.hear(JSON.stringify({ session: "one", serial: ++serial, ...reply }));
  const answer = (reply) => hear({ ack: 0, page: "page", writes: {}, downloads: [], ...reply });
  hear({ style: "" });
  answer({ page: "first" });
  return { line, sent, drawn, hear, answer };
}

test("a page that lacks the latest action is not drawn", () => {
  const { line, drawn, answer } = connect();
  line.act(COUNT);
  line.act(COUNT);
  answer({ ack: 1, page: "one" });
  answer({ ack: 2, page: "two" });
  assert.deepEqual(drawn, ["first", "two"]);
});

test("a new server gets the storage, and the actions that the old one never answered", () => {
  const { line, sent, hear, answer } = connect();
  line.act(COUNT);
  answer({ ack: 1, writes: { "local/count": "1" } });
  line.act(COUNT);
  hear({ session: "two", style: "" });
  const { hello, queue } = sent.at(-1);
  assert.deepEqual([hello.stored, queue.map((step) => step.n)], [{ "local/count": "1" }, [2]]);
});
