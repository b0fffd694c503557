// The component's entry point. Streamlit calls it again with every reply from the server.
import { Line } from "./line.js";
import { Screen } from "./screen.js";
// Named here as well, so that the browser fetches every module in one go.
import "./cards.js";
import "./controls.js";
import "./dom.js";
import "./drawing.js";
import "./figures.js";
import "./icons.js";
import "./motion.js";
import "./sound.js";
import "./storage.js";
import "./table.js";
import "./taps.js";

let line;

export default function ({ data, setStateValue }) {
  if (!line) {
    line = new Line();
    line.screen = new Screen(line);
  }
  line.post = (request) => setStateValue("request", request);
  line.hear(JSON.parse(data.reply));
}
