// Run by `rollbook publish`, under Node: starts Pyodide on the folder that it is in, and runs compile.py there.
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide({ indexURL: `${process.cwd()}/`, env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/work", process.cwd());
try {
  python.runPython(readFileSync("compile.py", "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
