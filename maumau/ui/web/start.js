// The app in the browser, on whichever host carries its line.
/** @import { Transport } from "./page.js" */
import { Line } from "./line.js";
import { Screen } from "./screen.js";

/**
 * The host calls `hear` on the result with each text of `Tab.answer`, starting with that for None.
 * @param {Transport} transport
 */
export const start = (transport) => new Line(transport, (line) => new Screen(line));
