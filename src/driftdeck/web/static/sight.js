// Finds things on the table, and brings them into view.

import { uncover } from "./shell/sheets.js";
import { tempo } from "./tempo.js";

const FLIGHTS_MS = 700; // scrolling waits for pieces in the air, which are placed by the screen and not by the page

let waiting = null;

export const isDrawn = (element) => element.getClientRects().length > 0 && element.checkVisibility?.({ visibilityProperty: true }) !== false;
export const allDrawn = (selector) => [...document.querySelectorAll(selector)].filter(isDrawn);

export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Of several that match, one that is in play. */
export function find(selector) {
  const drawn = allDrawn(selector);
  return drawn.find((each) => each.matches(".picked")) ?? drawn.find((each) => each.matches(".lit")) ?? drawn[0];
}

export function inSight(target) {
  const area = (element) => element?.closest("[data-viewport], [data-sheet][open], .board, .status");
  return area(document.elementFromPoint(...centreOf(target))) === area(target);
}

/** A piece's slide or flip, during which it is not yet where it will rest. */
const travelsOf = (element) => element?.getAnimations().filter((each) => each.constructor === Animation) ?? [];

/** Scrolls to the thing, if it is out of sight. */
export async function reveal(selector) {
  uncover(selector);
  const travels = travelsOf(find(selector));
  if (travels.length) await Promise.allSettled(travels.map((each) => each.finished));
  const target = find(selector);
  target?.closest("[data-viewport]")?.scrollBy({ left: 0, behavior: "instant" }); // stops a pan that would carry it off
  if (target && !inSight(target)) target.scrollIntoView({ block: "center", inline: "center" });
}

/** Scrolls to the first of these, if none is in sight. A map follows the game by itself, and is not panned. */
export function revealAny(selector) {
  const targets = [...new Set(allDrawn(selector).map((each) => each.closest("[data-viewport]") ?? each))];
  if (targets.length && !targets.some(inSight)) targets[0].scrollIntoView({ block: "nearest", behavior: tempo() ? "smooth" : "instant" });
}

export function revealSoon(selector, afterFlights) {
  clearTimeout(waiting);
  if (tempo() && (afterFlights || allDrawn(selector).some((each) => travelsOf(each).length))) waiting = setTimeout(revealAny, FLIGHTS_MS * tempo(), selector);
  else revealAny(selector);
}

/** Also for things that Tab passes by, such as a map's hexes. */
export function focusOn(element, options) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus(options);
}

for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, () => clearTimeout(waiting), { passive: true });
