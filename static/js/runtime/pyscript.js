// Has PyScript run the page's <script type="py">.

import { siteUrl } from "../site.js";
import { provide } from "./interpreter.js";

// Settles with `ready`, or rejects with whatever stopped the script.
export async function runPyScript(runtime, pyodide, ready) {
  provide(pyodide);
  // PyScript calls this as it loads, and a plain-http page has none.
  crypto.randomUUID ??= () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  const restoreDatabases = hideDatabases();

  const running = import(siteUrl(runtime.pyscript)).then(({ hooks }) => {
    // PyScript would pass this hook to Function(), which the content policy forbids.
    hooks.worker.onBeforeRunAsync.clear();
    return new Promise((resolve, reject) => {
      hooks.main.onReady.add(({ io, interpreter }) => {
        skipSourceFiles(interpreter);
        restoreDatabases();
        io.stderr = reject;
      });
      ready.then(resolve);
    });
  });
  await Promise.all([running, pyodide]);
}

// PyScript first runs a long script that writes out its own package as source. The game's archive
// holds that package as bytecode, so only the script's last step is needed.
function skipSourceFiles(pyodide) {
  const { runPython } = pyodide;
  pyodide.runPython = (code, options) => {
    pyodide.runPython = runPython;
    return runPython(
      code.includes("import pyscript as _pyscript") ? "import pyscript" : code,
      options,
    );
  };
}

// PyScript keeps a package cache in IndexedDB, and never starts where that is blocked. The game
// installs no packages, so until Python runs every database opens as an empty one.
function hideDatabases() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
  Reflect.defineProperty(window, "indexedDB", {
    value: { open: () => succeed(database) },
    configurable: true,
  });
  return () => Reflect.defineProperty(window, "indexedDB", real);
}
