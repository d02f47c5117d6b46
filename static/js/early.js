// The page before Python is up: it picks the language, and keeps whatever is typed or tapped for
// table/early.py to apply over what Python decides. It holds no rule of the game or the set-up.
(() => {
  "use strict";

  // The key code of an Enter that accepts a word in an input method.
  const COMPOSING = 229;

  const config = JSON.parse(document.getElementById("config").textContent);
  const root = document.documentElement;
  const app = document.getElementById("app");
  const link = new URLSearchParams(location.search);
  const listening = new AbortController();

  function stored(where, key) {
    try {
      return JSON.parse(window[where].getItem(`halfsaid:${key}`));
    } catch {
      return null;
    }
  }

  const language = [link.get("lang"), stored("localStorage", "settings")?.language]
    .concat(navigator.languages)
    .map((tag) => String(tag).trim().toLowerCase().split("-")[0])
    .find((code) => code === "en" || Object.keys(config.languages).includes(code));

  // What Python last said it would open on: see table/features/welcome.py.
  const welcome = stored("sessionStorage", "welcome") ?? stored("localStorage", "welcome") ?? {};
  // Only Python knows what a link will make of that.
  const isPlainVisit = [...link.keys()].every((name) => name === "lang");

  const people = [];
  let isEdited = false;
  const entries = [];
  let lastTap = null;

  // The build draws a row for every seat, each with another hare.
  const blankRows = () => [...document.getElementById("rows").content.children];
  const hareIn = (row) => row.querySelector("[data-hare]");
  const nameFields = () => [...app.querySelectorAll("[name=player]")];

  function addPerson({ name = "", hare: wanted, spare = false } = {}) {
    const free = blankRows()
      .map((row) => hareIn(row).dataset.hare)
      .filter((hare) => !people.some((person) => person.hare === hare));
    const hare = free.includes(wanted) ? wanted : free[0];
    if (hare) people.push({ name: String(name), hare, spare });
  }

  function expectedPeople() {
    const listed = link.get("players")?.replace(/[,\s]+$/, "");
    if (listed) return listed.split(",").map((name) => ({ name: name.trim() }));
    if (isPlainVisit && Array.isArray(welcome.people) && welcome.people.length) {
      return welcome.people;
    }
    return nameFields().map(() => ({ spare: true }));
  }

  function drawRows() {
    const blanks = blankRows();
    const rows = people.map(({ name, hare }, seat) => {
      const row = blanks[seat].cloneNode(true);
      const picture = blanks.map(hareIn).find((each) => each.dataset.hare === hare);
      hareIn(row).replaceWith(picture.cloneNode(true));
      row.querySelector("[name=player]").setAttribute("value", name);
      return row;
    });
    document.getElementById("players").replaceChildren(...rows);
  }

  function noteName(seat, name) {
    if (!people[seat]) addPerson();
    Object.assign(people[seat] ?? people.at(-1), { name, spare: false });
    isEdited = true;
  }

  function onInput({ target: field }) {
    if (field.name === "player") return noteName(nameFields().indexOf(field), field.value);
    const text = field.type === "checkbox" ? (field.checked ? "on" : "off") : field.value;
    entries.push([field.name, field.dataset.value || "", text]);
  }

  // These show at once, since the next name may depend on them.
  const ROW_ACTIONS = {
    "add-player": () => addPerson(),
    "remove-player": (seat) => people.splice(seat, 1),
  };

  function onClick(event) {
    const control = event.target.closest("[data-action]");
    if (!control) return;
    const { action, value = "" } = control.dataset;
    if (Object.hasOwn(ROW_ACTIONS, action)) {
      ROW_ACTIONS[action](Number(value));
      isEdited = true;
      drawRows();
      if (action === "add-player") nameFields().at(-1).focus();
    } else {
      // Only the last such tap counts, so that an impatient finger does not do a thing twice.
      for (const busy of app.querySelectorAll("[aria-busy]")) busy.removeAttribute("aria-busy");
      control.setAttribute("aria-busy", "true");
      lastTap = [action, value];
    }
  }

  function onKey(event) {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING) return;
    if (event.target.name !== "player") return;
    event.preventDefault();
    const fields = nameFields();
    (fields[fields.indexOf(event.target) + 1] ?? app.querySelector("[data-primary]")).focus();
  }

  function showResuming() {
    const main = app.querySelector("main");
    const header = document.createElement("header");
    const line = document.createElement("p");
    line.textContent = early.messages.resuming;
    header.append(main.querySelector("h1"), line);
    main.replaceChildren(header);
    main.className = "meadow";
    main.dataset.screen = "opening";
  }

  function isChanged(field) {
    if (field.type === "checkbox") return field.checked !== field.defaultChecked;
    if (field.type === "radio") return field.checked && !field.defaultChecked;
    return field.value !== field.defaultValue;
  }

  function showForm() {
    for (const person of expectedPeople()) addPerson({ ...person });
    const preset = isPlainVisit ? welcome.preset : link.get("rules");
    // On a slow line the form is up before this script is, and may have been filled in already.
    for (const field of app.querySelectorAll("input")) {
      if (isChanged(field)) onInput({ target: field });
    }
    for (const radio of app.querySelectorAll("[name=rules]")) {
      if (radio.value === preset && !entries.some(([name]) => name === "rules"))
        radio.checked = true;
    }
    const focused = document.activeElement.id;
    drawRows();
    if (focused) document.getElementById(focused)?.focus();
    const options = { signal: listening.signal };
    app.addEventListener("input", onInput, options);
    app.addEventListener("click", onClick, options);
    app.addEventListener("keydown", onKey, options);
    app.addEventListener("submit", (event) => event.preventDefault(), options);
  }

  function begin() {
    root.removeAttribute("data-translating");
    if (listening.signal.aborted) return;
    if (welcome.resuming || location.hash.startsWith("#hand")) showResuming();
    else showForm();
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
      return JSON.stringify({ people: isEdited ? people : null, entries, tap: lastTap });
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
