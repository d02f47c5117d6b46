// Puts the HTML that Python draws into the page. Done here because a call across the bridge for
// each element would cost more than the drawing.
import { watchGestures } from "./gestures.js";
import { Idiomorph } from "./idiomorph.js";

const PICTURES_KEPT = 120;
const LONGEST_WAIT_MS = 4000;

const app = document.getElementById("app");
const notices = document.getElementById("notices");
const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.setAttribute("aria-labelledby", "dialog-title");
watchGestures(dialog);

const pictures = new Map();
let waiting = null;
let left = null;
let arrived = Promise.resolve();

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

function morph(container, html) {
  Idiomorph.morph(container, html, { morphStyle: "innerHTML" });
  fitClue();
}

// The clue's field grows with its text. Where the browser can, the styles see to that.
function fitClue() {
  const field = !CSS.supports("field-sizing", "content") && document.getElementById("clue");
  if (!field) return;
  field.rows = 1;
  field.rows = Math.round(field.scrollHeight / parseFloat(getComputedStyle(field).lineHeight));
}
document.addEventListener("input", fitClue);

function decode(url) {
  let picture = pictures.get(url);
  pictures.delete(url);
  if (!picture) {
    const image = Object.assign(new Image(), { src: url });
    picture = { image, isReady: false };
    picture.settled = image.decode().then(
      () => (picture.isReady = true),
      () => pictures.delete(url),
    );
  }
  pictures.set(url, picture);
  if (pictures.size > PICTURES_KEPT) pictures.delete(pictures.keys().next().value);
  return picture;
}

function swap(content) {
  app.replaceChildren(content);
  app.inert = false;
  fitClue();
  scrollTo(0, 0);
  if (!dialog.open) app.querySelector("h1")?.focus({ preventScroll: true });
}

// A new screen. It waits for its cards to be decoded, so that none pops in.
function arrive(html) {
  const content = parse(html);
  const cards = [...content.querySelectorAll(".card img:not([loading])")];
  const late = cards.map((card) => decode(card.getAttribute("src"))).filter((p) => !p.isReady);
  const mine = late.length ? { html } : null;
  waiting = mine;
  if (!mine) return swap(content);
  // The old screen may hold a secret, and its controls belong to a moment that has passed.
  app.inert = true;
  app.querySelector("[data-seat] .table")?.replaceChildren();
  app.querySelector("[data-primary]")?.toggleAttribute("disabled", true);
  const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  arrived = Promise.race([Promise.all(late.map((p) => p.settled)), patience]).then(() => {
    if (waiting !== mine) return;
    waiting = null;
    swap(parse(mine.html));
  });
}

// The same screen again. Focus, typed text and running animations stay.
function update(html) {
  if (waiting) waiting.html = html;
  else morph(app, html);
}

function showDialog(html, isNew) {
  if (!html) {
    dialog.close();
    dialog.replaceChildren();
    left = null;
  } else if (isNew) {
    openDialog(html);
  } else {
    morph(dialog, html);
  }
  dialog
    .querySelector(".strip [aria-current]")
    ?.scrollIntoView({ inline: "center", block: "nearest" });
  for (const arrow of dialog.querySelectorAll("[data-ahead]")) decode(arrow.dataset.ahead);
}

// A sheet that comes back from under the viewer is where it was left.
function openDialog(html) {
  const sheet = () => [dialog.querySelector("h2")?.textContent, dialog.querySelector(".body")];
  const [oldTitle, oldBody] = sheet();
  const leaving = oldBody && { title: oldTitle, top: oldBody.scrollTop };
  dialog.replaceChildren(parse(html));
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("h2").focus();
  fitClue();
  const [title, body] = sheet();
  if (body && left?.title === title) body.scrollTop = left.top;
  left = leaving;
}

// A few values out of long stored texts, which would be slow to hand to Python whole.
function pickStored(area, request) {
  const [keys, paths] = JSON.parse(request);
  const at = (data, path) => path.split(".").reduce((part, name) => part?.[name], data);
  const picked = keys.map((key) => {
    const text = window[area].getItem(key);
    try {
      const data = JSON.parse(text);
      return text === null ? null : paths.map((path) => at(data, path));
    } catch {
      return [];
    }
  });
  return JSON.stringify(picked);
}

window.halfsaidPage = {
  arrive,
  update,
  showDialog,
  showNotices: (html) => morph(notices, html),
  decodeAhead: (urls) => urls.split("\n").forEach(decode),
  pickStored,
  markReady: () => arrived.then(() => document.documentElement.toggleAttribute("data-ready", true)),
};
