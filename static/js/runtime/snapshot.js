// A copy of Python's memory with the game imported, made on the device to shorten later starts.
// It is only ever a short cut: where any step fails, Python starts the usual way.
import { siteUrl } from "../site.js";
import { loadPython } from "./python.js";

const CACHE = `halfsaid:snapshot:${siteUrl("")}`;

const keyOf = (build) => siteUrl(`snapshot?${build}`);

export async function readSnapshot(build) {
  try {
    const kept = await caches.match(keyOf(build), { cacheName: CACHE });
    return await kept?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function restorePython(runtime, files, snapshot) {
  const pyodide = await loadPython(runtime, files, { _loadSnapshot: snapshot });
  // Or every start would draw the same numbers.
  pyodide.pyimport("random").seed();
  return pyodide;
}

export async function writeSnapshot(build, snapshot) {
  const cache = await caches.open(CACHE);
  for (const old of await cache.keys()) await cache.delete(old);
  await cache.put(keyOf(build), new Response(snapshot));
}

// Leaves an empty one, so that this build does not make the same bad snapshot again.
export function rejectSnapshot(build) {
  return writeSnapshot(build, null);
}

export function makeSnapshotInWorker(build, runtime) {
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = worker.onerror = () => worker.terminate();
  const { userAgent, platform, maxTouchPoints } = navigator;
  worker.postMessage({ build, runtime, device: { userAgent, platform, maxTouchPoints } });
}
