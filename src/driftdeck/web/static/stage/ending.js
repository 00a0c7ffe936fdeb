// Opens the end screen, turns its secrets over and counts the scores up. Any press goes straight to the totals.
// The page always holds the true totals: the running ones are only drawn over them.

import { on, openDialog } from "../common.js";
import { tempo } from "../tempo.js";
import { afterMoments } from "./moments.js";
import { fitPicture } from "./placing.js";

const FIRST_MS = 900; // while the secrets turn over
const STEP_MS = 420;
const MOST_COUNTING_MS = 2600;

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("ending"));
let timer = 0;

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

export function openEnding() {
  afterMoments(() => {
    openDialog("ending");
    dress();
    if (!tempo()) return;
    dialog.classList.add("counting");
    count(0);
  });
}

/** Call it whenever the end screen has been drawn. */
export function dress() {
  for (const tab of all(dialog, "[data-ending-tab]")) {
    tab.ariaPressed = String(tab.dataset.endingTab === (dialog.dataset.tab ?? "scores"));
  }
  if (dialog.open) all(dialog, ".ending-pictures").forEach(fitPicture);
}

/** @param {number} step How many of each seat's sources have been counted. */
function count(step) {
  const rows = all(dialog, ".ending-scores > ol > li");
  const steps = Math.max(...rows.map((row) => all(row, "[data-points]").length));
  if (step > steps) return finish();
  for (const row of rows) {
    const [total] = all(row, ".total");
    const counted = all(row, "[data-points]").slice(0, step);
    const sum = counted.reduce((points, source) => points + Number(source.dataset.points), 0);
    for (const source of counted) source.classList.add("counted");
    total.dataset.running = String(sum);
    row.style.setProperty("--running", String(Math.min(1, Math.max(0, sum) / Number(total.dataset.most))));
  }
  timer = setTimeout(count, (step ? Math.min(STEP_MS, MOST_COUNTING_MS / steps) : FIRST_MS) * tempo(), step + 1);
}

function finish() {
  clearTimeout(timer);
  dialog.classList.remove("counting");
}

on("click", "[data-ending-tab]", (/** @type {HTMLElement} */ tab) => {
  dialog.dataset.tab = tab.dataset.endingTab;
  dress();
});
for (const type of ["pointerdown", "keydown", "close"]) dialog.addEventListener(type, finish);
new ResizeObserver(dress).observe(dialog);
