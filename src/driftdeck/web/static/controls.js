// For games whose server follows the selection: every pick is sent, and the reply says what to light.

import { on } from "./common.js";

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

// In a drawing, a tooltip is an element and not an attribute.
on("pointerover", "svg [data-pick][aria-label]:empty", (piece) => {
  const title = document.createElementNS(piece.namespaceURI, "title");
  piece.appendChild(title).textContent = piece.getAttribute("aria-label");
});

addEventListener("keydown", (event) => {
  if (!panel || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") send("cancel");
  else document.querySelector(`[data-key="${CSS.escape(event.key)}"]`)?.click();
});
