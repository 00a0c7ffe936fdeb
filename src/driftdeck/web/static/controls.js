// For games whose server follows the selection: every pick is sent, and the reply says what to light.

import { isShortcut, on } from "./common.js";
import { byPick } from "./marks.js";
import { followSheets } from "./shell/sheets.js";
import { find, focusOn } from "./sight.js";

let panel = null;
let byShortcut = false;
let send = () => {};

export function onGesture(handler) {
  send = handler;
}

export function setPanel(newPanel) {
  const known = panel?.picked ?? [];
  panel = newPanel;
  if (!panel) return;
  const lists = Object.entries({ lit: panel.lit, playable: panel.playable, picked: panel.picked });
  const sets = lists.map(([name, ids]) => [name, new Set(ids)]);
  for (const element of document.querySelectorAll("[data-pick]")) {
    for (const [name, ids] of sets) element.classList.toggle(name, ids.has(element.dataset.pick));
  }
  followSheets();
  // The focus follows what a key has picked, so that it is read out and the arrows start from it.
  const added = byShortcut && panel.picked.filter((id) => !known.includes(id)).map((id) => find(byPick(id))).find(Boolean);
  if (added) focusOn(added, { preventScroll: true });
}

on("click", "[data-pick]", (element, event) => {
  byShortcut = !event.isTrusted && "key" in element.dataset;
  if (panel) send(element.dataset.pick);
});

addEventListener("keydown", (event) => {
  if (!panel || !isShortcut(event) || event.repeat) return;
  if (event.key === "Escape") send("cancel");
  else document.querySelector(`[data-key="${CSS.escape(event.key)}"]`)?.click();
});
