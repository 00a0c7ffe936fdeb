// Rings the things on the table that the coach points at. The rings lie over the page, so they suit any game's
// drawing, and they follow their targets through redrawing, scrolling and zooming.

const layer = Object.assign(document.createElement("div"), { className: "marks", ariaHidden: "true" });
document.body.append(layer);
let marks = [];
let frame = null;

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
  cancelAnimationFrame(frame);
  if (marks.length) place();
}

/** Scrolls to the thing, if it is out of sight. */
export function reveal(selector) {
  const target = find(selector);
  if (target && !inSight(target)) target.scrollIntoView({ block: "center", inline: "center" });
}

function find(selector) {
  const drawn = [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length && getComputedStyle(each).visibility === "visible");
  return drawn.find((each) => each.matches(".picked")) ?? drawn.find((each) => each.matches(".lit")) ?? drawn[0];
}

function inSight(target) {
  const box = target.getBoundingClientRect();
  const area = (element) => element?.closest("[data-viewport], .board, .status");
  return area(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2)) === area(target);
}

function place() {
  for (const { selector, ring } of marks) {
    const target = find(selector);
    ring.hidden = !target || !inSight(target);
    if (ring.hidden) continue;
    const { left, top, width, height } = target.getBoundingClientRect();
    ring.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  }
  frame = requestAnimationFrame(place);
}
