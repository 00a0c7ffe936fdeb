// Puts a frame from the server on the page, and shows the note under the prompt.

import { on } from "./common.js";
import { animate, measure } from "./motion.js";
import { redraw } from "./redraw.js";
import { focusOn } from "./sight.js";
import { stage } from "./stage/moments.js";
import { refreshTip } from "./tips.js";

const log = document.getElementById("log");
const announcer = document.getElementById("announcer");
const note = document.getElementById("note");
const RULE_AT_END = /^(.*)\(([A-Z]+-[\w.]+)\)$/s;
const FOCUS_KEYS = ["data-piece", "data-pick", "data-move", "data-undo", "data-pace", "data-keep-days", "data-hints", "data-auto-pass", "data-animation", "data-alert"];
const MOST_ANNOUNCED = 30;
let following = true; // the log keeps its last line in view
let endedAt = 0; // how far it was then scrolled

/** Returns the sentences that the frame added to the log. */
export function show(frame) {
  const before = measure();
  const focused = document.activeElement;
  const screen = screenShown();
  for (const [name, html] of Object.entries(frame.regions)) {
    const region = document.getElementById(`region-${name}`);
    redraw(region, html, identify);
    for (const motion of region.getAnimations({ subtree: true })) if (!(motion instanceof CSSAnimation)) motion.finish();
  }
  if (focused !== document.activeElement) refocus(focused);
  if (screenShown() !== screen) rewind();
  animate(before, frame.flights);
  stage(frame);
  refreshTip();
  return extendLog(frame.log);
}

/** For screen readers, which read out each in turn. */
export function announce(text) {
  if (!announcer || !text) return;
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > MOST_ANNOUNCED) announcer.firstElementChild.remove();
}

export function say(text, refused = false) {
  write(text, refused);
  announce(text);
}

/** Shows text under the prompt. A rule id at its end becomes a link to the rule. */
export function write(text, refused = false) {
  const [, words, rule] = RULE_AT_END.exec(text) ?? [];
  note.classList.toggle("refused", refused);
  note.textContent = words ?? text;
  if (!rule) return;
  const link = Object.assign(document.createElement("a"), { href: `#${rule}`, textContent: `Rule ${rule}` });
  link.dataset.rule = rule;
  note.append(link);
}

const screenShown = () => document.querySelector("[data-screen]")?.dataset.screen;

/** A screen that has just opened, or what it covered, is read from its top. */
function rewind() {
  document.querySelector(".board").scrollTo(0, 0);
  document.querySelector("[data-screen]")?.parentElement.scrollTo(0, 0);
}

/** Gives each piece and control an id from what it is, so that a patch never turns the one in use into another. */
function identify(region) {
  const counts = new Map();
  for (const element of region.querySelectorAll(":is([data-piece], [data-pick], button, a, input, select):not([id])")) {
    const key = FOCUS_KEYS.find((name) => element.hasAttribute(name));
    const what = key ? `${key}=${element.getAttribute(key)}` : JSON.stringify(element.dataset) + element.textContent;
    counts.set(what, (counts.get(what) ?? 0) + 1);
    element.id = `${region.id}:${encodeURIComponent(what)}:${counts.get(what)}`;
  }
}

function refocus(lost) {
  const key = FOCUS_KEYS.find((name) => lost.hasAttribute(name));
  const twin = key && document.querySelector(`[${key}="${CSS.escape(lost.getAttribute(key))}"]`);
  if (twin) focusOn(twin, { preventScroll: true });
}

/** A log that was only squeezed, and not scrolled back, still counts. */
const atEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < 40 || (following && log.scrollTop >= endedAt);

function goToEnd() {
  log.scrollTop = log.scrollHeight;
  endedAt = log.scrollTop;
}

export const keepLogAtEnd = () => following && goToEnd();

function extendLog({ afresh, drop, html }) {
  following = afresh || atEnd();
  if (afresh) log.replaceChildren();
  for (let line = 0; line < drop; line++) log.lastElementChild.remove();
  const known = log.children.length;
  log.insertAdjacentHTML("beforeend", html);
  if (following) goToEnd();
  const added = afresh ? [] : Array.prototype.slice.call(log.children, known);
  return added.filter((line) => line.matches(".deed")).map((line) => line.textContent);
}

on("click", "[data-toggle-log]", (button) => {
  button.setAttribute("aria-expanded", document.body.classList.toggle("log-open"));
  log.scrollTop = log.scrollHeight;
});

new ResizeObserver(keepLogAtEnd).observe(log);
log.addEventListener("scrollend", () => (following = atEnd()));
