// Explains a thing on the table when it is pointed at, focused, tapped or held, with a link to its rule.
// Only the link takes the pointer, so a tip never keeps a click from what it covers.

import { on } from "./common.js";
import { centreOf, isDrawn } from "./sight.js";

export const THINGS = ".board [data-tip], .board [data-pick][aria-label]";
const ACTS_ON_A_TAP = ".lit, .playable, .picked, summary, .button:not(.unavailable)";
const HOVER_MS = 420;
const HOLD_MS = 450;
const SLACK_PX = 9; // a finger that moves further is scrolling
const GAP_PX = 8;
const TALL_PX = 240; // the tip of a taller thing stands by the pointer

const tip = document.getElementById("tip");
const link = tip.querySelector("a");
let subject = null;
let pointer = null; // where it was when it asked, if it was not the keyboard
let wanted = null; // what the mouse is resting on
let timer = null;
let pressed = null;
let held = false;

export const ruleOf = (thing) => thing?.closest("[data-about]")?.dataset.about;
const pointOf = (event) => [event.clientX, event.clientY];

function explain(thing, point = null) {
  subject?.removeAttribute("aria-describedby");
  [subject, pointer, tip.hidden] = [thing, point, !thing];
  if (!thing) return;
  const rule = ruleOf(thing);
  tip.firstElementChild.textContent = thing.dataset.tip ?? thing.getAttribute("aria-label");
  Object.assign(link, { hidden: !rule, href: `#${rule}`, textContent: `Rule ${rule}` }).dataset.rule = rule;
  if (thing.dataset.tip) thing.setAttribute("aria-describedby", "tip-text");
  place();
}

function place() {
  let { top, bottom, height } = subject.getBoundingClientRect();
  let [middle] = centreOf(subject);
  if (height > TALL_PX && pointer) [middle, top, bottom] = [pointer[0], pointer[1] - GAP_PX, pointer[1] + 2 * GAP_PX];
  const above = top - GAP_PX - tip.offsetHeight;
  const free = document.querySelector(".board").getBoundingClientRect().top;
  const within = (value, room) => Math.max(GAP_PX, Math.min(value, room - GAP_PX));
  tip.style.left = `${within(middle - tip.offsetWidth / 2, document.documentElement.clientWidth - tip.offsetWidth)}px`;
  tip.style.top = `${within(above >= free ? above : bottom + GAP_PX, innerHeight - tip.offsetHeight)}px`;
}

function dismiss() {
  clearTimeout(timer);
  explain(null);
}

/** Call it after each frame, which may have redrawn the thing. */
export function refreshTip() {
  if (!subject) return;
  const thing = pointer ? document.elementFromPoint(...pointer) : isDrawn(subject) && subject;
  explain((thing && thing.closest(THINGS)) || null, pointer);
}

function overTheTip([x, y]) {
  const box = tip.getBoundingClientRect();
  return !tip.hidden && x >= box.left && x <= box.right && y >= box.top - GAP_PX && y <= box.bottom + GAP_PX;
}

addEventListener("pointermove", (event) => {
  const point = pointOf(event);
  if (event.pointerType === "touch") {
    if (pressed && Math.hypot(point[0] - pressed[0], point[1] - pressed[1]) > SLACK_PX) clearTimeout(timer);
    return;
  }
  const thing = overTheTip(point) ? subject : event.target.closest?.(THINGS);
  if (thing === wanted || event.buttons) return;
  wanted = thing;
  clearTimeout(timer);
  if (thing !== subject) timer = setTimeout(() => explain(thing && document.elementFromPoint(...point)?.closest(THINGS), point), HOVER_MS);
});

addEventListener("pointerdown", (event) => {
  held = false;
  if (event.target === link) return;
  dismiss();
  const thing = event.target.closest?.(THINGS);
  pressed = thing && event.isPrimary && event.pointerType === "touch" ? pointOf(event) : null;
  if (!pressed) return;
  timer = setTimeout(() => {
    held = true;
    explain(thing, pressed);
  }, HOLD_MS);
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer));
addEventListener("contextmenu", (event) => pressed && event.preventDefault());

// This runs before the click is acted on, which changes what is lit.
addEventListener(
  "click",
  (event) => {
    const thing = event.target.closest?.(THINGS);
    if (!event.detail) return;
    if (held) event.stopImmediatePropagation();
    else explain(thing && !thing.closest(ACTS_ON_A_TAP) ? thing : null, pointOf(event));
  },
  { capture: true },
);

on("focusin", THINGS, (thing, event) => event.target.matches(":focus-visible") && explain(thing));
on("focusout", THINGS, () => pointer || dismiss());
addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
addEventListener("scroll", ({ target }) => subject && target.contains(subject) && (pointer || !isDrawn(subject) ? explain(null) : place()), { capture: true, passive: true });
