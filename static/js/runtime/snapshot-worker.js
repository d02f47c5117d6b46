// Starts a second Python off the main thread, imports the game, and keeps its memory.
import { download } from "../downloads.js";
import { loadPython } from "./python.js";
import { writeSnapshot } from "./snapshot.js";

// Frozen, the collector never walks these objects again.
const WARM_UP = `
import gc, importlib
for name in modules:
    importlib.import_module(name)
gc.collect()
gc.freeze()
`;

self.onmessage = async ({ data: { build, runtime, device } }) => {
  // An iPad calls itself a Mac, and Pyodide tells them apart by the touch points, which a worker
  // is not told. It would take the call trampoline that crashes iOS, and keep it in the snapshot.
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value });
  }
  try {
    const files = download(runtime, () => {});
    const pyodide = await loadPython(runtime, files, { _makeSnapshot: true });
    pyodide.runPython(WARM_UP, { globals: pyodide.toPy({ modules: runtime.snapshotModules }) });
    await writeSnapshot(build, pyodide.makeMemorySnapshot());
  } finally {
    postMessage("done");
  }
};
