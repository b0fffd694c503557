// The line over Streamlit's socket. Streamlit calls the default export with every reply.
import { start } from "./start.js";

/**
 * Streamlit never notices a socket that has gone silent, and waits up to a minute between tries
 * after one that closed. It has no setting for either, so we reach for these private parts of its
 * page. Its version is pinned, and tests/browser/test_line.py fails if they move.
 * @typedef {object} App
 * @property {{ websocketConnection: Connection }} connectionManager
 * @property {{ sendUpdateWidgetsMessage(): void }} widgetMgr
 *
 * @typedef {object} Connection
 * @property {WebSocket} [websocket]
 * @property {Callbacks} args
 * @property {(message: object) => void} sendMessage
 * @property {() => void} closeConnection
 * @property {(state: string) => void} setFsmState
 *
 * @typedef {object} Callbacks
 * @property {(state: string, error: unknown) => void} onConnectionStateChange
 * @property {() => Promise<undefined>} claimHostAuthToken
 */

/** @type {(name: string, value: string) => void} */
let setValue;
/** @type {Connection | undefined} */
let connection;
let sends = 0;

const line = start({
  // Streamlit drops a value that equals the last one, so every other text starts with a space.
  send: (text) => setValue("request", " ".repeat(++sends % 2) + text),
  // The server answers this without running the script.
  probe() {
    if (connection?.websocket?.readyState === WebSocket.OPEN) connection.sendMessage({ appHeartbeat: true });
  },
  reconnect() {
    connection?.closeConnection();
    connection?.setFsmState("CONNECTING");
  },
});

/** @param {{ data: { reply: string }, setStateValue: typeof setValue }} component */
export default function ({ data, setStateValue }) {
  setValue = setStateValue;
  connection ??= watch(findApp());
  line.hear(data.reply);
}

/** @returns {App} */
function findApp() {
  const drawn = Object.entries(document.querySelector(".stApp") ?? {});
  let fiber = drawn.find(([key]) => key.startsWith("__reactFiber"))?.[1];
  while (!fiber.stateNode?.connectionManager) fiber = fiber.return;
  return fiber.stateNode;
}

/** @param {App} app */
function watch(app) {
  const watched = app.connectionManager.websocketConnection;
  // Each new socket would wait for a token that only a ping renews, and `reconnect` sends no ping.
  watched.args.claimHostAuthToken = async () => undefined;
  const listen = () => watched.websocket?.addEventListener("message", () => line.link.alive());
  const { onConnectionStateChange } = watched.args;
  watched.args.onConnectionStateChange = (state, error) => {
    onConnectionStateChange(state, error);
    if (state !== "CONNECTED") return;
    listen();
    // A whole run, with our last text: a new server has no fragment to run yet.
    app.widgetMgr.sendUpdateWidgetsMessage();
  };
  listen();
  return watched;
}
