// Steps through a record, by the buttons, the slider or the arrow keys, and plays on from any move.

import { ask, askAndGo, on, openDialog } from "./common.js";
import { byPick, setMarks } from "./marks.js";
import { followSheets } from "./shell/sheets.js";
import { reveal } from "./sight.js";
import { say, show } from "./screen.js";

const stepper = document.getElementById("stepper");
const branch = document.querySelector("#branch form");
const instead = document.getElementById("instead");
let shown = Number(stepper.at.value);
let latestRequest = 0;

async function go() {
  const at = Number(stepper.at.value);
  const query = new URLSearchParams({ at, seat: stepper.seat.value });
  const request = ++latestRequest;
  try {
    const frame = await ask(`${stepper.action}/frame?${query}`);
    if (request !== latestRequest) return;
    show(at === shown + 1 ? frame : { ...frame, flights: [], moments: [] });
    followSheets();
    shown = stepper.shown.value = at;
    document.getElementById("prompt").textContent = frame.prompt;
    say(frame.latest);
    instead.textContent = "";
    setMarks([]);
    const review = document.getElementById("to-review");
    if (review) review.search = query.get("seat") < 0 ? "" : `?seat=${query.get("seat")}`;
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
on("click", "[data-branch]", () => {
  branch.shown.value = shown;
  if (stepper.seat.value >= 0) branch.seat.value = stepper.seat.value;
  branch.querySelector(".warning").textContent = "";
  openDialog("branch");
});
on("submit", "#branch form", (form, event) => {
  event.preventDefault();
  const query = new URLSearchParams([...new FormData(form), ["at", shown]]);
  askAndGo(`${form.action}?${query}`, { method: "POST" }, (message) => (form.querySelector(".warning").textContent = message));
});
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.target.matches("input, select, dialog *, .board *")) step(by);
});

followSheets();
const advised = JSON.parse(instead.dataset.picks).map(byPick);
setMarks(advised.map((selector) => ({ selector, text: "Coach" })));
if (advised.length) reveal(advised[0]);
