// Runs first on every start, and keeps the page's errors across reloads.
(() => {
  const note = (error) => {
    const noted = JSON.parse(sessionStorage.errors ?? "[]");
    sessionStorage.errors = JSON.stringify([...noted, String(error)]);
  };
  // Captured, so that a file which fails to load counts too.
  addEventListener("error", (e) => note(e.message ?? e.target.outerHTML), true);
  addEventListener("unhandledrejection", (e) => note(e.reason));
  addEventListener("securitypolicyviolation", (e) =>
    note(`${e.violatedDirective} ${e.blockedURI}`),
  );
  const log = console.error;
  console.error = (...parts) => {
    note(parts.join(" "));
    log(...parts);
  };
})();

// A driven WebKit empties a cache that nobody holds open, as when the snapshot's worker ends.
window.heldCache = caches.open(`halfsaid:snapshot:${new URL(".", location)}`);
