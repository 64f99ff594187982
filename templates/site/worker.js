// Runs Rollbook's own Python, a request at a time. An answer leaves only once what it changed is in storage.
import { loadPyodide } from "./pyodide.js";
import { Storage } from "./storage.js";

const HOME = "/rollbook";
const here = (name) => new URL(name, import.meta.url).href;
const realFetch = fetch.bind(self);
let FS, rollbook, storage;
let stored = new Set(); // the paths that storage has
let shipped = new Set();

// The site's large files, unzipped, with progress told as they come.
async function download() {
  const sizes = await (await realFetch(here("sizes.json"))).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const streams = Object.keys(sizes).map(async (name) => {
    const response = await realFetch(here(name));
    if (!response.ok) throw new Error(`${name} is missing.`);
    const counter = new TransformStream({
      transform(chunk, next) {
        postMessage({ progress: (0.9 * (arrived += chunk.length)) / total });
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  });
  return Object.fromEntries(Object.keys(sizes).map((name, index) => [name, streams[index]]));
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
  return new Map([...written.map((path) => [path, FS.readFile(path)]), ...[...stored].filter((path) => !paths.has(path)).map((path) => [path, null])]);
}

async function catchUp() {
  const files = await storage?.news();
  if (!files) return;
  for (const path of [...filesUnder(HOME)]) FS.unlink(path);
  for (const [path, data] of files) shipped.has(path) || put(path, data);
  stored = new Set([...files.keys()].filter((path) => !shipped.has(path)));
  rollbook.files_changed();
}

async function start({ site, address, link }) {
  const files = await download();
  const stands = { "pyodide.asm.wasm": ["python.bin", "application/wasm"], "python_stdlib.zip": ["stdlib.bin", "application/zip"] };
  self.fetch = async (url, options) => {
    const [name, type] = stands[String(url).split("/").pop()] ?? [];
    return name ? new Response(await files[name], { headers: { "Content-Type": type } }) : realFetch(url, options);
  };
  const engine = URL.createObjectURL(new Blob([await files["engine.bin"]], { type: "text/javascript" }));
  const { default: createPyodideModule } = await import(engine);
  const loading = loadPyodide({ indexURL: here("./"), createPyodideModule });
  const [python] = await Promise.all([loading, ...Object.values(files)]);
  FS = python.FS;
  unpack(await files["libraries.bin"]);
  unpack(await files["rollbook.bin"]);
  shipped = new Set(filesUnder(HOME));
  python.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/app')");
  storage = new Storage(`rollbook ${new URL(site).pathname}`);
  const canStore = await storage.news().then(() => true, () => false);
  storage = canStore ? new Storage(storage.name) : null;
  rollbook = python.pyimport("rollbook.web.in_browser").Site(address, link ?? "", canStore);
  python.runPython("gc.freeze(); gc.enable()");
  postMessage({ id: "ready" });
}

// What no roll needs, such as fonts and the readers of other tools' files, is fetched when it is first wanted.
let hasTheRest = false;
async function fetchTheRest() {
  const response = await realFetch(here("later.bin"));
  unpack(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  rollbook.code_arrived();
  hasTheRest = true;
}

const problem = (text) => ({ status: 200, headers: [["X-Problem", "yes"]], body: text });

async function answer({ path, method, headers, body }) {
  if (!hasTheRest && !/^\/(roll|search|pin|revision)?(\?|$)/.test(path)) {
    const hasArrived = await fetchTheRest().then(() => true, () => false);
    if (!hasArrived) return problem("This part of Rollbook has not been downloaded yet. It needs the network once.");
  }
  for (;;) {
    await catchUp();
    const proxy = rollbook.answer(path, method, JSON.stringify(headers), new Uint8Array(body));
    const [status, answerHeaders, content] = proxy.toJs();
    proxy.destroy();
    const changed = storage ? changes() : new Map();
    const hasStored = [...changed.keys()].some((file) => !file.startsWith(`${HOME}/cache/`));
    const response = { status, headers: JSON.parse(answerHeaders), body: content, hasStored };
    try {
      if (changed.size && !(await storage.commit(changed))) continue; // another tab moved first: answer as things now stand
    } catch (error) {
      if (!hasStored) return response; // a roll is still good, though it will not be in the history
      throw error;
    }
    for (const [file, data] of changed) data ? (stored.add(file), FS.utime(file, 0, 0)) : stored.delete(file);
    return response;
  }
}

function explain(error) {
  if (error?.name === "QuotaExceededError") return "That was not done: this browser has no room left to store it. Make a backup under Share, and free some space.";
  if (error instanceof DOMException || !error) return "That was not done: this browser refused to store it. Make a backup under Share.";
  console.error(error);
  return "That was not done: something went wrong inside Rollbook. Reload the page.";
}

let queue = Promise.resolve();
onmessage = ({ data }) => {
  queue = queue.then(async () => {
    if (data.site) return start(data).catch((error) => postMessage({ failure: error.message }));
    postMessage({ id: data.id, ...(await answer(data).catch((error) => problem(explain(error)))) });
  });
};
