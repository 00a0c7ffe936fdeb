// For games whose server follows the selection: every pick is sent, and the reply says what to light.

import { isShortcut, on } from "./common.js";

let panel = null;
let send = () => {};

export function onGesture(handler) {
  send = handler;
}

export function setPanel(newPanel) {
  panel = newPanel;
  if (!panel) return;
  const lists = Object.entries({ lit: panel.lit, playable: panel.playable, picked: panel.picked });
  const sets = lists.map(([name, ids]) => [name, new Set(ids)]);
  for (const element of document.querySelectorAll("[data-pick]")) {
    for (const [name, ids] of sets) element.classList.toggle(name, ids.has(element.dataset.pick));
  }
}

on("click", "[data-pick]", (element) => panel && send(element.dataset.pick));

addEventListener("keydown", (event) => {
  if (!panel || !isShortcut(event)) return;
  if (event.key === "Escape") send("cancel");
  else document.querySelector(`[data-key="${CSS.escape(event.key)}"]`)?.click();
});
