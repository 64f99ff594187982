// Noticing moves made in another tab, on another phone or at the command line, and a connection that is lost or back.
//   data-watch: which of the server's revisions a screen was drawn from, and data-revision: what they were.
//   data-watch-at: where a notebook's screen asks for its own.
import { one } from "./dom.js";
import { complain, isLost, toast } from "./messages.js";
import { draw, state } from "./screen.js";
import { host, isUnanswered, send } from "./server.js";
import { isBusy } from "./taps.js";

const [BRISK_MS, LEISURELY_MS] = [250, 1500]; // from one question to the next
const TYPING_MS = 700; // a screen that is drawn again can close a phone's keyboard
const LONGEST_PRESS_MS = 1500;
let undisturbedUntil = 0;
let wake = () => {};

const isTheTableScreen = () => document.body.classList.contains("table-screen");
// A window that is cast to a TV may count as hidden.
const isWorthAsking = () => !isBusy() && (!document.hidden || isLost() || isTheTableScreen());
const watchAt = () => one("main").dataset.watchAt;
const followsOthers = () => Boolean((one("main").dataset.watch && !watchAt()) || one(".table-news"));

function hasMoved(revisions) {
  const { watch: kinds, revision } = one("main").dataset;
  return Boolean(kinds) && kinds.split(" ").some((kind, at) => revisions[kind] !== revision.split(" ")[at]);
}

// Gives whether the screen is up to date. After a request that had no answer, it is drawn to show what became of that.
async function catchUp(revisions, isStill) {
  if (!isUnanswered() && !hasMoved(revisions)) return true;
  const isFree = () => isStill() && performance.now() > undisturbedUntil;
  if (!isFree()) return false;
  const screen = await send(state.address, { quiet: true });
  if (!isFree()) return false;
  const isBack = isUnanswered() && !isLost();
  if (isBack) complain("");
  if (screen) await draw(screen);
  if (isBack) toast("Rollbook is back. This is up to date.");
  return Boolean(screen);
}

async function ask(address) {
  const seen = state.draws;
  const answer = await send(address, { quiet: true });
  const revisions = answer && JSON.parse(await answer.content.text());
  return { revisions, isStill: () => !isBusy() && seen === state.draws };
}

// Told the revision `after` which it has nothing to say, a server holds its answer until there is a change.
async function watchTheTable(after = "") {
  const began = performance.now();
  let caughtUpTo = "";
  try {
    if (!isWorthAsking() || (watchAt() && !followsOthers())) return;
    const { revisions, isStill } = await ask(`/revision?after=${followsOthers() && !isUnanswered() ? after : ""}`);
    if (!revisions) return;
    if (revisions.news) one(".table-news span")?.replaceChildren(revisions.news);
    if (watchAt() || (isStill() && (await catchUp(revisions, isStill)))) caughtUpTo = revisions.table;
  } finally {
    const isBrisk = followsOthers() && !isLost() && (!host.home || isTheTableScreen()); // a site's Python is slower
    const next = setTimeout(() => wake(), began + (isBrisk ? BRISK_MS : LEISURELY_MS) - performance.now());
    wake = () => {
      clearTimeout(next);
      wake = () => {};
      watchTheTable(caughtUpTo);
    };
  }
}

async function watchTheNotebook() {
  try {
    if (!watchAt() || !isWorthAsking()) return;
    const { revisions, isStill } = await ask(watchAt());
    if (revisions && isStill()) await catchUp(revisions, isStill);
  } finally {
    setTimeout(watchTheNotebook, LEISURELY_MS);
  }
}

export function startWatching() {
  setTimeout(watchTheTable, BRISK_MS);
  setTimeout(watchTheNotebook, LEISURELY_MS);
}

const leaveAlone = (ms) => (undisturbedUntil = performance.now() + ms);
document.addEventListener("pointerdown", () => leaveAlone(LONGEST_PRESS_MS), true);
for (const kind of ["pointerup", "pointercancel"]) document.addEventListener(kind, () => leaveAlone(100), true);
document.addEventListener("keydown", () => leaveAlone(TYPING_MS), true);
document.addEventListener("drawn", () => !host.home && followsOthers() && setTimeout(() => wake(), BRISK_MS));
document.addEventListener("visibilitychange", () => wake());
