// The service worker. The build puts RELEASE above this: { build, hashes by path, onDemand }.
//
// A file is kept under its path and the hash of its content, and a worker serves only the hashes
// of its own release. So builds cannot mix, and a file that did not change is not fetched again.

const SCOPE = registration.scope;
// Other sites, and other copies of this one, may share the origin.
const CACHE = `halfsaid:files:${SCOPE}`;
const PAGE = "index.html";
const DOWNLOADS_AT_ONCE = 4;
const ANSWER_WITHIN_MS = 3000;

const keyOf = (path) => new URL(`${path}?${RELEASE.hashes[path]}`, SCOPE).href;

addEventListener("install", (event) => event.waitUntil(keepAll()));

addEventListener("activate", (event) => event.waitUntil(clients.claim().then(dropOtherBuilds)));

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = decodeURIComponent(url.slice(SCOPE.length).split(/[?#]/)[0]) || PAGE;
  if (Object.hasOwn(RELEASE.hashes, path)) event.respondWith(serve(path, event));
});

addEventListener("message", (event) => {
  const answer = {
    build: async () => RELEASE.build,
    complete: () =>
      keepAll().then(
        () => true,
        () => false,
      ),
    "take-over": takeOverIfAllIdle,
  }[event.data];
  event.waitUntil(answer?.().then((result) => event.ports[0]?.postMessage(result)));
});

async function serve(path, event) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => null);
  if (kept) return kept;
  // With this release's page gone from the cache, the host's is the only way to a working game.
  if (path === PAGE) return fetch(event.request);
  const response = await fetchChecked(path);
  const copy = response.clone();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.put(keyOf(path), copy)));
  return response;
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(RELEASE.hashes).filter(
    (path) => !kept.has(keyOf(path)) && !RELEASE.onDemand.includes(path),
  );
  const queue = [...missing];

  async function work() {
    for (let path = queue.shift(); path; path = queue.shift())
      await cache.put(keyOf(path), await fetchChecked(path));
  }

  const results = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  const failure = results.find(({ status }) => status === "rejected")?.reason;
  if (!failure) return;
  // After a broken connection the next try carries on from here. With no room, games need it more.
  if (failure.name === "QuotaExceededError") {
    await Promise.all(missing.map((path) => cache.delete(keyOf(path))));
  }
  throw failure;
}

// Tries the browser's own cache first, which holds all that the page has loaded.
async function fetchChecked(path) {
  for (const cache of ["force-cache", "reload"]) {
    // Some hosts redirect index.html, and a page may not be served from a redirect.
    const response = await fetch(new URL(path === PAGE ? "./" : path, SCOPE), { cache });
    if (response.ok && (await belongsToRelease(path, response.clone()))) return response;
  }
  throw new Error(`The host does not have this build's ${path}`);
}

async function belongsToRelease(path, response) {
  // Hosts may add to a page, so it is known by the build that it names.
  if (path === PAGE) return (await response.text()).includes(RELEASE.build);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(RELEASE.hashes[path]);
}

async function dropOtherBuilds() {
  // A newer build is on its way in, and will tidy up when its turn comes.
  if (registration.installing || registration.waiting) return;
  const cache = await caches.open(CACHE);
  const own = new Set(Object.keys(RELEASE.hashes).map(keyOf));
  const others = (await cache.keys()).filter((request) => !own.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

async function takeOverIfAllIdle() {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const games = windows.filter(({ url }) => [SCOPE, SCOPE + PAGE].includes(url.split(/[?#]/)[0]));
  const areAllIdle = (await Promise.all(games.map(isIdle))).every(Boolean);
  if (areAllIdle) skipWaiting();
  return areAllIdle;
}

// A tab that does not answer may be asleep in the middle of a game.
function isIdle(client) {
  const { port1, port2 } = new MessageChannel();
  client.postMessage("idle", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WITHIN_MS, false);
  });
}
