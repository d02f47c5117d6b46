// Installs the service worker, has it keep groups of files for browser/hosted.py, and moves to a
// new build when that would disturb nobody.

const ASK_AGAIN_MS = 20_000;
const DOWNLOADS_AT_ONCE = 4;
const LOOK_EVERY_MS = 2_000;
const CHECK_HOST_EVERY_MS = 15 * 60_000;
// Taps may have made choices that a reload would lose, so the table must be quiet this long.
const QUIET_MS = 2 * 60_000;

const root = document.documentElement;
const typedIn = new Set();
let lastTouched = -Infinity;

for (const type of ["pointerdown", "keydown", "input"]) {
  addEventListener(type, noteActivity, { capture: true, passive: true });
}

function noteActivity({ type, target }) {
  lastTouched = Date.now();
  if (type === "input" && target.matches("textarea, input:not([type=radio], [type=checkbox])")) {
    typedIn.add(target);
  }
  for (const field of typedIn) if (!field.isConnected) typedIn.delete(field);
}

function isIdle() {
  return (
    !root.hasAttribute("data-playing") &&
    Date.now() - lastTouched > QUIET_MS &&
    ![...typedIn].some((field) => field.isConnected && field.value)
  );
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    // Blocked along with the site's storage.
  }
}

const { config, ready } = window.halfsaidLoader;
const workers = serviceWorkers();
let registration;
let isOutdated = false;

// Resolves with the answer, or with nothing if the worker is discarded first.
function ask(worker, question, onProgress) {
  return new Promise((resolve) => {
    const asking = new AbortController();
    const { signal } = asking;

    function send() {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", hear, { signal });
      port1.start();
      worker.postMessage(question, [port2]);
    }

    function hear({ data }) {
      if (data?.total === undefined) finish(data);
      else onProgress?.(data.done, data.total);
    }

    function finish(answer) {
      clearInterval(timer);
      asking.abort();
      resolve(answer);
    }

    // Browsers stop a worker that is busy for minutes. A new question starts it where it left off.
    const timer = setInterval(send, ASK_AGAIN_MS);
    const finishIfDiscarded = () => worker.state === "redundant" && finish();
    worker.addEventListener("statechange", finishIfDiscarded, { signal });
    send();
  });
}

async function register() {
  // No network or no room. What is installed still works, and the next check tries again.
  registration = await workers.register("sw.js").catch(() => registration);
}

// The worker that serves this page, or soon will.
async function ownWorker() {
  if (!workers || workers.controller) return workers?.controller;
  const newest = () => registration?.active ?? registration?.waiting ?? registration?.installing;
  await ready;
  if (!newest()) await register();
  return newest();
}

// Resolves with "kept", "cut" or "full".
async function keep(group, onProgress) {
  const worker = await ownWorker();
  if (!worker) return fetchGroup(group, onProgress).catch(() => "cut");
  const outcome = await ask(worker, ["keep", group], onProgress);
  // An update that was fetched earlier must not take over without it.
  const update = registration?.waiting ?? registration?.installing;
  if (outcome === "kept" && update && update !== worker) ask(update, ["keep", group]);
  return outcome ?? "cut";
}

async function keptGroups() {
  const worker = await ownWorker();
  return (worker && (await ask(worker, "kept"))) ?? [];
}

// Without a worker, only the browser's own cache can hold the files.
async function fetchGroup(group, onProgress) {
  async function get(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    return response;
  }

  const queue = Object.entries(await (await get(config.groups[group])).json());
  const total = queue.reduce((sum, [, [, size]]) => sum + size, 0);
  let done = 0;
  onProgress(done, total);

  async function work() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const [path, [, size]] = file;
      await (await get(path)).blob();
      done += size;
      onProgress(done, total);
    }
  }

  const results = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  return results.every(({ status }) => status === "fulfilled") ? "kept" : "cut";
}

window.halfsaidOffline = { keep, keptGroups };

function announce(isReady) {
  if (isReady === root.hasAttribute("data-offline")) return;
  root.toggleAttribute("data-offline", isReady);
  dispatchEvent(new Event(isReady ? "halfsaid:offline-ready" : "halfsaid:offline-pending"));
}

async function announceIfComplete() {
  const { active } = await workers.ready;
  const { lang } = root;
  // A phone that only holds a hand has no use for what the computers know.
  const computers = root.hasAttribute("data-pocket") ? "" : `language:${lang}`;
  const isComplete = await ask(active, ["complete", computers]);
  if (lang === root.lang) announce(isComplete === true);
}

function followLanguage([{ oldValue }]) {
  if (oldValue === root.lang) return;
  announce(false);
  announceIfComplete();
}

async function reloadIfOutdated() {
  const build = await ask(workers.controller, "build");
  isOutdated = build !== undefined && build !== config.build;
  look();
}

function look() {
  if (!isIdle()) return;
  if (isOutdated) location.reload();
  else registration?.waiting?.postMessage("take-over");
}

async function refresh() {
  announceIfComplete();
  await register();
  await registration?.update().catch(() => {});
}

export function keepOffline() {
  if (!workers) return;
  workers.onmessage = ({ data, ports }) => data === "idle" && ports[0].postMessage(isIdle());
  workers.oncontrollerchange = reloadIfOutdated;
  const needs = { attributeFilter: ["lang", "data-pocket"], attributeOldValue: true };
  new MutationObserver(followLanguage).observe(root, needs);
  setInterval(look, LOOK_EVERY_MS);
  setInterval(refresh, CHECK_HOST_EVERY_MS);
  addEventListener("online", refresh);
  refresh();
}
