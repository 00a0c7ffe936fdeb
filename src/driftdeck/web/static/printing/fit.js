/** Makes a piece's design smaller until all of its text shows. */

const SIZES = [0.92, 0.85, 0.78, 0.7, 0.62, 0.54, 0.46, 0.38, 0.3, 0.2];

/**
 * Gives the names of the pieces whose text was too long for its usual size.
 * @param {Element} root
 * @returns {Promise<string[]>}
 */
export async function fitText(root) {
  const pieces = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".piece:not(.piece-board)"))];
  for (const piece of pieces) piece.style.removeProperty("--text-fit");
  root.getBoundingClientRect(); // fonts start to load once something is laid out in them
  await document.fonts.ready;
  let crowded = pieces.filter(overflows);
  const names = new Set(crowded.map((piece) => piece.dataset.name ?? ""));
  for (const size of SIZES) {
    for (const piece of crowded) piece.style.setProperty("--text-fit", `${size}`);
    crowded = crowded.filter(overflows);
  }
  return [...names];
}

/**
 * Whether a line of text leaves the piece's face, or an element that clips it.
 * @param {HTMLElement} piece
 */
function overflows(piece) {
  const texts = document.createTreeWalker(piece, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!(holder instanceof HTMLElement) || !texts.currentNode.textContent?.trim()) continue;
    if (holder.closest(".unseen")) continue;
    range.selectNodeContents(texts.currentNode);
    const lines = [...range.getClientRects()];
    for (let frame = holder; frame !== piece && frame.parentElement; frame = frame.parentElement) {
      const box = frame.getBoundingClientRect();
      const bounds = frame.parentElement === piece || getComputedStyle(frame).overflow !== "visible";
      if (bounds && lines.some((line) => leaves(line, box))) return true;
    }
  }
  return false;
}

/**
 * A line's box is a little taller than its letters.
 * @param {DOMRect} line
 * @param {DOMRect} box
 */
function leaves(line, box) {
  const spare = line.height / 8;
  return (
    line.left < box.left - 1 ||
    line.right > box.right + 1 ||
    line.top + spare < box.top ||
    line.bottom - spare > box.bottom
  );
}
