// The app in the browser, on whichever host carries its line.
/** @import { Transport } from "./page.js" */
import { listenForBells } from "./bell.js";
import { Line } from "./line.js";
import { Screen } from "./screen.js";

/**
 * The host calls `hear` on the result with each text of `Tab.answer`, starting with that for None.
 * @param {Transport} transport
 */
export function start(transport) {
  const line = new Line(transport, (each) => new Screen(each));
  listenForBells(line);
  return line;
}
