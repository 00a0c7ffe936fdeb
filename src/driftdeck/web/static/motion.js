// Moves pieces. Those that stay on the table slide by their `data-piece` ids; others fly between `data-place`s.

const FLIGHT_MS = 500;
const STAGGER_MS = 110;
const SLIDE_MS = 280;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function boxes(attribute) {
  const elements = [...document.querySelectorAll(`.board [${attribute}]`)];
  return new Map(elements.map((element) => [element.getAttribute(attribute), element.getBoundingClientRect()]));
}

/** Where everything is now. */
export function measure() {
  return { pieces: boxes("data-piece"), places: boxes("data-place") };
}

export function animate(before, flights) {
  if (stillness.matches || document.hidden) return;
  const after = measure();
  flights.forEach((flight, index) => {
    const source = find(flight.source, before.places, after.places);
    const target = find(flight.target, after.places, before.places);
    if (source && target) fly(flight.html, source, target, index * STAGGER_MS);
  });
  for (const piece of document.querySelectorAll(".board [data-piece]")) {
    const [was, now] = [before, after].map((each) => each.pieces.get(piece.dataset.piece));
    if (was) slide(piece, was.left - now.left, was.top - now.top);
    else if (flights.length) piece.animate({ opacity: [0, 0, 0, 1] }, FLIGHT_MS);
  }
}

function find(names, preferred, other) {
  return names.split(" ").map((name) => preferred.get(name) ?? other.get(name)).find(Boolean);
}

function slide(piece, x, y) {
  if (Math.hypot(x, y) < 2 || piece.getAnimations().length) return;
  piece.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
}

function fly(html, source, target, delay) {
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
  const flight = ghost.animate(keyframes, { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "both" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
