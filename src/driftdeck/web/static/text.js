// The text view: the table in words, and moves by typing. This browser remembers whether it is on.

import { isShortcut, on } from "./common.js";
import { send } from "./connection.js";
import { say } from "./screen.js";
import { inBrowser } from "./storage.js";

const KEY = "driftdeck.text";
const MOST_LISTED = 60;

const view = document.getElementById("text-view");
const input = view.querySelector("input");
const matching = document.getElementById("matching");
const list = document.getElementById("move-list");
let wanted = inBrowser.get(KEY) === "on";
let asking = false;
let moves = [];
let listed = ""; // the moves as JSON, to tell when they change
let play = () => {};

export function onTyped(handler) {
  play = handler;
}

/** Call it after each frame. A new socket does not know of the text view until it is told. */
export function followText(frame) {
  if (frame.as_text !== wanted && (!asking || frame.log.afresh)) ask();
  const latest = JSON.stringify([frame.decision, frame.offer?.moves]);
  if (latest === listed) return;
  listed = latest;
  moves = (frame.offer?.moves ?? []).map((move, index) => ({ ...move, number: index + 1 }));
  showMatches();
}

function ask() {
  asking = true;
  send({ type: "text", on: wanted }, (frame) => {
    asking = false;
    if (frame.as_text !== wanted) ask();
  });
}

function showView() {
  view.hidden = !wanted;
  document.body.classList.toggle("as-text", wanted);
  for (const button of document.querySelectorAll(".skip[data-text-view]")) button.setAttribute("aria-pressed", wanted);
}

function toggle() {
  inBrowser.set(KEY, (wanted = !wanted) ? "on" : "off");
  showView();
  ask();
  if (wanted) setTimeout(() => input.focus()); // after the menu, which gives the focus back as it closes
}

const wordsOf = (text) => text.toLowerCase().split(/[\s,.:;()]+/).filter(Boolean);

/** A move's number, notation or label names it alone. Otherwise the typed words must be among its words or, failing that, begin them. */
function matches() {
  const typed = wordsOf(input.value);
  const same = (text) => wordsOf(text).join(" ") === typed.join(" ");
  const exact = ["number", "move", "label"].map((key) => moves.filter((each) => same(String(each[key])))).find((found) => found.length);
  const having = (fits) => moves.filter(({ move, label }) => typed.every((part) => wordsOf(`${move} ${label}`).some((word) => fits(part, word))));
  const whole = having((part, word) => word === part);
  return exact ?? (whole.length ? whole : having((part, word) => (/^\d+$/.test(part) ? word === part : word.startsWith(part))));
}

function showMatches() {
  const found = matches();
  const focused = list.contains(document.activeElement);
  list.replaceChildren(...found.slice(0, MOST_LISTED).map(rowOf));
  if (focused) input.focus();
  matching.textContent = summary(found);
}

function summary(found) {
  if (!moves.length) return "You have no move to make now.";
  if (found.length === 1) return `${input.value.trim() ? "Enter plays" : "Your one move is number 1"}: ${found[0].label}`;
  if (!found.length) return "No legal move has those words.";
  return `${found.length} moves${found.length > MOST_LISTED ? `. The first ${MOST_LISTED} are listed: type to narrow them` : ""}.`;
}

function rowOf({ number, move, label }) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: `${number}. ${label}` });
  button.dataset.typed = move;
  const row = document.createElement("li");
  row.append(button);
  return row;
}

function playAndClear(move) {
  play(move);
  input.value = "";
  showMatches();
}

on("input", "#typing", showMatches);
on("submit", "#typing", (_, event) => {
  event.preventDefault();
  const [typed, found] = [input.value.trim(), matches()];
  if (typed && found.length === 1) playAndClear(found[0].move);
  else if (typed && moves.length && !found.length) play(typed); // the server says which rule refuses it
  else say([summary(found), ...found.slice(0, 8).map(({ number, label }) => `${number}: ${label}`)].join(" "));
});
on("click", "[data-typed]", (button) => playAndClear(button.dataset.typed));
on("click", "[data-text-view]", toggle);
addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() !== "t" || !isShortcut(event)) return;
  event.preventDefault();
  toggle();
});
showView();
