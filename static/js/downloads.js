// Fetches the large files that site/runtime.py names, all at once, and reports how much of them has arrived.
import { siteUrl } from "./site.js";

// `begun` holds the requests that are already under way, by URL.
export function download(runtime, onProgress, begun = {}) {
  let received = 0;

  async function count(response) {
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      received += chunk.value.length;
      onProgress(Math.min(received / runtime.downloadSize, 1));
    }
  }

  async function get(url, request = begun[url] ?? fetch(siteUrl(url))) {
    const response = await request;
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    // Browsers reuse compiled wasm only for the response itself, so a copy is what is counted.
    // A broken connection is reported by whoever reads the original.
    count(response.clone()).catch(() => {});
    return response;
  }

  async function bytes(url, request) {
    return new Uint8Array(await (await get(url, request)).arrayBuffer());
  }

  async function compile(url) {
    const response = await get(url);
    try {
      return await WebAssembly.compileStreaming(response);
    } catch {
      // The host gave the wrong content type, or the browser's cache holds a damaged copy.
      return WebAssembly.compile(await bytes(url, fetch(siteUrl(url), { cache: "no-cache" })));
    }
  }

  const begin = ([name, url]) => [name, name === "wasm" ? compile(url) : bytes(url)];
  return Object.fromEntries(Object.entries(runtime.downloads).map(begin));
}
