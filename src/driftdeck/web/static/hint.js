// Asks the coach about this decision, lists its moves and rings them on the table, until the decision has passed.

import { ask, on } from "./common.js";
import { send } from "./connection.js";
import { byPick, setMarks } from "./marks.js";
import { reveal } from "./sight.js";

const panel = document.getElementById("hint");
const body = panel.querySelector("[aria-live]");
let asked = null; // the request whose answer is wanted, with its decision
let options = [];

function close() {
  [asked, options, panel.hidden] = [null, [], true];
  setMarks([]);
}

function tell(text, className = "") {
  body.replaceChildren(Object.assign(document.createElement("p"), { textContent: text, className }));
}

const selectorsOf = ({ picks, moves }) => (picks.length ? picks.map(byPick) : [`#region-status [data-move="${CSS.escape(moves[0])}"]`]);

/** Rings every pick of one option, and the first pick of the others. */
function stress(chosen) {
  body.querySelectorAll("[data-option]").forEach((row, index) => row.classList.toggle("stressed", index === chosen));
  const marksOf = (option, index) =>
    selectorsOf(option)
      .slice(0, index === chosen ? undefined : 1)
      .map((selector) => ({ selector, text: index + 1, faint: index !== chosen }));
  setMarks(options.flatMap(marksOf));
}

const numberOf = (element) => Number(element.closest("[data-option]").dataset.option);

on("click", "[data-hint]", async () => {
  close();
  const request = (asked = { decision: document.body.dataset.decision });
  panel.hidden = false;
  if (!request.decision) return tell("The coach gives a hint when it is your decision.");
  tell("The coach is thinking…", "thinking");
  try {
    const hint = await ask(`${panel.dataset.source}?${new URLSearchParams(request)}`, { method: "POST" });
    if (request !== asked) return;
    [body.innerHTML, options] = [hint.html, hint.options];
    stress(0);
    reveal(selectorsOf(options[0])[0]);
  } catch (error) {
    if (request === asked) tell(error.message, "warning");
  }
});

for (const type of ["pointerover", "focusin"]) on(type, "#hint [data-option]", (row) => stress(numberOf(row)));
on("click", "#hint [data-show]", (button) => reveal(selectorsOf(options[numberOf(button)])[0]));
on("click", "#hint [data-steps]", (button) => {
  const [first, second] = options[numberOf(button)].moves;
  send({ type: "move", decision: asked.decision, move: first }, ({ decision }) => send({ type: "move", decision, move: second }));
});
on("click", "#hint [data-dismiss]", close);

new MutationObserver(() => asked && asked.decision !== document.body.dataset.decision && close()).observe(document.body, {
  attributeFilter: ["data-decision"],
});
