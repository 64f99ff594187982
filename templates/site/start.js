// Starts a published site: the page's requests go to Python in a worker, and its address is kept after the #.
const site = new URL("./", location.href).href;
const LINK = "#pack=";
const KEEP_OFFLINE_AFTER_MS = 5000;
const waiting = new Map();
let asked = 0;
let hasAskedToPersist = false;

// Each of these may be missing or forbidden, as in a frame. Rollbook runs without them.
async function ifAllowed(action) {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

// A version that was fetched on an earlier visit takes over now, before anything has been done.
async function upgrade() {
  const next = (await navigator.serviceWorker.getRegistration(site))?.waiting;
  if (!next || !navigator.serviceWorker.controller) return;
  const { port1, port2 } = new MessageChannel();
  const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
  next.postMessage("take over", [port2]);
  if (!(await new Promise((done) => (port1.onmessage = ({ data }) => done(data))))) return;
  await changed;
  location.reload();
  await new Promise(() => {});
}

function fail(why) {
  const note = document.querySelector("#loading") ?? document.querySelector("#connection");
  note.textContent = `Rollbook could not start: ${why} Reload to try again. It needs a recent browser, and the network on its first visit.`;
  note.hidden = false;
  document.querySelector("progress")?.remove();
}

await ifAllowed(upgrade);
const isLink = location.hash.startsWith(LINK);
if (isLink) await ifAllowed(() => sessionStorage.setItem(site, location.hash));
const link = isLink ? location.hash : await ifAllowed(() => sessionStorage.getItem(site));
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const ready = new Promise((done) => waiting.set("ready", done));
worker.onerror = (error) => fail(error.message ?? "A file is missing.");
worker.onmessage = ({ data }) => {
  if (data.progress) document.querySelector("progress").value = data.progress;
  else if (data.failure) fail(data.failure);
  else waiting.get(data.id)(data);
  waiting.delete(data.id);
};
worker.postMessage({ site, address: location.href.split("#")[0], link });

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
  site,
  fetch: ask,
  address: () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"),
  link: (path) => `#${path}`,
};
addEventListener("hashchange", () => location.hash.startsWith(LINK) && location.reload());
addEventListener("popstate", () => location.hash.startsWith(LINK) && location.reload());
document.addEventListener("drawn", () => {
  for (const anchor of document.querySelectorAll("a[href^='/']")) anchor.setAttribute("href", `#${anchor.getAttribute("href")}`);
});

await ready;
await import("./page.js");
document.body.removeAttribute("aria-busy");
// The copy for use offline is fetched after the first tap has been answered, so that it does not slow that down.
await new Promise((done) => {
  setTimeout(done, KEEP_OFFLINE_AFTER_MS);
  document.addEventListener("drawn", () => setTimeout(done, 500));
});
await ifAllowed(() => navigator.serviceWorker.register(new URL("offline.js", site)));
