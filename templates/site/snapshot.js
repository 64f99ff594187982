// Python's memory as it is once Rollbook has started, kept so that a return visit need not start it again.
// It lies in the offline copy of its version, and goes with that. Nothing here fails: there is then just no snapshot.
const SITE = new URL("../", import.meta.url).href;
const VERSION = new URL(import.meta.url).pathname.split("/").at(-2);
const CACHE = `rollbook ${SITE} ${VERSION}`; // as service-worker.js names it
const ENTRY = new URL("snapshot", import.meta.url).href;
const ROOM_NEEDED = 5; // times its size, so that it never takes the last of the room

async function sha256(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Python notes what the browser can do as it starts, so a snapshot is only good for the browser that made it.
const label = async (memory) => encodeURI(`${VERSION} ${navigator.userAgent} ${await sha256(memory)}`);

// Gives the `memory`, and how many `functions` the engine had, or null.
export async function readSnapshot() {
  try {
    const response = await caches.match(ENTRY, { cacheName: CACHE });
    const memory = await response.arrayBuffer();
    const isGood = response.headers.get("Label") === (await label(memory));
    if (isGood) return { memory, functions: Number(response.headers.get("Functions")) };
  } catch {
    // It is missing, or cannot be read.
  }
  await dropSnapshot();
  return null;
}

export async function keepSnapshot({ memory, functions }) {
  try {
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM_NEEDED * memory.byteLength || !(await caches.has(CACHE))) return;
    const headers = { Label: await label(memory), Functions: functions };
    await (await caches.open(CACHE)).put(ENTRY, new Response(memory, { headers }));
  } catch {
    // The next visit starts as this one did.
  }
}

// Gives whether there was one.
export async function dropSnapshot() {
  try {
    return (await caches.has(CACHE)) && (await (await caches.open(CACHE)).delete(ENTRY));
  } catch {
    return false;
  }
}
