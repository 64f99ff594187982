// Starts a published site: the page's requests go to Python in a worker, and its address is kept after the #.
import { keepOffline } from "./offline-copy.js";
import { findHome, storageLife, storageName } from "./place.js";
import { SITE_ID } from "./site-id.js";

const site = new URL("./", location.href);
const LINK = "#pack=";
const KEEP_OFFLINE_AFTER_MS = 5000;
const SLOW_START_MS = 10000;
const waiting = new Map();
let asked = 0;
let hasAskedToPersist = false;
let slowStart;

// Each of these may be missing or forbidden, as in a frame. Rollbook runs without them.
async function ifAllowed(action) {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

function sayWhileStarting(text) {
  const note = document.querySelector("#loading");
  if (!note) return;
  note.textContent = text;
  if (document.querySelector("#again")) return;
  const again = Object.assign(document.createElement("button"), { id: "again", textContent: "Try again" });
  again.onclick = () => location.reload();
  note.parentElement.after(again);
}

function expectProgress() {
  clearTimeout(slowStart);
  const text = "This is taking a while. If the network is down, Rollbook carries on once it is back.";
  slowStart = setTimeout(sayWhileStarting, SLOW_START_MS, text);
}

function fail(why) {
  if (!document.querySelector("#loading")) return;
  clearTimeout(slowStart);
  sayWhileStarting(`Rollbook could not start: ${why} It needs a recent browser, and the network on its first visit.`);
  document.querySelector("progress")?.remove();
  addEventListener("online", () => location.reload());
}

expectProgress();
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const ready = new Promise((done) => waiting.set("ready", done));
worker.onerror = (error) => fail(error.message ?? "A file is missing.");
worker.onmessage = ({ data }) => {
  if (data.progress) {
    document.querySelector("progress")?.setAttribute("value", data.progress);
    expectProgress();
  } else if (data.failure) {
    fail(data.failure);
  } else {
    waiting.get(data.id)(data);
    waiting.delete(data.id);
  }
};

const isLink = location.hash.startsWith(LINK);
if (isLink) await ifAllowed(() => sessionStorage.setItem(site, location.hash));
const link = isLink ? location.hash : await ifAllowed(() => sessionStorage.getItem(site));
const { home = site.pathname, otherPaths = [] } = (await ifAllowed(() => findHome(site.pathname, SITE_ID))) ?? {};
const address = location.href.split("#")[0];
worker.postMessage({ start: { storageName: storageName(home), storageLife: storageLife(), address, link } });

async function ask(path, { method, body, headers }) {
  const request = new Request(site, { method, body, headers });
  const message = { id: ++asked, path, method, headers: [...request.headers], body: await request.arrayBuffer() };
  const answer = await new Promise((done) => {
    waiting.set(message.id, done);
    worker.postMessage(message, [message.body]);
  });
  if (answer.hasStored && !hasAskedToPersist) hasAskedToPersist = ifAllowed(() => navigator.storage.persist());
  const response = new Response(answer.body, answer);
  if (response.headers.has("X-Link-Closed")) await ifAllowed(() => sessionStorage.removeItem(site));
  return response;
}

globalThis.rollbookHost = {
  home: site.origin + home,
  fetch: ask,
  address: () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"),
  link: (path) => `#${path}`,
};
addEventListener("hashchange", () => location.hash.startsWith(LINK) && location.reload());
addEventListener("popstate", () => location.hash.startsWith(LINK) && location.reload());
function pointLinksHere() {
  for (const anchor of document.querySelectorAll("a[href^='/']")) {
    anchor.setAttribute("href", `#${anchor.getAttribute("href")}`);
  }
}
for (const kind of ["drawn", "refreshed"]) document.addEventListener(kind, pointLinksHere);

await ready;
await import("./page.js").then(
  () => document.body.removeAttribute("aria-busy"),
  (error) => {
    console.error(error);
    fail("A file is missing, or the first screen could not be drawn.");
  },
);
// The first copy for use offline is fetched after the first tap has been answered, so that it does not slow that down.
if (!(await ifAllowed(() => navigator.serviceWorker.controller))) {
  await new Promise((done) => {
    setTimeout(done, KEEP_OFFLINE_AFTER_MS);
    document.addEventListener("drawn", () => setTimeout(done, 500), { once: true });
  });
}
await keepOffline(
  site.href,
  otherPaths.map((path) => site.origin + path),
  (hasOfflineCopy) => worker.postMessage({ hasOfflineCopy }),
);
