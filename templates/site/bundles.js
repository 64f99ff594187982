// Fetching the site's large files, and unpacking those that compile.py made into Python's file system.
import "./download.js";

const RETRY_MS = 3000;
const LATER = /^later/; // what no roll needs, such as fonts, the manual and the readers of other tools' files
export const here = (name) => new URL(name, import.meta.url).href;
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function untilItWorks(action) {
  for (;;) {
    try {
      return await action();
    } catch {
      await sleep(RETRY_MS);
    }
  }
}

export const fetchJson = (name) => untilItWorks(() => download(here(name), (response) => response.json()));
const sizes = fetchJson("sizes.json");

function unzipped(name, size, onProgress) {
  const read = (response) => new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  return download(here(name), read, { size, onProgress });
}

// The files that are needed to start, each as a promise by its name. `onProgress` hears what share of them has come.
export async function firstFiles(onProgress) {
  const wanted = Object.entries(await sizes).filter(([name]) => !LATER.test(name));
  const total = wanted.reduce((sum, [, size]) => sum + size, 0);
  const arrived = {};
  const fetchOne = (name, size) =>
    unzipped(name, size, (count) => {
      if (count <= arrived[name]) return;
      arrived[name] = count;
      onProgress(Object.values(arrived).reduce((sum, each) => sum + each) / total);
    });
  return Object.fromEntries(wanted.map(([name, size]) => [name, untilItWorks(() => fetchOne(name, size))]));
}

// The other bundles, tried for once.
export async function laterFiles(onProgress) {
  const wanted = Object.entries(await sizes).filter(([name]) => LATER.test(name));
  return Promise.all(wanted.map(([name, size]) => unzipped(name, size, onProgress)));
}

const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));

// Writes files, given as paths with their data. Each gets the time 0.
export function putAll(FS, files) {
  for (const folder of new Set(files.map(([path]) => folderOf(path)))) FS.mkdirTree(folder);
  for (const [path, data] of files) {
    FS.writeFile(path, data, { canOwn: true });
    FS.utime(path, 0, 0);
  }
}

export function unpack(FS, bundle) {
  let at = 4 + new DataView(bundle).getUint32(0, true);
  const files = [];
  for (const [path, size] of JSON.parse(new TextDecoder().decode(new Uint8Array(bundle, 4, at - 4)))) {
    files.push([path, new Uint8Array(bundle, at, size)]);
    at += size;
  }
  putAll(FS, files);
}
