// The whole app in a page, with the test playing the server.
import { mock } from "node:test";
import { start } from "../../maumau/ui/web/start.js";
import { load } from "./browser.js";

export const call = (name, values = {}) => ({ do: name, values });

/** `before` runs once the page has storage. With `answer` false, the hello is left unanswered. */
export function open({ page = ["p", {}, []], before, answer = true, ...loading } = {}) {
  load(loading);
  before?.();
  location.reload = mock.fn();
  const packets = [];
  const transport = {
    send(text) {
      const [head, part] = text.split("\n");
      packets.push({ ...JSON.parse(head), part });
    },
    probe: mock.fn(),
    reconnect: mock.fn(),
  };
  const line = start(transport);
  const server = { session: "one", release: "1" };
  const app = {
    line,
    transport,
    packets,
    get request() {
      return JSON.parse(packets.at(-1).part);
    },
    /** The last request's actions, as [name, values]. */
    get steps() {
      return app.request.steps.map((step) => [step.do, step.values]);
    },
    meet: (other) => line.hear(JSON.stringify({ ...Object.assign(server, other), n: 0 })),
    receipt: (part = "", more = false) =>
      line.hear(`${JSON.stringify({ ...server, n: packets.at(-1).n, more })}\n${part}`),
    answer(next = page, more = {}) {
      const shell = ["main", { "data-offline": "Down", "data-sending": "Sending" }, [next]];
      const empty = { writes: {}, downloads: [], wanted: [], redirect: null, language: "en" };
      app.receipt(JSON.stringify({ ...empty, url: location.href, ack: line.sent, page: shell, ...more }));
    },
    find: (selector) => document.querySelector(selector),
  };
  app.meet();
  if (answer) app.answer();
  return app;
}
