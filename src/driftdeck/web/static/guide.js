// The guided first game: rings what a step speaks of and the thing to pick, and asks the server for the next step.

import { on } from "./common.js";
import { send } from "./connection.js";
import { onLearn } from "./guides/learn.js";
import { byPick, setMarks } from "./marks.js";
import { announce, say } from "./screen.js";
import { find, focusOn, reveal } from "./sight.js";

let lastMarks = null;
let lastWords = "";

/** Where to press. A path's picks are lit in turn, since the server offers no other path. */
function targetOf({ move, pick }) {
  if (!move) return pick && byPick(pick);
  const button = `#region-status [data-move="${CSS.escape(move)}"]`;
  return document.querySelector(button) ? button : ".board .lit[data-pick]";
}

/** Call it after each frame. Returns whether the game is guided. */
export function followGuide(byKeyboard) {
  const panel = document.getElementById("guide");
  document.body.classList.toggle("guided", Boolean(panel));
  const words = [...(panel?.querySelectorAll("h2 span, p span") ?? [])].map((part) => part.textContent).join(". ");
  if (words !== lastWords) announce((lastWords = words));
  if ((panel?.dataset.marks ?? null) === lastMarks) return Boolean(panel);

  lastMarks = panel?.dataset.marks ?? null;
  const marks = JSON.parse(lastMarks);
  const target = marks && targetOf(marks);
  const shown = marks?.show.map((selector) => `.board :is(${selector})`) ?? [];
  setMarks([...shown.map((selector) => ({ selector, text: "", faint: Boolean(target) })), ...(target ? [{ selector: target, text: "Here" }] : [])]);
  queueMicrotask(() => [shown[0], target].filter(Boolean).forEach(reveal)); // after a map has followed this frame
  const next = marks && find(target && !document.body.matches(".as-text") ? target : "[data-read-on], #typing input");
  if (byKeyboard && next) focusOn(next);
  return Boolean(panel);
}

on("click", "[data-read-on]", (button) => send({ type: button.dataset.readOn === "last" ? "leave guide" : "read" }));
onLearn(() => (message) => say(message, true));
on("click", "[data-leave-guide]", () => send({ type: "leave guide" }));
