// Starts Pyodide from the downloaded files, with the game on its path.
import { siteUrl } from "../site.js";

const APP = "/lib/halfsaid.zip";

export async function loadPython(runtime, files, options) {
  const folder = siteUrl(runtime.pyodide);
  const [{ loadPyodide }, engine] = await Promise.all([
    import(`${folder}pyodide.mjs`),
    import(`${folder}pyodide.asm.mjs`),
  ]);
  const pyodide = await withFiles(folder, files, () =>
    loadPyodide({
      indexURL: folder,
      packageBaseUrl: folder,
      lockFileContents: runtime.lock,
      createPyodideModule: engine.default,
      ...options,
    }),
  );
  pyodide.FS.writeFile(APP, await files.app);
  // First, so that PyScript's package is found here as bytecode before its source is.
  pyodide.pyimport("sys").path.insert(0, APP);
  return pyodide;
}

// Pyodide takes only URLs, reports no progress, and hangs when its wasm fails. So while it
// starts, the two calls that it loads with answer from the page's own downloads.
async function withFiles(folder, files, start) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const answers = {
    [`${folder}pyodide.asm.wasm`]: null,
    [`${folder}python_stdlib.zip`]: files.library,
  };
  try {
    return await new Promise((resolve, reject) => {
      Promise.all(Object.values(files)).catch(reject);
      globalThis.fetch = async (url, options) =>
        url in answers ? new Response(await answers[url]) : fetch(url, options);
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const module = await files.wasm;
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { instance: await instance, module };
      };
      start().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
