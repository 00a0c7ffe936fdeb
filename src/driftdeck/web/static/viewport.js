// Pans and zooms a board that is bigger than the screen. The viewport lies outside every region, so a frame leaves
// it as it was. It scrolls natively; zooming sets `--zoom`, by which the game sizes its world.

import { on } from "./common.js";
import { tempo } from "./tempo.js";

const LEAST_ZOOM = 0.1;
const MOST_ZOOM = 2.5;
const LEAST_SPACE_PIXELS = 24; // a board whose spaces would be smaller does not open whole
const ZOOM_STEP = 1.3;
const WHEEL_PIXELS_TO_DOUBLE = 300;
const DRAG_PIXELS = 6; // a shorter drag is a click
const MARGIN = 0.2; // of the viewport: a followed thing nearer to an edge than this is centred

const viewport = document.querySelector("[data-viewport]");
const overview = document.querySelector("[data-overview]");
let zoom = 1;
let framing = "open"; // or "whole" after Fit, or "own" once the player has zoomed
let framedFor = ""; // the sizes of the viewport and the world, when it was last framed
let wasUpright = false; // a world that turns with the screen loses its place
let followed = null;
let followedAside = null;
let visiting = null; // the timer that ends a visit
let anchored = null; // where in the world its `data-anchor` lay
const spent = new Set(); // the values of `data-once` targets that were followed

const centreOf = (box) => [box.left + box.width / 2, box.top + box.height / 2];
const world = () => viewport.firstElementChild.getBoundingClientRect();
const isUpright = () => innerHeight > innerWidth;

/** Keeps what lies under the point (x, y) of the screen there. The world never shrinks past fitting whole. */
function zoomBy(factor, [x, y] = centreOf(viewport.getBoundingClientRect())) {
  const before = world();
  framing = "own";
  const fitting = Math.min(1, viewport.clientWidth / before.width, viewport.clientHeight / before.height);
  zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, zoom * fitting, zoom * factor));
  viewport.style.setProperty("--zoom", zoom);
  const after = world();
  viewport.scrollBy(
    after.left + ((x - before.left) * after.width) / before.width - x,
    after.top + ((y - before.top) * after.height) / before.height - y,
  );
  anchored = anchorInWorld();
  showWindow();
}

const sizes = () => String([viewport.offsetWidth, viewport.offsetHeight, world().width, world().height].map(Math.round));

function setZoom(wanted) {
  zoom = Math.min(MOST_ZOOM, wanted);
  viewport.style.setProperty("--zoom", zoom);
}

/** A world may have margins that do not zoom, so the first guess is corrected. */
function zoomToWhole() {
  for (let guess = 0; guess < 3; guess++) {
    setZoom(zoom * Math.min((viewport.clientWidth - 1) / world().width, (viewport.clientHeight - 1) / world().height));
  }
}

function zoomToAction() {
  setZoom(1);
  if (lastToFollow()) bringIntoView(lastToFollow(), true);
}

/** Shows the whole world if its spaces are then big enough to press, and otherwise the action. */
function frame() {
  const space = viewport.querySelector("[data-space]");
  if (framing === "own" || (framing === "open" && !space) || !viewport.clientHeight || sizes() === framedFor) return;
  const [wasWhole, { scrollLeft, scrollTop }] = [viewport.matches(".whole") || !framedFor, viewport];
  zoomToWhole();
  const { width, height } = space?.getBoundingClientRect() ?? {};
  if (framing === "open" && Math.min(width, height) < LEAST_SPACE_PIXELS) {
    setZoom(1);
    if (wasWhole || wasUpright !== isUpright()) zoomToAction();
    else viewport.scrollTo(scrollLeft, scrollTop);
  }
  [framedFor, anchored, wasUpright] = [sizes(), anchorInWorld(), isUpright()];
  showWindow();
}

function toggleFit() {
  [framing, framedFor] = [framing === "whole" ? "open" : "whole", ""];
  if (framing === "open") zoomToAction();
  frame();
  showWindow();
}

function anchorInWorld() {
  const [anchor, box] = [viewport.querySelector("[data-anchor]")?.getBoundingClientRect(), world()];
  return anchor ? [anchor.left - box.left, anchor.top - box.top].map(Math.round) : [0, 0];
}

/** A world that grows to the left or upwards must not slide from under the eye. */
function holdStill() {
  const now = anchorInWorld();
  if (anchored && String(now) !== String(anchored)) viewport.scrollBy(now[0] - anchored[0], now[1] - anchored[1]);
  anchored = now;
}

function showWindow() {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = viewport;
  const shares = {
    left: scrollLeft / scrollWidth,
    top: scrollTop / scrollHeight,
    width: clientWidth / scrollWidth,
    height: clientHeight / scrollHeight,
  };
  const whole = shares.width > 0.99 && shares.height > 0.99;
  viewport.classList.toggle("whole", whole);
  overview?.classList.toggle("needless", whole);
  document.querySelector("[data-fit]")?.setAttribute("aria-pressed", framing === "whole");
  for (const [side, share] of Object.entries(shares)) {
    overview?.querySelector("[data-window]").style.setProperty(side, `${share * 100}%`);
  }
}

const lastToFollow = () => [...viewport.querySelectorAll("[data-follow]:not([data-aside])")].at(-1);

/** Brings the last `data-follow` element into view whenever its value changes, and then any that is `data-aside`. */
function follow(atOnce) {
  const [target, aside] = [lastToFollow(), viewport.querySelector("[data-aside]")];
  const [previous, previousAside] = [followed, followedAside];
  [followed, followedAside] = [target?.dataset.follow, aside?.dataset.follow];
  if (aside && followedAside !== previousAside) {
    endVisit();
    return bringIntoView(aside, atOnce);
  }
  if (visiting || !target || followed === previous || spent.has(followed)) return;
  if (target.hasAttribute("data-once")) spent.add(followed);
  bringIntoView(target, atOnce);
}

function bringIntoView(target, atOnce) {
  const box = viewport.getBoundingClientRect();
  const [[x, y], [middleX, middleY]] = [centreOf(target.getBoundingClientRect()), centreOf(box)];
  const shift = (by, size) => (atOnce || Math.abs(by) > size * (0.5 - MARGIN) ? by : 0);
  const behavior = atOnce || !tempo() ? "instant" : "smooth";
  viewport.scrollBy({ left: shift(x - middleX, box.width), top: shift(y - middleY, box.height), behavior });
}

/** Shows a thing that is out of view for a while, and then goes back to what is followed. */
export function visit(thing, milliseconds) {
  if (!viewport?.contains(thing) || visiting) return;
  holdStill();
  const [{ left, right, top, bottom }, [x, y]] = [viewport.getBoundingClientRect(), centreOf(thing.getBoundingClientRect())];
  if (x > left && x < right && y > top && y < bottom) return;
  bringIntoView(thing, true);
  visiting = setTimeout(() => {
    endVisit();
    if (lastToFollow()) bringIntoView(lastToFollow(), false);
  }, milliseconds);
}

function endVisit() {
  clearTimeout(visiting);
  visiting = null;
}

function dragToPan() {
  let last = null;
  let dragged = false;
  viewport.addEventListener("pointerdown", (event) => {
    last = event.pointerType === "mouse" && event.button === 0 ? event : null;
    dragged = false;
  });
  addEventListener("pointermove", (event) => {
    if (!last || !event.buttons) return (last = null);
    const [x, y] = [last.clientX - event.clientX, last.clientY - event.clientY];
    dragged ||= Math.hypot(x, y) > DRAG_PIXELS;
    if (!dragged) return;
    viewport.scrollBy(x, y);
    last = event;
  });
  viewport.addEventListener("click", (event) => dragged && event.detail && event.stopPropagation(), { capture: true });
}

function pinchToZoom() {
  let spread = 0;
  const onTouch = (event) => {
    if (event.touches.length !== 2) return;
    const [one, other] = event.touches;
    const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const between = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
    if (event.type === "touchmove" && spread) zoomBy(now / spread, between);
    spread = now;
    if (event.cancelable) event.preventDefault();
  };
  for (const type of ["touchstart", "touchmove"]) viewport.addEventListener(type, onTouch, { passive: false });
}

function onWheel(event) {
  const onlySideways = viewport.scrollHeight <= viewport.clientHeight && viewport.scrollWidth > viewport.clientWidth;
  if (event.ctrlKey) zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), [event.clientX, event.clientY]);
  else if (onlySideways) viewport.scrollBy(event.deltaX + event.deltaY, 0);
  else return;
  event.preventDefault();
}

function jumpTo(event) {
  if (!event.buttons) return;
  overview.setPointerCapture(event.pointerId);
  const box = overview.getBoundingClientRect();
  viewport.scrollTo(
    ((event.clientX - box.left) / box.width) * viewport.scrollWidth - viewport.clientWidth / 2,
    ((event.clientY - box.top) / box.height) * viewport.scrollHeight - viewport.clientHeight / 2,
  );
}

if (viewport) {
  dragToPan();
  pinchToZoom();
  viewport.addEventListener("wheel", onWheel, { passive: false });
  viewport.addEventListener("pointerdown", endVisit);
  viewport.addEventListener("scroll", showWindow);
  overview?.addEventListener("pointerdown", jumpTo);
  overview?.addEventListener("pointermove", (event) => overview.hasPointerCapture(event.pointerId) && jumpTo(event));
  on("click", "[data-zoom]", (button) => zoomBy(ZOOM_STEP ** Number(button.dataset.zoom)));
  on("click", "[data-fit]", toggleFit);
  new ResizeObserver(() => (frame(), showWindow())).observe(viewport);
  addEventListener("resize", () => {
    const target = viewport.querySelector("[data-aside]") ?? lastToFollow();
    if (target) requestAnimationFrame(() => bringIntoView(target, true));
  });
  new MutationObserver(() => {
    holdStill();
    frame();
    follow(false);
  }).observe(viewport, { childList: true, subtree: true, attributeFilter: ["data-follow", "data-aside"] });
  holdStill();
  frame();
  follow(true);
}
