// The page before Python is up: it picks the language, fills in the names, and keeps whatever is
// typed or tapped for Python to take over. It holds no rule of the game.
(() => {
  "use strict";

  const config = JSON.parse(document.getElementById("config").textContent);
  const root = document.documentElement;
  const app = document.getElementById("app");
  const link = new URLSearchParams(location.search);
  const listening = new AbortController();

  function stored(key) {
    try {
      return localStorage.getItem(`halfsaid:${key}`);
    } catch (_blocked) {
      return null;
    }
  }

  function storedObject(key) {
    try {
      return JSON.parse(stored(key)) || {};
    } catch (_damaged) {
      return {};
    }
  }

  const settings = storedObject("settings");
  const language = [link.get("lang"), settings.language]
    .concat(navigator.languages)
    .map((tag) => String(tag).trim().toLowerCase().split("-")[0])
    .find((code) => code === "en" || Object.keys(config.languages).includes(code));

  // The people in the form, or null while they are as Python would have them anyway.
  let edited = null;
  let shown = [];
  const entries = [];
  let lastTap = null;

  function firstRows() {
    const isKiosk = settings.kiosk || link.has("kiosk");
    const table = isKiosk ? {} : storedObject("table");
    let people = Array.isArray(table.players) ? table.players.filter((p) => p && !p.computer) : [];
    let fewest = people.length || 3;
    if (link.has("players") || link.has("bots")) {
      const names = (link.get("players") || "").replace(/[,\s]+$/, "");
      people = names ? names.split(",").map((name) => ({ name: name.trim() })) : [];
      fewest = Math.max(1, 3 - (Number(link.get("bots")) || 0));
    }
    const rows = [];
    for (const person of people) addRow(rows, String(person.name), person.hare);
    while (rows.length < fewest) addRow(rows, "");
    const preset = link.get("rules") || (!link.has("players") && table.rules && table.rules.preset);
    for (const radio of app.querySelectorAll("[name=rules]")) {
      if (radio.value === preset) radio.checked = true;
    }
    return rows;
  }

  function patterns() {
    return Array.from(document.getElementById("rows").content.children);
  }

  function hareIn(row) {
    return row.querySelector(".hare");
  }

  function addRow(rows, name, wanted) {
    const free = patterns()
      .map((row) => hareIn(row).dataset.hare)
      .filter((hare) => !rows.some((row) => row.hare === hare));
    if (free.length) rows.push({ name, hare: free.includes(wanted) ? wanted : free[0] });
  }

  function drawRows() {
    const all = patterns();
    const rows = shown.map((person, seat) => {
      const row = all[seat].cloneNode(true);
      const hare = all.map(hareIn).find((svg) => svg.dataset.hare === person.hare);
      hareIn(row).replaceWith(hare.cloneNode(true));
      row.querySelector("input").setAttribute("value", person.name);
      return row;
    });
    document.getElementById("players").replaceChildren(...rows);
  }

  function onInput(event) {
    const field = event.target;
    if (field.name === "player") {
      shown[field.dataset.value].name = field.value;
      edited = shown;
    } else {
      const text = field.type === "checkbox" ? (field.checked ? "on" : "off") : field.value;
      entries.push([field.name, field.dataset.value || "", text]);
    }
  }

  const ROW_ACTIONS = {
    "add-player": () => addRow(shown, ""),
    "remove-player": (seat) => shown.length > 1 && shown.splice(seat, 1),
    "move-up": (seat) => seat && shown.splice(seat - 1, 0, shown.splice(seat, 1)[0]),
  };

  function onClick(event) {
    const control = event.target.closest("[data-action]");
    if (!control) return;
    const action = control.dataset.action;
    if (ROW_ACTIONS[action]) {
      ROW_ACTIONS[action](Number(control.dataset.value));
      edited = shown;
      drawRows();
      if (action === "add-player") document.getElementById(`player-${shown.length - 1}`).focus();
    } else {
      // Only the last such tap counts, so that an impatient finger does not do a thing twice.
      for (const busy of app.querySelectorAll("[aria-busy]")) busy.removeAttribute("aria-busy");
      control.setAttribute("aria-busy", "true");
      lastTap = [action, control.dataset.value || ""];
    }
  }

  function onKey(event) {
    if (
      event.key !== "Enter" ||
      event.isComposing ||
      event.keyCode === 229 ||
      event.target.name !== "player"
    )
      return;
    event.preventDefault();
    const next = document.getElementById(`player-${Number(event.target.dataset.value) + 1}`);
    (next || app.querySelector("[data-primary]")).focus();
  }

  function begin() {
    root.removeAttribute("data-translating");
    if (listening.signal.aborted) return;
    const current = stored("current");
    if (current && stored(`game:${current}`)) {
      const main = app.querySelector("main");
      const header = document.createElement("header");
      const line = document.createElement("p");
      line.textContent = early.messages.resuming;
      header.append(main.querySelector("h1"), line);
      main.replaceChildren(header);
      main.className = "meadow";
      main.dataset.screen = "opening";
      return;
    }
    shown = firstRows();
    // On a slow line the form is up before this script is, and may have been typed in already.
    for (const field of app.querySelectorAll("#players input")) {
      if (field.value && shown[field.dataset.value]) onInput({ target: field });
    }
    const focused = document.activeElement.id;
    drawRows();
    if (focused && document.getElementById(focused)) document.getElementById(focused).focus();
    const options = { signal: listening.signal };
    app.addEventListener("input", onInput, options);
    app.addEventListener("click", onClick, options);
    app.addEventListener("keydown", onKey, options);
  }

  function fetched(url) {
    return fetch(url).then((response) => (response.ok ? response : Promise.reject(response)));
  }

  const early = {
    language: language || "en",
    messages: config.messages,
    catalogue: null,
    takeOver() {
      listening.abort();
      return JSON.stringify({ people: edited, entries, tap: lastTap });
    },
  };
  window.halfsaidEarly = early;

  const translation = config.languages[early.language];
  if (!translation) return begin();
  root.setAttribute("data-translating", "");
  const drawn = fetched(translation.early)
    .then((response) => response.json())
    .then((page) => {
      app.innerHTML = page.markup;
      early.messages = page.messages;
      root.lang = early.language;
    })
    .then(begin, begin);
  early.catalogue = fetched(translation.catalogue)
    .then((response) => response.arrayBuffer())
    .then((bytes) => drawn.then(() => new Uint8Array(bytes)))
    .catch(() => drawn.then(() => null));
})();
