// Turns clicks on the table into moves. The server gives each legal move a path of things to pick; this lights the
// next picks, and plays the move once its path is complete.

import { on } from "./common.js";
import { focusNext } from "./keyboard.js";
import { byPick } from "./marks.js";
import { say } from "./screen.js";
import { followSheets } from "./shell/sheets.js";
import { revealAny } from "./sight.js";

const choice = document.getElementById("choice");
const confirmButton = document.getElementById("confirm");

let offer = null;
let picked = []; // the chosen elements, in order
let play = () => {};

const ids = (elements) => elements.map((element) => element.dataset.pick);
const pathsFrom = (start) => offer?.paths.filter((path) => start.every((id, step) => path.picks[step] === id)) ?? [];
const nextPicks = (start) => new Set(pathsFrom(start).map((path) => path.picks[start.length]));

export function onMove(handler) {
  play = handler;
}

/** Takes what the server now offers. A choice in progress is kept while its pieces stay on the page. */
export function setOffer(newOffer, sameDecision) {
  offer = newOffer;
  const keep = sameDecision && offer && picked.every((element) => element.isConnected);
  choose(keep ? picked : []);
}

export function hint() {
  return offer?.hints[ids(picked).join(" ")] ?? "";
}

function choose(elements) {
  picked = elements;
  const next = nextPicks(ids(picked));
  const starts = nextPicks([]);
  for (const element of document.querySelectorAll("[data-pick]")) {
    element.classList.toggle("lit", next.has(element.dataset.pick));
    element.classList.toggle("playable", starts.has(element.dataset.pick));
    element.classList.toggle("picked", picked.includes(element));
    if (element instanceof SVGElement) continue; // the hexes of a map are too many to tab through
    element.tabIndex = picked.length && !element.matches(".lit, .picked") ? -1 : 0;
  }
  for (const zone of document.querySelectorAll("[data-zone]")) zone.classList.toggle("lit", next.has(zone.dataset.zone));
  document.body.classList.toggle("deciding", offer !== null);

  const paths = pathsFrom(ids(picked));
  choice.hidden = picked.length === 0;
  confirmButton.hidden = paths.length !== 1;
  confirmButton.textContent = paths[0]?.label ?? "";
  if (!offer?.panel) followSheets();
}

/** Where the keyboard should wait: on what was just put back, or on the only pick that would finish the move. */
function likelyNext(putBack) {
  if (!picked.length) return putBack ? ids([putBack]) : [];
  const finishing = pathsFrom(ids(picked)).filter((path) => path.picks.length === picked.length + 1);
  return finishing.length === 1 ? finishing[0].picks.slice(-1) : [];
}

function advance(elements) {
  const complete = pathsFrom(ids(elements)).find((path) => path.picks.length === elements.length);
  const putBack = picked.find((element) => !elements.includes(element));
  choose(complete ? [] : elements);
  if (complete) return play(complete.move);
  say(hint());
  if (document.activeElement.matches(":focus-visible")) focusNext(likelyNext(putBack).map(byPick));
  else if (picked.length) revealAny(".board .lit[data-pick]");
}

function pick(element) {
  const id = element.dataset.pick;
  const refusal = (start) => offer?.refusals[[...start, id].join(" ")];
  if (picked.includes(element)) advance(picked.slice(0, picked.indexOf(element)));
  else if (nextPicks(ids(picked)).has(id)) advance([...picked, element]);
  else if (picked.length && refusal(ids(picked))) say(refusal(ids(picked)), true);
  else if (nextPicks([]).has(id)) advance([element]);
  else if (refusal([])) {
    choose([]);
    say(refusal([]), true);
  } else say(`${element.getAttribute("aria-label")} ${picked.length ? hint() : ""}`);
}

on("click", "[data-pick], [data-zone]", (element) => {
  if (offer?.panel) return; // the server follows the selection: see controls.js
  // A lit zone, such as a whole mat, stands for the one pick inside it that has its name.
  const zone = element.closest("[data-zone].lit");
  const named = zone?.querySelector(`[data-pick="${zone.dataset.zone}"]`);
  if (named && picked.length && !element.matches("[data-pick].lit")) pick(named);
  else if (element.dataset.pick) pick(element);
  else if (named) choose([named]); // a stray tap is never a whole move: this waits for the button that names it
});

on("click", "#confirm", () => {
  const [path] = pathsFrom(ids(picked));
  choose([]);
  play(path.move);
});
on("click", "#cancel", () => advance([]));
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && picked.length) advance([]);
});
