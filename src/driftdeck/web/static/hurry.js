// Skips the bots' turns: plays them at the instant pace as far as this player's next decision, then sums them up.

import { on } from "./common.js";
import { send } from "./connection.js";
import { copyOf, notable, toYou } from "./recap.js";
import { inTab } from "./storage.js";

const KEY = `driftdeck.pace ${location.pathname}`; // the pace to go back to, kept across a reload
const log = document.getElementById("log");
const summary = document.querySelector("[data-summary]");
let linesSeen = log.children.length;

/** Call it after each frame. */
export function followHurry(frame) {
  const pace = inTab.get(KEY);
  const arrived = frame.offer || document.querySelector(".ending, [data-uncover]");
  document.body.classList.toggle("hurrying", pace !== null && !arrived);
  if (!arrived) return;
  if (pace !== null) {
    inTab.set(KEY, null);
    send({ type: "table", pace });
    sumUp([...log.children].slice(linesSeen));
  }
  linesSeen = log.children.length;
}

function sumUp(lines) {
  const told = [...toYou(lines), ...notable(lines.filter((line) => !line.matches(".to-you")))];
  const nothing = Object.assign(document.createElement("li"), { textContent: "Nothing of note: the log has every step." });
  summary.querySelector("ol").replaceChildren(...(told.length ? told.map(copyOf) : [nothing]));
  summary.hidden = false;
}

on("click", "[data-hurry]", () => {
  if (inTab.get(KEY) === null) inTab.set(KEY, document.querySelector("[data-pace]").value);
  send({ type: "table", pace: "instant" });
});
on("click", "[data-summary] button, [data-pick], [data-move]", () => summary && (summary.hidden = true));
