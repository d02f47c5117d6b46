// Gets Pyodide and the page ready side by side, then has PyScript start the game.
import { download } from "./downloads.js";
import { keepOffline } from "./offline.js";
import { runPyScript } from "./runtime/pyscript.js";
import { loadPython } from "./runtime/python.js";
import {
  makeSnapshotInWorker,
  readSnapshot,
  rejectSnapshot,
  restorePython,
} from "./runtime/snapshot.js";

// How much of the bar the download fills; starting Python fills the rest.
const DOWNLOAD_SHARE = 0.85;

const { config, progress, fail, ready, begun } = window.halfsaidLoader;
const { build, runtime } = config;
let snapshotState = "none";

async function startPython() {
  const files = download(runtime, (fraction) => progress(fraction * DOWNLOAD_SHARE), begun);
  const snapshot = await readSnapshot(build);
  if (snapshot) snapshotState = snapshot.byteLength ? "used" : "rejected";
  return snapshotState === "used"
    ? restorePython(runtime, files, snapshot)
    : loadPython(runtime, files);
}

async function preparePage() {
  await import("./page.js");
  const early = window.halfsaidEarly;
  // Without its catalogue the game is in English, which beats no game.
  early.catalogueBytes = await Promise.resolve(early.catalogue).catch(() => null);
}

try {
  const python = Promise.all([startPython(), preparePage()]).then(([pyodide]) => pyodide);
  await runPyScript(runtime, python, ready);
  if (snapshotState === "none") {
    // By then its files are on the device, and the background download is out of the way.
    const make = () => makeSnapshotInWorker(build, runtime);
    addEventListener("halfsaid:offline-ready", make, { once: true });
  }
} catch (error) {
  console.error(error);
  if (snapshotState !== "used") fail(error);
  else rejectSnapshot(build).then(() => location.reload(), fail);
}
// Also after a failure, so that a broken build can be replaced.
keepOffline();
