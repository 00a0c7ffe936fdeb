// Steps through a record, by the buttons, the slider or the arrow keys.

import { ask, on } from "./common.js";
import { say, show } from "./screen.js";

const stepper = document.getElementById("stepper");
let shown = Number(stepper.at.value);
let latestRequest = 0;

async function go() {
  const at = Number(stepper.at.value);
  const query = new URLSearchParams({ at, seat: stepper.seat.value });
  const request = ++latestRequest;
  try {
    const frame = await ask(`${stepper.action}/frame?${query}`);
    if (request !== latestRequest) return;
    show({ ...frame, flights: at === shown + 1 ? frame.flights : [] });
    shown = stepper.shown.value = at;
    document.getElementById("prompt").textContent = frame.prompt;
    say(frame.latest);
    history.replaceState(null, "", `?${query}`);
  } catch (error) {
    say(error.message, true);
  }
}

function step(by) {
  stepper.at.stepUp(by);
  go();
}

on("click", "[data-step]", (button) => step(Number(button.dataset.step)));
on("input", "#stepper", go);
on("click", "[data-pick]", (piece) => say(piece.getAttribute("aria-label")));
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.target.matches("input, select, dialog *")) step(by);
});
