// The server draws every screen. These modules only swap them in, keep what was typed, and watch for changes.
import "./editor.js";
import "./enter.js";
import "./fields.js";
import "./maker.js";
import "./manual.js";
import "./maps.js";
import "./notes.js";
import "./pictures.js";
import "./sections.js";
import * as drafts from "./drafts.js";
import { one } from "./dom.js";
import { complain, isLost, toast } from "./messages.js";
import { announceDrawn, draw, state, visit } from "./screen.js";
import { host, isUnanswered, send } from "./server.js";
import { isBusy } from "./taps.js";

const POLL_MS = 1500;

async function hasMoved(answer) {
  const { watch: kinds, revision } = one("main").dataset;
  if (!kinds) return false;
  const revisions = JSON.parse(await answer.content.text());
  const newest = kinds.split(" ").map((kind) => revisions[kind]);
  return newest.join(" ") !== revision;
}

// After a request that had no answer, the screen is drawn again to show what became of it.
async function catchUp(isStill) {
  const answer = await send(one("main").dataset.watchAt ?? "/revision", { quiet: true });
  if (!answer || !(isUnanswered() || (await hasMoved(answer))) || !isStill()) return;
  const screen = await send(state.address, { quiet: true });
  if (!isStill()) return;
  const isBack = isUnanswered() && !isLost();
  if (isBack) complain("");
  if (screen) await draw(screen);
  if (isBack) toast("Rollbook is back. This is up to date.");
}

// Notices moves made in another tab, on another phone or at the command line, and a connection that is lost or back.
async function watch() {
  const seen = state.draws;
  const isStill = () => !isBusy() && seen === state.draws;
  try {
    if (isStill() && (!document.hidden || isLost())) await catchUp(isStill);
  } finally {
    setTimeout(watch, POLL_MS);
  }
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
