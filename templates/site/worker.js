// Runs Rollbook's own Python, a request at a time. An answer leaves only once what it changed is in storage.
import { laterFiles, putAll, sleep, unpack } from "./bundles.js";
import { startPython } from "./python.js";
import { dropSnapshot, keepSnapshot } from "./snapshot.js";
import { Storage } from "./storage.js";

const HOME = "/rollbook";
const LONGEST_WAIT_MS = 5000;
let FS, rollbook, storage, newSnapshot;
let stored = new Set(); // the paths that storage has
let shipped = new Set();

// This does not wait for the page to find the visitor's storage.
const python = startPython((share) => postMessage({ progress: 0.9 * share })).then((started) => {
  ({ FS, rollbook, newSnapshot } = started);
  shipped = new Set(filesUnder(HOME));
});

function* filesUnder(folder) {
  for (const name of FS.readdir(folder).filter((entry) => entry !== "." && entry !== "..")) {
    if (FS.isDir(FS.stat(`${folder}/${name}`).mode)) yield* filesUnder(`${folder}/${name}`);
    else if (!shipped.has(`${folder}/${name}`)) yield `${folder}/${name}`;
  }
}

// Every file is given the time 0 when it is read or stored, so one with another time has been written since.
function changes() {
  const paths = new Set(filesUnder(HOME));
  const written = [...paths].filter((path) => !stored.has(path) || +FS.stat(path).mtime !== 0);
  const gone = [...stored].filter((path) => !paths.has(path));
  return new Map([...written.map((path) => [path, FS.readFile(path)]), ...gone.map((path) => [path, null])]);
}

async function catchUp() {
  const files = await storage?.news();
  if (!files) return;
  for (const path of [...filesUnder(HOME)]) FS.unlink(path);
  const theirs = [...files].filter(([path]) => !shipped.has(path));
  putAll(FS, theirs);
  stored = new Set(theirs.map(([path]) => path));
  rollbook.files_changed();
}

async function start({ storageName, storageLife, address, link }) {
  const probe = new Storage(storageName).news().then(
    () => true,
    () => false,
  );
  const [canStore] = await Promise.all([probe, python]);
  storage = canStore ? new Storage(storageName) : null;
  rollbook.open(address, link ?? "", canStore ? storageLife : "none");
  postMessage({ id: "ready" });
}

let theRest; // the promise of whether it has arrived, once it has been wanted
let restProgress = 0;
function fetchTheRest() {
  theRest ??= laterFiles(() => restProgress++).then(
    (bundles) => {
      for (const bundle of bundles) unpack(FS, bundle);
      rollbook.the_rest_arrived();
      return true;
    },
    () => {
      theRest = null;
      return false;
    },
  );
  return theRest;
}

// A tap does not wait long, since the page's buttons wait with it. The first screen waits while anything is arriving.
async function hasTheRest(isFirstScreen) {
  const fetching = fetchTheRest();
  for (;;) {
    const before = restProgress;
    const hasArrived = await Promise.race([fetching, sleep(LONGEST_WAIT_MS)]);
    if (hasArrived !== undefined || !isFirstScreen || restProgress === before) return hasArrived;
  }
}

const problem = (text) => ({ status: 200, headers: [["X-Problem", "yes"]], body: text });

// Gives null, having changed nothing, if the request needs a file that is yet to be fetched.
async function answer({ path, method, headers, body }) {
  for (;;) {
    await catchUp();
    const proxy = rollbook.answer(path, method, JSON.stringify(headers), new Uint8Array(body));
    if (!proxy) {
      if (changes().size) storage?.forget();
      return null;
    }
    const [status, answerHeaders, content] = proxy.toJs();
    proxy.destroy();
    const changed = storage ? changes() : new Map();
    const hasStored = [...changed.keys()].some((file) => !file.startsWith(`${HOME}/cache/`));
    const response = { status, headers: JSON.parse(answerHeaders), body: content, hasStored };
    try {
      // If another tab moved first, answer as things now stand.
      if (changed.size && !(await storage.commit(changed))) continue;
    } catch (error) {
      if (error?.name === "QuotaExceededError" && (await dropSnapshot())) continue;
      if (!hasStored) return response; // a roll is still good, though it will not be in the history
      throw error;
    }
    for (const [file, data] of changed) data ? (stored.add(file), FS.utime(file, 0, 0)) : stored.delete(file);
    return response;
  }
}

function explain(error) {
  if (error?.name === "QuotaExceededError") {
    return (
      "That was not done: this browser has no room left to store it. " +
      "Make a backup under Share, and free some space."
    );
  }
  if (error instanceof DOMException || !error) {
    return "That was not done: this browser refused to store it. Make a backup under Share.";
  }
  console.error(error);
  return "That was not done: something went wrong inside Rollbook. Reload the page.";
}

let queue = Promise.resolve();
const inTurn = (request) => (queue = queue.then(() => answer(request)).catch((error) => problem(explain(error))));

async function respond(request) {
  const response = await inTurn(request);
  if (response) return response;
  // This wait is outside the queue, so that the network holds up no other request.
  if (await hasTheRest(request.id === 1)) return inTurn(request);
  return problem(
    "This part of Rollbook has not been downloaded yet: the network is slow or down. " +
      "You can still roll. Try again in a moment.",
  );
}

onmessage = async ({ data }) => {
  if (data.start) {
    await start(data.start).catch((error) => postMessage({ failure: error.message }));
  } else if ("hasOfflineCopy" in data) {
    if (data.hasOfflineCopy && newSnapshot) keepSnapshot(newSnapshot);
    newSnapshot = null;
  } else {
    postMessage({ id: data.id, ...(await respond(data)) });
  }
};
