// Moves pieces. Those that stay on the table slide by their `data-piece` ids; others fly between `data-place`s.
// A new piece whose `data-reverse` is the id of one that has just gone is that piece turned over, and is seen to flip.
// A flight's own markup can ask for more: `data-stays` is left a while at its target, and `data-glides` names the pick that
// travels in its stead. With `data-visit`, a map goes to watch it.

import { openerOf } from "./shell/sheets.js";
import { tempo } from "./tempo.js";
import { visit } from "./viewport.js";

const FLIGHT_MS = 500;
const STAGGER_MS = 110;
const SLIDE_MS = 280;
const FLIP_MS = 640;
const GLIDE_MS = 170; // for each step
const VISIT_MS = 600; // after the last step
const STAY_MS = 6600;
const MOST_STAYING = 6;

/** What lies in a closed sheet is where the sheet's button is. What is not drawn at all is nowhere. */
const boxOf = (element) => (element?.getClientRects().length ? element : openerOf(element))?.getBoundingClientRect();

function boxes(attribute) {
  const elements = [...document.querySelectorAll(`.board [${attribute}]`)];
  return new Map(elements.map((element) => [element.getAttribute(attribute), boxOf(element)]).filter(([, box]) => box));
}

/** Where everything is now, unless nothing is to move. */
export function measure() {
  if (!tempo()) return null;
  const elements = new Map([...document.querySelectorAll(".board [data-piece]")].map((each) => [each.dataset.piece, each]));
  return { pieces: boxes("data-piece"), places: boxes("data-place"), elements, top: document.querySelector(".board").getBoundingClientRect().top };
}

export function animate(before, launched) {
  const drawn = launched.map((flight) => ({ ...flight, face: faceOf(flight.html) }));
  for (const { face, target } of drawn) if (face?.matches("[data-stays]")) leave(face, target);
  if (!tempo() || document.hidden) return;
  const glides = drawn.filter(({ face }) => face?.dataset.glides);
  const flights = drawn.filter(({ face }) => !face?.matches("[data-stays], [data-glides]"));
  const watched = glides.filter(({ face }) => face.matches("[data-visit]"));
  if (watched.length) visit(picked(watched.at(-1).face.dataset.glides), (GLIDE_MS * watched.length + VISIT_MS) * tempo());
  const after = measure();
  for (const name of new Set(glides.map(({ face }) => face.dataset.glides))) {
    const steps = glides.filter(({ face }) => face.dataset.glides === name);
    glide(picked(name), [steps[0].source, ...steps.map((step) => step.target)].map(picked));
  }
  flights.forEach((flight, index) => {
    const source = find(flight.source, before.places, after.places);
    const target = find(flight.target, after.places, before.places);
    if (source && target) fly(flight.html, source, target, index * STAGGER_MS * tempo());
  });
  for (const piece of document.querySelectorAll(".board [data-piece]")) {
    const [was, now] = [before, after].map((each) => each.pieces.get(piece.dataset.piece));
    const { reverse } = piece.dataset;
    if (!now) continue;
    if (was) slide(piece, was.left - now.left, ownShift(was.top - now.top, before.top - after.top));
    else if (before.pieces.has(reverse)) flip(before.elements.get(reverse), before.pieces.get(reverse), piece, now);
    else if (flights.length) piece.animate({ opacity: [0, 0, 0, 1] }, FLIGHT_MS * tempo());
  }
}

/** A piece has not moved if the whole board has, under a longer prompt. */
const ownShift = (piece, board) => (Math.abs(piece - board) < 2 ? 0 : piece);

const faceOf = (html) => Object.assign(document.createElement("div"), { innerHTML: html }).firstElementChild;
const picked = (name) => document.querySelector(`.board [data-pick="${CSS.escape(name)}"]`);

function find(names, preferred, other) {
  return names.split(" ").map((name) => preferred.get(name) ?? other.get(name) ?? boxOf(picked(name))).find(Boolean);
}

function leave(face, name) {
  const place = document.querySelector(`.board [data-place="${CSS.escape(name)}"]`);
  place.append(face);
  setTimeout(() => face.remove(), STAY_MS);
  if (place.children.length > MOST_STAYING) place.firstElementChild.remove();
}

/** Takes a piece, which is already at the last of these stops, through them all. */
function glide(piece, stops) {
  if (!piece || stops.includes(null)) return;
  const centres = stops.map((stop) => stop.getBoundingClientRect()).map((box) => [box.left + box.width / 2, box.top + box.height / 2]);
  const [endX, endY] = centres.at(-1);
  const transform = centres.map(([x, y]) => `translate(${x - endX}px, ${y - endY}px)`);
  piece.animate({ transform }, { duration: GLIDE_MS * tempo() * (stops.length - 1), easing: "ease-in-out" });
}

function slide(piece, x, y) {
  if (Math.hypot(x, y) < 2 || piece.getAnimations().length) return;
  piece.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: SLIDE_MS * tempo(), easing: "ease-out" });
}

/** The old side travels half of the way as it turns edge on, and the new side opens out over the rest. */
function flip(oldSide, from, piece, to) {
  const ghost = Object.assign(document.createElement("div"), { className: "ghost", ariaHidden: "true", inert: true });
  const face = oldSide.cloneNode(true);
  for (const part of [face, ...face.querySelectorAll("*")]) {
    for (const name of Object.keys(part.dataset)) delete part.dataset[name];
  }
  face.classList.remove("lit", "picked");
  Object.assign(face.style, { width: `${from.width}px`, height: `${from.height}px` });
  Object.assign(ghost.style, { left: `${from.left}px`, top: `${from.top}px` });
  ghost.append(face);
  document.querySelector(".board").append(ghost); // inside the board, where the game's styles reach it

  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  const turned = (share, angle) => `translate(${x * share}px, ${y * share}px) perspective(900px) rotateY(${angle}deg)`;
  const duration = (FLIP_MS * tempo()) / 2;
  const closing = ghost.animate({ transform: [turned(0, 0), turned(0.5, 90)] }, { duration, easing: "ease-in" });
  closing.onfinish = closing.oncancel = () => ghost.remove();
  const opening = { transform: [turned(-0.5, -90), turned(0, 0)], opacity: [0, 1, 1, 1, 1], zIndex: [4, 4] };
  piece.animate(opening, { duration, delay: duration, easing: "ease-out", fill: "backwards" });
}

export function fly(html, source, target, delay, duration = FLIGHT_MS) {
  const ghost = Object.assign(document.createElement("div"), { className: "ghost", innerHTML: html, ariaHidden: "true" });
  document.body.append(ghost);
  const over = (box, scale) =>
    `translate(${box.left + box.width / 2}px, ${box.top + box.height / 2}px) translate(-50%, -50%) scale(${scale})`;
  const keyframes = [
    { transform: over(source, 0.8), opacity: 0 },
    { opacity: 1, offset: 0.08 },
    { transform: over(target, 1), opacity: 1, offset: 0.9 },
    { transform: over(target, 0.8), opacity: 0 },
  ];
  const flight = ghost.animate(keyframes, { duration: duration * tempo(), delay, easing: "ease-in-out", fill: "both" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
