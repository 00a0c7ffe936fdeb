// Drops the presses that nobody meant: the second half of a double click, a held Enter, and a press that would
// uncover the next player's hand before the screen can have been passed.

const REACTION_MS = 200; // nobody sees a new button and presses it sooner
const PASSING_MS = 800;
const GUARDED = ".status, .board, #move-list, dialog button";
const CONTROLS = "[data-pick], [data-zone], button, a, summary";
const REPEATING = "[data-repeat], [data-zoom], [data-undo]";
const WEIGHTY = ".danger, #region-status [data-move]"; // these overrule a warning or end a turn

let last = { control: "", scene: "", at: 0 }; // the last click that counted
let passing = 0; // the timer that ends the wait
let wasCovered = true; // a page that opens covered has nobody to wait for

/** Call it after each frame. */
export function followCover() {
  const covered = document.querySelector("[data-uncover]") !== null;
  if (covered && !wasCovered) waitForPassing();
  wasCovered = covered;
  showPassing(document.body.matches(".passing"));
}

function waitForPassing() {
  clearTimeout(passing);
  showPassing(true);
  passing = setTimeout(() => showPassing(false), PASSING_MS);
}

/** @param {boolean} waiting */
function showPassing(waiting) {
  document.body.classList.toggle("passing", waiting);
  for (const button of document.querySelectorAll("[data-uncover], [data-answer-openly]"))
    button.ariaDisabled = String(waiting);
}

/**
 * A redrawn control is still the same one.
 * @param {Element} target
 */
function controlAt(target) {
  const control = target.closest(CONTROLS);
  const names = ["data-pick", "data-move", "data-zone"].map((name) => control?.getAttribute(name));
  return names.find(Boolean) ?? control?.textContent ?? "";
}

/** Whose decision it is, and which dialog is open. */
const sceneNow = () => `${document.body.dataset.decision?.split("-")[0]} ${document.querySelector("dialog[open]")?.id}`;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function judge(event) {
  const target = /** @type {Element} */ (event.target);
  if (document.body.matches(".passing") && target.closest("[data-uncover], [data-answer-openly]")) {
    waitForPassing();
    return drop(event);
  }
  const click = { control: controlAt(target), scene: sceneNow(), at: event.timeStamp };
  const chosen = click.at - last.at > REACTION_MS && !target.closest(WEIGHTY);
  const meant = click.control === last.control ? target.closest(REPEATING) : chosen;
  const counts = event.detail < 2 || !target.closest(GUARDED) || target.closest("[data-zoom]");
  if (counts || (meant && click.scene === last.scene)) last = click;
  else drop(event);
}

/** @param {KeyboardEvent} event */
function isHeld({ repeat, key, target }) {
  return repeat && (key === "Enter" || (key === " " && target instanceof Element && target.matches(CONTROLS)));
}

document.addEventListener("click", judge, { capture: true });
addEventListener("keydown", (event) => isHeld(event) && drop(event), { capture: true });
