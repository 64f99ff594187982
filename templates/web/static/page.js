// The server draws every screen. These modules only swap them in, keep what was typed, and watch for changes.
import "./editor.js";
import "./enter.js";
import "./fields.js";
import "./importing.js";
import "./maker.js";
import "./manual.js";
import "./maps.js";
import "./notes.js";
import "./pictures.js";
import "./preview.js";
import "./sections.js";
import "./table-screen.js";
import * as drafts from "./drafts.js";
import { one } from "./dom.js";
import { announceDrawn, draw, state, visit } from "./screen.js";
import { host, send } from "./server.js";
import { startWatching } from "./watching.js";

const isByLink = performance.getEntriesByType("navigation")[0]?.type === "navigate";
if (one("main").dataset.address) {
  state.address = one("main").dataset.address;
  history.replaceState(null, "", host.link(state.address)); // which leaves out the key
  drafts.restore({ isByLink });
  announceDrawn();
} else {
  const first = await send(host.address(), { asPage: true });
  if (first) await draw(first, { going: "replaceState", isByLink });
  else await visit("/", "replaceState");
}
startWatching();
