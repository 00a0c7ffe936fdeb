// Opens and closes the board's sheets: by their buttons, and by themselves when a decision needs what they hold.
// A sheet's state is its `open` attribute, which redrawing leaves alone.

export const smallScreen = matchMedia("(width <= 1100px) or (height <= 560px)");

const LIT = ".lit[data-pick]";

const board = /** @type {HTMLElement} */ (document.querySelector(".board"));
let situation = "";
let wasCovered = false;
let browsing = false; // the player opened the sheet, and has picked nothing in it

/** @param {string} selector @param {ParentNode} within */
const all = (selector, within = board) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
const opened = () => all("[data-sheet][open]")[0];
/** @param {Element} element */
const isDrawn = (element) => element.getClientRects().length > 0;
/** @param {string | undefined} name */
const sheetNamed = (name) => all("[data-sheet]").find((each) => each.dataset.sheet === name);

/**
 * The sheet that holds it. On a large screen most sheets are plain blocks, which do not count.
 * @param {Element | null | undefined} element
 * @returns {HTMLElement | undefined}
 */
function sheetOf(element) {
  return element?.closest(smallScreen.matches ? "[data-sheet]" : "[data-sheet].always") ?? undefined;
}

/**
 * The button that leads to something in a sheet.
 * @param {Element | null | undefined} element
 */
export function openerOf(element) {
  const name = sheetOf(element)?.dataset.sheet;
  return all("[data-opens]").find((each) => each.dataset.opens === name && isDrawn(each));
}

/** @param {HTMLElement | undefined} sheet */
function openOnly(sheet) {
  const closing = opened();
  browsing = false;
  if (closing === sheet) return;
  const hadFocus = closing?.contains(document.activeElement);
  closing?.removeAttribute("open");
  sheet?.setAttribute("open", "");
  if (hadFocus) openerOf(closing)?.focus();
  markButtons();
}

function markButtons() {
  for (const button of all("[data-opens]")) {
    const sheet = sheetNamed(button.dataset.opens);
    const calling = Boolean(sheet?.querySelector(LIT));
    button.ariaExpanded = String(Boolean(sheet?.hasAttribute("open")));
    button.classList.toggle("calling", calling);
    button.ariaDescription = calling ? "Holds something that you can pick" : null;
  }
}

/** Those that the player could come to see, which leaves out a copy that is drawn for another size of screen. */
const reachable = (/** @type {string} */ selector) => all(selector).filter((each) => sheetOf(each) || isDrawn(each));

/**
 * Opens the sheet that holds the thing, or closes one that may lie over it.
 * @param {string} selector
 */
export function uncover(selector) {
  if (!board.querySelector("[data-sheet]")) return;
  const holders = reachable(selector).map(sheetOf);
  if (holders.length && !holders.includes(opened())) openOnly(holders.includes(undefined) ? undefined : holders[0]);
}

/** The sheet without which the decision cannot go on. */
function needed() {
  const [lit, subjects] = [LIT, "[data-subject]"].map((selector) => [...new Set(reachable(selector).map(sheetOf))]);
  const midMove = board.querySelector(".picked");
  if (lit.length === 1 && lit[0] && (midMove || !document.querySelector("#region-status [data-move]"))) return lit[0];
  if (midMove && lit.length) return lit.find((sheet) => sheet && sheet === opened());
  if (subjects.length && !subjects.includes(undefined)) return subjects[0];
  return browsing || opened()?.querySelector(LIT) ? opened() : undefined;
}

/** Call it whenever the board has been redrawn, or other picks have been lit. */
export function followSheets() {
  if (!board.querySelector("[data-sheet]")) return;
  const covered = document.querySelector("[data-uncover]") !== null;
  const marked = all(`${LIT}, .picked, [data-subject]`).map((each) => each.dataset.pick ?? sheetOf(each)?.id);
  const now = JSON.stringify([smallScreen.matches, covered, marked]);
  if (now !== situation) {
    const wanted = covered && !wasCovered ? undefined : sheetOf(needed());
    if (wanted !== opened()) openOnly(wanted);
  }
  [situation, wasCovered] = [now, covered];
  markButtons();
}

board.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const button = /** @type {HTMLElement | null} */ (target.closest("[data-opens]"));
  if (target.closest("[data-shuts]")) openOnly(undefined);
  else if (button) {
    const sheet = sheetOf(sheetNamed(button.dataset.opens));
    openOnly(sheet === opened() ? undefined : sheet);
    browsing = true;
    if (!event.detail && opened()) (all(LIT, opened()).find(isDrawn) ?? all("[data-shuts]", opened())[0]).focus();
  } else if (!target.closest("[data-sheet][open]")) openOnly(undefined);
  else if (target.closest(".lit, .playable")) browsing = false;
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !document.querySelector("dialog[open]")) openOnly(undefined);
});
smallScreen.addEventListener("change", followSheets);
