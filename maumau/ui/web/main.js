// The component's entry point. Streamlit calls it again with every reply from the server.
import { start } from "./start.js";
// Named here as well, so that the browser fetches every module in one go.
import "./cards.js";
import "./controls.js";
import "./dom.js";
import "./drawing.js";
import "./figures.js";
import "./icons.js";
import "./line.js";
import "./motion.js";
import "./portraits.js";
import "./screen.js";
import "./sound.js";
import "./storage.js";
import "./table.js";
import "./taps.js";

/** @type {(name: string, value: string) => void} */
let setValue;
let sends = 0;

// Streamlit drops a value that equals the last one, so every other request ends in a space.
const line = start({ send: (text) => setValue("request", text + " ".repeat(++sends % 2)) });

/** @param {{ data: { reply: string }, setStateValue: typeof setValue }} component */
export default function ({ data, setStateValue }) {
  setValue = setStateValue;
  line.hear(data.reply);
}
