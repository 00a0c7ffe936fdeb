// Moves the focus about the table: N to the next thing to pick, and the arrows to a neighbour.

import { isShortcut, openDialog } from "./common.js";
import { allDrawn, centreOf, focusOn, isDrawn } from "./sight.js";
import { ruleOf, THINGS } from "./tips.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ASIDE_COST = 2; // a step across the arrow's direction counts as this many along it
const STOPS = `${THINGS}, .board [data-pick]`;
const BUTTONS = "#choice button, #region-status button:not(.unavailable), [data-read-on]";

/** Puts the keyboard on the first thing that can be picked or pressed, or on one that is `preferred`. */
export function focusNext(preferred = []) {
  const selectors = ["#typing input", ...preferred, ".board .primary[data-pick]", ".board .lit[data-pick]", ".board .playable"];
  selectors.push("#region-status .primary", ".board .calling", "#region-status [data-move]");
  const first = selectors.map((selector) => [...document.querySelectorAll(selector)].find(isDrawn)).find(Boolean);
  if (first) focusOn(first);
}

function cycle(by) {
  const offered = allDrawn(".board :is(.lit, .button.playable)[data-pick]");
  const others = document.querySelector(".board .lit") && document.querySelector("#choice:not([hidden])") ? [] : allDrawn(".board .playable");
  const stops = [...new Set([...offered, ...others, ...allDrawn(".calling[aria-expanded=false]"), ...allDrawn(BUTTONS)])];
  // From what has been picked, the way leads to its targets: a piece before any of the many spaces.
  const targets = by > 0 && document.activeElement.matches(".picked:not(.lit)") ? offered : [];
  const at = stops.indexOf(document.activeElement);
  const next = targets.find((each) => each.dataset.piece) ?? targets[0] ?? stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length) ?? allDrawn(STOPS)[0];
  if (next) focusOn(next);
}

function cheapest(things, costOf) {
  const costs = things.map(costOf);
  const least = Math.min(...costs);
  return least < Infinity ? things[costs.indexOf(least)] : null;
}

/** Things that share a centre, such as a hex and the ship on it, follow each other in the page's order. */
function neighbour(from, [across, down]) {
  const [x, y] = centreOf(from);
  const onward = across + down > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const stops = allDrawn(STOPS).filter((each) => each !== from && !each.closest("[aria-hidden=true], [inert], :disabled"));
  return cheapest(across + down > 0 ? stops : stops.reverse(), (thing) => {
    const [toX, toY] = centreOf(thing);
    const along = Math.round((toX - x) * across + (toY - y) * down);
    const aside = Math.round(Math.abs((toX - x) * down + (toY - y) * across));
    if (!along && !aside) return from.compareDocumentPosition(thing) & onward ? 0 : Infinity;
    return along > 0 ? along + ASIDE_COST * aside : Infinity;
  });
}

function middleOf(viewport) {
  const [x, y] = centreOf(viewport);
  const things = allDrawn(STOPS).filter((each) => viewport.contains(each));
  return cheapest(things, (thing) => Math.hypot(centreOf(thing)[0] - x, centreOf(thing)[1] - y));
}

function readRule(thing) {
  const link = document.querySelector("#tip a");
  if (!ruleOf(thing)) return openDialog(document.getElementById("keys") ? "keys" : "rules");
  link.dataset.rule = ruleOf(thing);
  link.click();
}

/** False if the key is not ours. */
function obey({ key, target, shiftKey }) {
  const go = (thing) => thing && focusOn(thing);
  if (key.toLowerCase() === "n") cycle(shiftKey ? -1 : 1);
  else if (key === "?") readRule(target.closest(STOPS));
  else if (key === "Enter" && target.matches("[data-viewport]")) go(middleOf(target));
  else if (!target.matches(STOPS)) return false;
  else if (key in ARROWS) go(neighbour(target, ARROWS[key]));
  else if (["Enter", " "].includes(key) && !target.matches("button, a, summary")) target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  else return false;
  return true;
}

addEventListener("keydown", (event) => isShortcut(event) && obey(event) && event.preventDefault());
