// Finds a moment's places on the page, and puts its card where it hides least.

const MARGIN = 10;
const SPOT_WEIGHT = 50; // hiding the spot is as bad as hiding this many lit picks
const BOARD_MARKS = ["data-pick", "data-piece", "data-place", "data-tip", "data-follow", "data-subject", "data-key"];

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/**
 * The first of these places that is drawn on the screen.
 * @param {string} names
 */
export function boxOf(names) {
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return names
    .split(" ")
    .map(CSS.escape)
    .flatMap((name) => [...document.querySelectorAll(`[data-place="${name}"], [data-pick="${name}"]`)])
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => element.getBoundingClientRect())
    .find((box) => overlap(box, screen));
}

/**
 * Shrinks the game's drawing to its frame, and leaves nothing in it that could be taken for a part of the board.
 * @param {Element | null} frame
 */
export function fitPicture(frame) {
  const drawing = frame?.firstElementChild;
  if (!(frame && drawing instanceof HTMLElement)) return;
  for (const part of drawing.querySelectorAll("*")) for (const mark of BOARD_MARKS) part.removeAttribute(mark);
  drawing.style.zoom = "1";
  const { maxWidth, maxHeight } = getComputedStyle(frame);
  const fits = [parseFloat(maxWidth) / drawing.offsetWidth, parseFloat(maxHeight) / drawing.offsetHeight];
  drawing.style.zoom = String(Math.min(1, ...fits));
}

/**
 * Returns where the card now is.
 * @param {HTMLElement} card
 * @param {DOMRect | undefined} spot
 */
export function keepClear(card, spot) {
  const board = /** @type {Element} */ (document.querySelector(".board")).getBoundingClientRect();
  const [width, height] = [card.offsetWidth, card.offsetHeight];
  const top = Math.min(Math.max(board.top, 0) + MARGIN, innerHeight - height - MARGIN);
  const spare = Math.max(0, Math.min(board.bottom, innerHeight) - MARGIN - height - top);
  const left = Math.max(0, Math.min(board.left + (board.width - width) / 2, innerWidth - width));
  const lit = [...document.querySelectorAll(".board .lit")].map((pick) => pick.getBoundingClientRect());
  const cost = (/** @type {DOMRect} */ box) =>
    lit.filter((pick) => overlap(pick, box)).length + (spot && overlap(spot, box) ? SPOT_WEIGHT : 0);
  const boxes = [0.4, 0.2, 0.7, 0, 1].map((share) => new DOMRect(left, top + share * spare, width, height));
  const [best] = boxes.sort((one, other) => cost(one) - cost(other));
  Object.assign(card.style, { left: `${best.left}px`, top: `${best.top}px` });
  return best;
}
