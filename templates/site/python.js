// Starting Python with Rollbook in it: from a snapshot if there is a good one, and otherwise afresh.
// Nothing here knows of the visitor, so no snapshot can hold their files or their link.
import { fetchJson, firstFiles, here, unpack } from "./bundles.js";
import { loadPyodide } from "./pyodide.js";
import { dropSnapshot, readSnapshot } from "./snapshot.js";

// The files that Pyodide asks for, and those of ours that stand for them.
const STAND_INS = {
  "pyodide.asm.wasm": ["python.bin", "application/wasm"],
  "python_stdlib.zip": ["stdlib.bin", "application/zip"],
};
const START = `
import gc, sys
gc.disable()
sys.path.insert(0, "/app")
from rollbook.web import in_browser
rollbook = in_browser.started()
gc.freeze()
gc.enable()
`;
const realFetch = fetch.bind(self);

// A snapshot has neither Python's files nor the engine's table of functions, to which a library such as rpds adds.
const functionCount = (python) => python._module.wasmTable.length;

async function loaded(files, options, beforeMemoryIsFilled) {
  const engine = URL.createObjectURL(new Blob([await files["engine.bin"]], { type: "text/javascript" }));
  const lockFileContents = fetchJson("pyodide-lock.json");
  const { default: createEngine } = await import(engine);
  async function createPyodideModule(settings) {
    const module = await createEngine(settings);
    unpack(module.FS, await files["libraries.bin"]);
    unpack(module.FS, await files["rollbook.bin"]);
    beforeMemoryIsFilled?.(module);
    return module;
  }
  return loadPyodide({ indexURL: here("./"), createPyodideModule, lockFileContents, ...options });
}

async function resumed(files, { memory, functions }) {
  // Pyodide asks for enough memory with INITIAL_MEMORY, which this build of the engine does not read.
  const makeRoom = (module) => module.growMemory(memory.byteLength);
  const python = await loaded(files, { _loadSnapshot: memory }, makeRoom);
  if (functionCount(python) !== functions) throw new Error("The snapshot needs functions that are not loaded.");
  memory.transfer?.(0); // which frees it, though Pyodide holds on to its options
  performance.mark("resumed");
  return python;
}

function snapshotOf(python) {
  try {
    return { memory: python.makeMemorySnapshot(), functions: functionCount(python) };
  } catch {
    return null;
  }
}

const parts = (python) => ({ FS: python.FS, rollbook: python.globals.get("rollbook") });

// Gives the file system, an `in_browser.Site` that is yet to be opened, and any `newSnapshot` that is worth keeping.
export async function startPython(onProgress) {
  if (!self.DecompressionStream) throw new Error("This browser is too old.");
  const [files, snapshot] = await Promise.all([firstFiles(onProgress), readSnapshot()]);
  self.fetch = async (url, options) => {
    const [name, type] = STAND_INS[String(url).split("/").pop()] ?? [];
    return name ? new Response(await files[name], { headers: { "Content-Type": type } }) : realFetch(url, options);
  };
  try {
    if (snapshot) return parts(await resumed(files, snapshot));
  } catch {
    await dropSnapshot();
  }
  const python = await loaded(files, { _makeSnapshot: true });
  python.runPython(START);
  const newSnapshot = self.caches && snapshotOf(python);
  return { ...parts(python), newSnapshot };
}
