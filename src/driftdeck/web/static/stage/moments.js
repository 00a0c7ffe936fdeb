// Shows the game's moments over the board, one after another. Play goes on beneath them, and any press skips them.

import { fly } from "../motion.js";
import { switchedOff, tempo } from "../tempo.js";
import { boxOf, fitPicture, keepClear } from "./placing.js";

/**
 * @typedef {{ html: string, source?: string, target: string }} Flight
 * @typedef {Flight & { seat: number, text: string }} Points
 * @typedef {{ html: string, spot: string, flights: Flight[], points: Points[], seconds: number }} Moment
 */

const MOST_WAITING = 24;
const QUEUE_SECONDS = 14; // a longer queue is hurried
const FASTEST = 0.45;
const TAKE_OFF_MS = 250;
const STAGGER_MS = 130;
const FLIGHT_MS = 950;
const RING_MARGIN = 5;

const layer = Object.assign(document.createElement("div"), { className: "moment-layer" });
document.body.append(layer);

/** @type {Moment[]} */
let waiting = [];
/** @type {(() => void)[]} */
let followers = [];
/** @type {Points[]} */
let flying = [];
let shown = 0; // of this run of moments
let timer = 0;
let landing = 0;

/**
 * Call it with each frame, once that is drawn.
 * @param {{ moments?: Moment[], undone?: boolean, log: { afresh: boolean } }} frame
 */
export function stage(frame) {
  if (frame.undone || frame.log.afresh) skip();
  if (!isWatched()) return;
  waiting = [...waiting, ...(frame.moments ?? [])].slice(-MOST_WAITING);
  if (shown) showCount();
  else if (waiting.length) showNext();
  holdTotals();
}

/** @param {() => void} follower Is called as soon as no moment is showing. */
export function afterMoments(follower) {
  if (shown) followers.push(follower);
  else follower();
}

const isWatched = () => !(switchedOff() || document.hidden || document.body.matches(".hurrying, .as-text"));

function skip() {
  const due = followers;
  clearTimeout(timer);
  layer.replaceChildren();
  [waiting, flying, followers, shown] = [[], [], [], 0];
  holdTotals();
  for (const follower of due) follower();
}

function showNext() {
  const seconds = waiting.reduce((sum, each) => sum + each.seconds, 0);
  const moment = waiting.shift();
  if (!moment || !isWatched()) return skip();
  const lasts = 1000 * moment.seconds * (tempo() || 1) * Math.max(FASTEST, Math.min(1, QUEUE_SECONDS / seconds));
  shown += 1;
  layer.innerHTML = moment.html;
  layer.style.setProperty("--lasts", `${lasts}ms`);
  showCount();
  const card = /** @type {HTMLElement} */ (layer.firstElementChild);
  const spot = boxOf(moment.spot);
  fitPicture(card.querySelector(".moment-picture"));
  const from = keepClear(card, spot);
  if (moment.spot) ring(moment.spot, card);
  if (tempo()) launch(moment, spot ?? from);
  timer = setTimeout(showNext, lasts);
  clearTimeout(landing);
  setFlying(moment.points);
  landing = setTimeout(setFlying, (TAKE_OFF_MS + FLIGHT_MS) * tempo(), []);
}

/** @param {Points[]} points */
function setFlying(points) {
  flying = points;
  holdTotals();
}

/** A seat's total is drawn without the points that have yet to reach it. */
function holdTotals() {
  const due = [...flying, ...waiting.flatMap((moment) => moment.points)];
  for (const total of document.querySelectorAll("[data-total]")) {
    const own = due.filter(({ seat }) => `${seat}` === total.getAttribute("data-total"));
    const soFar = own.reduce((sum, { text }) => sum - Number(text), Number(total.textContent));
    if (own.length) total.setAttribute("data-so-far", `${soFar}`);
    else total.removeAttribute("data-so-far");
  }
}

function showCount() {
  const count = layer.querySelector(".moment-count");
  if (count) count.textContent = shown + waiting.length > 1 ? `${shown} of ${shown + waiting.length}` : "";
}

/**
 * @param {string} spot
 * @param {HTMLElement} card
 */
function ring(spot, card) {
  const mark = Object.assign(document.createElement("div"), { className: "moment-ring" });
  mark.dataset.spot = spot;
  mark.style.color = getComputedStyle(card).borderTopColor;
  layer.prepend(mark);
  placeRing();
}

/** A board may scroll to the action while its moment shows. */
function placeRing() {
  const mark = layer.querySelector(".moment-ring");
  if (!(mark instanceof HTMLElement)) return;
  const box = boxOf(mark.dataset.spot ?? "");
  mark.hidden = !box;
  if (!box) return;
  Object.assign(mark.style, {
    left: `${box.left - RING_MARGIN}px`,
    top: `${box.top - RING_MARGIN}px`,
    width: `${box.width + 2 * RING_MARGIN}px`,
    height: `${box.height + 2 * RING_MARGIN}px`,
  });
}

/**
 * @param {Moment} moment
 * @param {DOMRect} origin Where points leave from.
 */
function launch({ flights, points }, origin) {
  [...flights, ...points].forEach((flight, index) => {
    const [source, target] = [flight.source === undefined ? origin : boxOf(flight.source), boxOf(flight.target)];
    if (source && target) fly(flight.html, source, target, (TAKE_OFF_MS + index * STAGGER_MS) * tempo(), FLIGHT_MS);
  });
}

addEventListener("scroll", placeRing, { capture: true });
// Not before the click, or the card would be gone and the press would land on what it had hidden.
addEventListener("click", () => shown && skip(), { capture: true });
layer.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays where it was
addEventListener("keydown", ({ key }) => shown && key === "Escape" && skip());
