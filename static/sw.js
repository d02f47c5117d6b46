// The service worker. The build puts RELEASE above this: see site/offline.py.
//
// A file is kept under its path and the hash of its content, and a worker serves only the hashes
// of its own release. So builds cannot mix, and a file that did not change is not fetched again.
// The core is always kept. A group, such as a deck, has a list of its own and is kept on request.

const SCOPE = registration.scope;
// Other sites, and other copies of this one, may share the origin.
const CACHE = `halfsaid:files:${SCOPE}`;
// Names the groups that have been whole, for later builds to keep too.
const CHOSEN = `halfsaid:groups:${SCOPE}`;
const PAGE = "index.html";
const DOWNLOADS_AT_ONCE = 4;
const ANSWER_WITHIN_MS = 3000;

const named = (path) => ({ path, hash: RELEASE.hashes[path], size: 0 });
const keyOf = ({ path, hash }) => new URL(`${path}?${hash}`, SCOPE).href;
const pathOf = (url) => decodeURIComponent(url.slice(SCOPE.length).split(/[?#]/)[0]) || PAGE;
const markOf = (group) => new URL(`group?${group}`, SCOPE).href;
const isGroup = (group) => Object.hasOwn(RELEASE.groups, group);
const deckOf = (path) => `deck:${path.match(/^cards\/([^/]+)\//)?.[1] ?? ""}`;

const CORE = Object.keys(RELEASE.hashes)
  .filter((path) => !RELEASE.onDemand.includes(path))
  .map(named);
const lists = new Map();
const downloads = new Map();

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => event.waitUntil(clients.claim().then(dropOtherBuilds)));

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = pathOf(url);
  if (Object.hasOwn(RELEASE.hashes, path)) event.respondWith(serve(named(path), event));
  else if (isGroup(deckOf(path))) event.respondWith(serveFromDeck(path, event));
});

// A question is a word, or a word and a group. Pages of earlier builds ask too.
addEventListener("message", (event) => {
  const [question, group] = [event.data].flat();
  const reply = (answer) => event.ports[0]?.postMessage(answer);
  const answer = {
    build: async () => RELEASE.build,
    keep: () => outcome(keepGroup(group, (done, total) => reply({ done, total }))),
    kept: () => wholeGroups().catch(() => []),
    complete: () => complete(group),
    "take-over": takeOverIfAllIdle,
  }[question];
  event.waitUntil(answer?.().then(reply));
});

const isFull = (error) => error?.name === "QuotaExceededError";

function outcome(download) {
  return download.then(
    () => "kept",
    (error) => (isFull(error) ? "full" : "cut"),
  );
}

const readKept = (file) => caches.match(keyOf(file), { cacheName: CACHE }).catch(() => null);

async function keptKeys(name = CACHE) {
  return new Set((await (await caches.open(name)).keys()).map((request) => request.url));
}

async function serve(file, event) {
  const kept = await readKept(file);
  if (kept) return kept;
  // With this release's page gone from the cache, the host's is the only way to a working game.
  if (file.path === PAGE) return fetch(event.request);
  const response = await fetchChecked(file);
  const copy = response.clone();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.put(keyOf(file), copy)));
  return response;
}

async function serveFromDeck(path, event) {
  const file = (await filesOf(deckOf(path))).find((each) => each.path === path);
  return file ? serve(file, event) : fetch(event.request);
}

const listOf = (group) => named(RELEASE.groups[group]);

// A group's files, with its list among them.
async function filesOf(group) {
  if (!lists.has(group)) {
    const list = listOf(group);
    const response = (await readKept(list)) ?? (await fetchChecked(list));
    const entries = Object.entries(await response.json());
    lists.set(group, [list, ...entries.map(([path, [hash, size]]) => ({ path, hash, size }))]);
  }
  return lists.get(group);
}

async function chosenGroups() {
  const marks = await keptKeys(CHOSEN);
  return Object.keys(RELEASE.groups).filter((group) => marks.has(markOf(group)));
}

async function choose(group) {
  const marks = await caches.open(CHOSEN);
  // Writing it again would fail on a full disk, where the group is still whole.
  if (!(await marks.match(markOf(group)))) await marks.put(markOf(group), new Response());
}

// Builds from before there were groups kept every deck, and English computers once they had played.
async function adoptUngrouped() {
  if (await caches.has(CHOSEN)) return;
  await caches.open(CHOSEN);
  for (const path of [...(await keptKeys())].map(pathOf)) {
    if (path.endsWith("/deck.json")) await choose(deckOf(path));
    if (path.startsWith("assets/words-")) await choose("language:en");
  }
}

async function wholeGroups() {
  const kept = await keptKeys();
  const isKept = (file) => kept.has(keyOf(file));
  const whole = [];
  for (const group of await chosenGroups()) {
    if (isKept(listOf(group)) && (await filesOf(group)).every(isKept)) whole.push(group);
  }
  return whole;
}

async function install() {
  await adoptUngrouped();
  const before = await keptKeys();
  try {
    await keepFiles(CORE);
    for (const group of [RELEASE.firstGroup, ...(await chosenGroups())]) await keepGroup(group);
  } catch (error) {
    // Part of a build is of no use, and there is no room for the rest.
    if (isFull(error)) await drop([...(await keptKeys())].filter((key) => !before.has(key)));
    throw error;
  }
}

async function drop(keys) {
  const cache = await caches.open(CACHE);
  await Promise.all(keys.map((key) => cache.delete(key)));
}

// Whether a first game can be played offline, with the computers of this language's group.
async function complete(language) {
  const needed = [RELEASE.firstGroup, language].filter(isGroup);
  try {
    await keepFiles(CORE);
    for (const group of needed) await keepGroup(group);
    return true;
  } catch {
    return false;
  }
}

// Those who ask for a group at the same time share one download.
function keepGroup(group, onProgress) {
  if (!downloads.has(group)) {
    const listeners = [];
    const report = (done, total) => {
      for (const listener of listeners) listener?.(done, total);
    };
    const finished = filesOf(group)
      .then((files) => keepFiles(files, report))
      .then(() => choose(group))
      .finally(() => downloads.delete(group));
    downloads.set(group, { listeners, finished });
  }
  const { listeners, finished } = downloads.get(group);
  listeners.push(onProgress);
  return finished;
}

async function keepFiles(files, onProgress) {
  const cache = await caches.open(CACHE);
  const kept = await keptKeys();
  const missing = files.filter((file) => !kept.has(keyOf(file)));
  const sizeOf = (some) => some.reduce((sum, { size }) => sum + size, 0);
  const queue = [...missing];
  const total = sizeOf(files);
  let done = total - sizeOf(missing);
  onProgress?.(done, total);

  async function work() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await cache.put(keyOf(file), await fetchChecked(file));
      done += file.size;
      onProgress?.(done, total);
    }
  }

  const results = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  const failures = results
    .filter(({ status }) => status === "rejected")
    .map(({ reason }) => reason);
  if (!failures.length) return;
  // After a broken connection the next try carries on from here. With no room, games need it more.
  const full = failures.find(isFull);
  if (full) await drop(missing.map(keyOf));
  throw full ?? failures[0];
}

// Tries the browser's own cache first, which holds all that the page has loaded.
async function fetchChecked(file) {
  for (const cache of ["force-cache", "reload"]) {
    // Some hosts redirect index.html, and a page may not be served from a redirect.
    const response = await fetch(new URL(file.path === PAGE ? "./" : file.path, SCOPE), { cache });
    if (response.ok && (await belongsToRelease(file, response.clone()))) return response;
  }
  throw new Error(`The host does not have this build's ${file.path}`);
}

async function belongsToRelease({ path, hash }, response) {
  // Hosts may add to a page, so it is known by the build that it names.
  if (path === PAGE) return (await response.text()).includes(RELEASE.build);
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  const hex = Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(hash);
}

async function dropOtherBuilds() {
  // A newer build is on its way in, and will tidy up when its turn comes.
  if (registration.installing || registration.waiting) return;
  const kept = await keptKeys();
  const begun = Object.keys(RELEASE.groups).filter((group) => kept.has(keyOf(listOf(group))));
  const grouped = (await Promise.all(begun.map(filesOf))).flat();
  for (const file of [...Object.keys(RELEASE.hashes).map(named), ...grouped]) {
    kept.delete(keyOf(file));
  }
  await drop([...kept]);
}

async function takeOverIfAllIdle() {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const games = windows.filter(({ url }) => url.startsWith(SCOPE) && pathOf(url) === PAGE);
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
