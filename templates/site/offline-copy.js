// Seeing that the service worker has a whole copy of the site, and the newest, and saying how that stands.
import { isFramed } from "./place.js";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30000;
const RECHECK_MS = 10 * 60000;
const ANSWER_MS = 60000;
const VERSION = new URL(import.meta.url).pathname.split("/").at(-2);
const READY = isFramed ? "Ready offline, while this page stays open." : "Ready offline.";
const NOT_YET = "Not ready offline yet. Rollbook fetches the rest while there is a network.";
const NEVER = "This browser keeps no offline copy here, so Rollbook needs the network.";

const status = Object.assign(document.createElement("p"), { id: "offline", className: "credit", textContent: NOT_YET });
document.addEventListener("drawn", () => document.querySelector("main").append(status));

function ask(serviceWorker) {
  const { port1, port2 } = new MessageChannel();
  serviceWorker.postMessage({ version: VERSION }, [port2]);
  return new Promise((done) => {
    port1.onmessage = ({ data }) => done(data);
    setTimeout(done, ANSWER_MS, {});
  });
}

// Whether a version that is being fetched, if there is one, gets all its files and takes over.
async function installed(registration) {
  const next = registration.installing ?? registration.waiting;
  while (next && next.state !== "activated" && next.state !== "redundant") {
    await new Promise((done) => next.addEventListener("statechange", done, { once: true }));
  }
  return next?.state !== "redundant";
}

async function show(registration) {
  const { version, isWhole } = registration.active ? await ask(registration.active) : {};
  if (!isWhole) status.textContent = NOT_YET;
  else if (version === VERSION) status.textContent = READY;
  else status.textContent = `${READY} Reload for the new version.`;
  return isWhole;
}

// Gives whether there is nothing left to fetch.
async function check(site) {
  const script = new URL("offline.js", site);
  let registration = await navigator.serviceWorker.getRegistration(site);
  if (registration?.scope === site && registration.active) {
    await show(registration);
    await registration.update();
  } else {
    registration = await navigator.serviceWorker.register(script);
  }
  const isNewest = await installed(registration);
  return (await show(registration)) && isNewest;
}

// Each upload has an offline copy of its own, and nobody opens an earlier one again.
async function dropCopies(sites) {
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    if (sites.includes(registration.scope)) await registration.unregister();
  }
  for (const name of await caches.keys()) {
    if (sites.some((site) => name.startsWith(`rollbook ${site} `))) await caches.delete(name);
  }
}

// Waits that long, or until the network or the visitor comes back.
async function pause(milliseconds) {
  const over = new AbortController();
  await new Promise((done) => {
    setTimeout(done, milliseconds);
    addEventListener("online", done, { signal: over.signal });
    document.addEventListener("visibilitychange", () => document.hidden || done(), { signal: over.signal });
  });
  over.abort();
}

// `onSettled` hears true whenever the copy is found whole, and false if this browser keeps none.
export async function keepOffline(site, otherUploads, onSettled) {
  let retryMs = FIRST_RETRY_MS;
  for (;;) {
    let isDone = false;
    try {
      if (!navigator.serviceWorker) break;
      isDone = await check(site);
      if (isDone) {
        onSettled(true);
        await dropCopies(otherUploads);
      }
    } catch (error) {
      if (error.name === "SecurityError" || error.name === "NotSupportedError") {
        status.textContent = NEVER;
        onSettled(false);
      }
    }
    await pause(isDone ? RECHECK_MS : retryMs);
    retryMs = isDone ? FIRST_RETRY_MS : Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }
  status.textContent = NEVER;
  onSettled(false);
}
