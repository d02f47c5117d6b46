// Shows progress and failure, and starts boot.js if this browser can run it.
// Written in ES5, so that a browser too old for the rest can still say so.
(function () {
  "use strict";

  var STALLED_AFTER_MS = 45000;
  var FROM_FILE =
    "A browser cannot run Halfsaid straight from a file. Put this folder on a web host, " +
    "or run this in it: python3 -m http.server";

  var root = document.documentElement;
  var config = JSON.parse(document.getElementById("config").textContent);
  var boot = document.getElementById("boot");
  var bar = boot.querySelector("progress");
  var hasFailed = false;
  var stallTimer;

  function message(key) {
    var early = window.halfsaidEarly;
    return ((early && early.messages) || config.messages)[key];
  }

  function showPanel(text, detail) {
    boot.setAttribute("data-state", "failed");
    boot.querySelector("p").textContent = text;
    boot.querySelector("small").textContent = detail || "";
    boot.querySelector("a").textContent = message("retry");
  }

  function progress(fraction) {
    if (hasFailed) return;
    boot.setAttribute("data-state", "loading");
    bar.setAttribute("aria-label", message("loading"));
    bar.value = fraction;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(function () {
      showPanel(message("failed"));
    }, STALLED_AFTER_MS);
  }

  function fail(error) {
    if (hasFailed) return;
    hasFailed = true;
    clearTimeout(stallTimer);
    // The last line of a Python traceback names the exception.
    var cause = error
      ? String(error.message || error)
          .trim()
          .split("\n")
          .pop()
      : "";
    showPanel(message("failed"), cause);
  }

  // Together these stand for Chrome 110, Firefox 121 and Safari 16.4.
  function isRecentEnough() {
    return (
      "Tag" in WebAssembly &&
      "toSorted" in Array.prototype &&
      "DecompressionStream" in window &&
      CSS.supports("selector(:has(a))")
    );
  }

  if (location.protocol === "file:") return showPanel(FROM_FILE);
  if (typeof WebAssembly !== "object") return showPanel(message("no_wasm"));
  if (!isRecentEnough()) return showPanel(message("old_browser"));

  var ready = new Promise(function (resolve) {
    new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] });
  });
  ready.then(function () {
    clearTimeout(stallTimer);
    boot.remove();
  });
  // The large files take longest, so they do not wait for the modules that use them.
  var begun = {};
  Object.values(config.runtime.downloads).forEach(function (url) {
    begun[url] = fetch(url);
    begun[url].catch(function () {});
  });
  window.halfsaidLoader = {
    config: config,
    progress: progress,
    fail: fail,
    ready: ready,
    begun: begun,
  };

  progress(0);
  var script = document.createElement("script");
  script.type = "module";
  script.src = new URL("boot.js", document.currentScript.src);
  script.onerror = function () {
    fail();
  };
  document.head.appendChild(script);
})();
