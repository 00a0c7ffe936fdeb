// Rings the things on the table that the coach or the guide points at. The rings lie over the page, so they suit any game's
// drawing, and they follow their targets through redrawing, scrolling and zooming.

import { openerOf } from "./shell/sheets.js";
import { find, inSight } from "./sight.js";

const STILL_MS = 120; // between looks at targets that have not moved

const layer = Object.assign(document.createElement("div"), { className: "marks", ariaHidden: "true" });
document.body.append(layer);
let marks = [];
let frame = null;
let pause = null;

export const byPick = (pick) => `.board [data-pick="${CSS.escape(pick)}"]`;

/** Each mark has a `selector` and a `text`, and may be `faint`. Marks on the same thing share a ring. */
export function setMarks(wanted) {
  marks = [...new Set(wanted.map((mark) => mark.selector))].map((selector) => {
    const same = wanted.filter((mark) => mark.selector === selector);
    const ring = Object.assign(document.createElement("div"), { className: same.every((mark) => mark.faint) ? "faint" : "" });
    ring.dataset.text = [...new Set(same.map((mark) => mark.text))].join(" ");
    return { selector, ring };
  });
  layer.replaceChildren(...marks.map((mark) => mark.ring));
  place();
}

/** A piece's drawing may reach beyond its button. */
function boxOf(target) {
  const [own, drawn] = [target, target.querySelector(":scope > svg") ?? target].map((each) => each.getBoundingClientRect());
  const spills = drawn.width > own.width - 1 && drawn.height > own.height - 1 && getComputedStyle(target).overflow === "visible";
  return spills ? drawn : own;
}

function place() {
  cancelAnimationFrame(frame);
  clearTimeout(pause);
  let moving = false;
  for (const mark of marks) {
    const { selector, ring } = mark;
    const target = find(selector) ?? openerOf(document.querySelector(selector));
    ring.hidden = !target || !inSight(target);
    if (ring.hidden) continue;
    const { left, top, width, height } = boxOf(target);
    const style = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    if (style === mark.style) continue;
    [ring.style.cssText, mark.style, moving] = [style, style, true];
    ring.classList.toggle("raised", Boolean(target.closest(".status")));
  }
  if (moving) frame = requestAnimationFrame(place);
  else if (marks.length) pause = setTimeout(place, STILL_MS);
}

addEventListener("scroll", place, { capture: true, passive: true });
