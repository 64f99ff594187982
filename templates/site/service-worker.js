// The service worker: it keeps one whole version of the site, and answers from that.
// A newer version takes over once it has every file. A tab that is open keeps the version that it started with.
// offline.js.j2 puts download.js, VERSION, FILES and SIZES before this.
const HOME_PAGE = "index.html";
const PREFIX = `rollbook ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keep(cache, file) {
  if (await cache.match(file, { ignoreVary: true })) return;
  const whole = async (response) => new Response(await response.arrayBuffer(), response);
  const response = await download(file, whole, { size: SIZES[file], mayChange: !file.startsWith(VERSION) });
  const isOtherVersion = file === HOME_PAGE && !(await response.clone().text()).includes(VERSION);
  if (isOtherVersion) throw new Error("The host has another version's page.");
  await cache.put(file, response);
}

// What has arrived is kept for the next try. The page comes last, since it is of no use without the rest.
async function fetchMissing() {
  const cache = await caches.open(CACHE);
  const tries = FILES.filter((file) => file !== HOME_PAGE).map((file) => keep(cache, file));
  await Promise.allSettled(tries);
  await Promise.all(tries);
  await keep(cache, HOME_PAGE);
}

let filling;
const fill = () => (filling ??= fetchMissing().finally(() => (filling = null)));
const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function dropUnusedVersions() {
  const others = (await cacheNames()).filter((name) => name !== CACHE);
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = windows.filter((tab) => tab.url.startsWith(registration.scope)).length <= 1;
  if (!isAlone || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function kept(url) {
  const file = url.split(/[?#]/)[0] === registration.scope ? HOME_PAGE : url;
  const versionInPath = url.slice(registration.scope.length).split("/")[0];
  const cacheName = (await caches.has(PREFIX + versionInPath)) ? PREFIX + versionInPath : CACHE;
  return caches.match(file, { cacheName, ignoreSearch: true, ignoreVary: true });
}

async function answer(request) {
  return (await kept(request.url).catch(() => null)) ?? fetch(request);
}

// A page says which version it is, and hears whether the copy is whole, once anything missing has been tried for.
async function report({ data, ports: [port] }) {
  // A page of Rollbook 2.0 asks a waiting version to take over, and does not start until it has an answer.
  if (!data.version) return port.postMessage(false);
  const isWhole = await fill().then(
    () => true,
    () => false,
  );
  try {
    if (isWhole && data.version === VERSION) await dropUnusedVersions();
  } finally {
    port.postMessage({ version: VERSION, isWhole });
  }
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => void skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
addEventListener("message", (event) => event.waitUntil(report(event)));
