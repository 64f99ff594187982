// Runs Rollbook's own Python, a request at a time. An answer leaves only once what it changed is in storage.
import "./download.js";
import { loadPyodide } from "./pyodide.js";
import { Storage } from "./storage.js";

const HOME = "/rollbook";
const LATER = "later.bin"; // what no roll needs, such as fonts and the readers of other tools' files
const NEEDS_NOTHING_LATER = /^\/((roll|search|pin|revision)?(\?|$)|(result|notebook)\/)/;
const RETRY_MS = 3000;
const LONGEST_WAIT_MS = 5000;
const here = (name) => new URL(name, import.meta.url).href;
const realFetch = fetch.bind(self);
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
let FS, rollbook, storage, sizes;
let stored = new Set(); // the paths that storage has
let shipped = new Set();

function unzipped(name, onProgress) {
  const read = (response) => new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  return download(here(name), read, { size: sizes[name], onProgress });
}

async function untilItWorks(action) {
  for (;;) {
    try {
      return await action();
    } catch {
      await sleep(RETRY_MS);
    }
  }
}

// The large files that are needed to start, each as a promise, with progress told as they come.
function firstFiles() {
  const names = Object.keys(sizes).filter((name) => name !== LATER);
  const sum = (counts) => names.reduce((total, name) => total + (counts[name] ?? 0), 0);
  const arrived = {};
  const fetchOne = (name) =>
    unzipped(name, (count) => {
      if (count <= arrived[name]) return;
      arrived[name] = count;
      postMessage({ progress: (0.9 * sum(arrived)) / sum(sizes) });
    });
  return Object.fromEntries(names.map((name) => [name, untilItWorks(() => fetchOne(name))]));
}

function put(path, data) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, data, { canOwn: true });
  FS.utime(path, 0, 0);
}

function unpack(bundle) {
  let at = 4 + new DataView(bundle).getUint32(0, true);
  for (const [path, size] of JSON.parse(new TextDecoder().decode(new Uint8Array(bundle, 4, at - 4)))) {
    put(path, new Uint8Array(bundle, at, size));
    at += size;
  }
}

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
  for (const [path, data] of files) shipped.has(path) || put(path, data);
  stored = new Set([...files.keys()].filter((path) => !shipped.has(path)));
  rollbook.files_changed();
}

async function start({ storageName, storageLife, address, link }) {
  if (!self.DecompressionStream) throw new Error("This browser is too old.");
  sizes = await untilItWorks(() => download(here("sizes.json"), (response) => response.json()));
  const files = firstFiles();
  const stands = {
    "pyodide.asm.wasm": ["python.bin", "application/wasm"],
    "python_stdlib.zip": ["stdlib.bin", "application/zip"],
  };
  self.fetch = async (url, options) => {
    const [name, type] = stands[String(url).split("/").pop()] ?? [];
    return name ? new Response(await files[name], { headers: { "Content-Type": type } }) : realFetch(url, options);
  };
  const engine = URL.createObjectURL(new Blob([await files["engine.bin"]], { type: "text/javascript" }));
  const { default: createPyodideModule } = await import(engine);
  const lock = untilItWorks(() => download(here("pyodide-lock.json"), (response) => response.json()));
  const loading = loadPyodide({ indexURL: here("./"), createPyodideModule, lockFileContents: lock });
  const [python] = await Promise.all([loading, ...Object.values(files)]);
  FS = python.FS;
  unpack(await files["libraries.bin"]);
  unpack(await files["rollbook.bin"]);
  shipped = new Set(filesUnder(HOME));
  python.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/app')");
  const canStore = await new Storage(storageName).news().then(
    () => true,
    () => false,
  );
  storage = canStore ? new Storage(storageName) : null;
  rollbook = python.pyimport("rollbook.web.in_browser").Site(address, link ?? "", canStore ? storageLife : "none");
  python.runPython("gc.freeze(); gc.enable()");
  postMessage({ id: "ready" });
}

let theRest; // the promise of whether it has arrived, once it has been wanted
let restArrived = 0;
function fetchTheRest() {
  theRest ??= unzipped(LATER, (count) => (restArrived = count)).then(
    (bundle) => {
      unpack(bundle);
      rollbook.code_arrived();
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
    const before = restArrived;
    const hasArrived = await Promise.race([fetching, sleep(LONGEST_WAIT_MS)]);
    if (hasArrived !== undefined || !isFirstScreen || restArrived === before) return hasArrived;
  }
}

const problem = (text) => ({ status: 200, headers: [["X-Problem", "yes"]], body: text });

async function answer({ path, method, headers, body }) {
  for (;;) {
    await catchUp();
    const proxy = rollbook.answer(path, method, JSON.stringify(headers), new Uint8Array(body));
    const [status, answerHeaders, content] = proxy.toJs();
    proxy.destroy();
    const changed = storage ? changes() : new Map();
    const hasStored = [...changed.keys()].some((file) => !file.startsWith(`${HOME}/cache/`));
    const response = { status, headers: JSON.parse(answerHeaders), body: content, hasStored };
    try {
      // If another tab moved first, answer as things now stand.
      if (changed.size && !(await storage.commit(changed))) continue;
    } catch (error) {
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
onmessage = async ({ data }) => {
  if (data.start) return start(data.start).catch((error) => postMessage({ failure: error.message }));
  const reply = (response) => postMessage({ id: data.id, ...response });
  // This wait is outside the queue, so that the network holds up no other request.
  if (!NEEDS_NOTHING_LATER.test(data.path) && !(await hasTheRest(data.id === 1))) {
    return reply(
      problem(
        "This part of Rollbook has not been downloaded yet: the network is slow or down. " +
          "You can still roll. Try again in a moment.",
      ),
    );
  }
  queue = queue
    .then(() => answer(data))
    .catch((error) => problem(explain(error)))
    .then(reply);
};
