// The server draws every screen. These modules only swap them in, keep what was typed, and watch for changes.
import "./editor.js";
import "./enter.js";
import "./fields.js";
import "./notes.js";
import "./sections.js";
import * as drafts from "./drafts.js";
import { one } from "./dom.js";
import { announceDrawn, draw, state, visit } from "./screen.js";
import { host, isLost, send } from "./server.js";
import { isBusy } from "./taps.js";

const POLL_MS = 1500;

// Notices moves made in another tab, on another phone or at the command line, and a connection that is lost or back.
async function watch() {
  const seen = state.draws;
  const isStill = () => !isBusy() && seen === state.draws;
  const { watch: kinds, revision, watchAt = "/revision" } = one("main").dataset;
  const answer = isStill() && (!document.hidden || isLost()) && (await send(watchAt, { quiet: true }));
  if (answer && kinds && isStill()) {
    const revisions = JSON.parse(await answer.content.text());
    const newest = kinds.split(" ").map((kind) => revisions[kind]);
    const hasMoved = newest.join(" ") !== revision;
    const screen = hasMoved && (await send(state.address, { quiet: true }));
    if (screen && isStill()) await draw(screen);
  }
  setTimeout(watch, POLL_MS);
}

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
setTimeout(watch, POLL_MS);
