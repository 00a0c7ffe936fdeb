// The player's name, which their profile keeps, and the bots' level that they chose in this browser.

import { inBrowser } from "./storage.js";

export const UNNAMED = "Captain";
const TYPING_MS = 400;

export const player = { name: document.querySelector("meta[name=player]")?.content ?? "", level: inBrowser.get("driftdeck.level") ?? "greedy" };

let typing = null;

function sendName() {
  if (typing === null) return;
  clearTimeout(typing);
  typing = null;
  const request = { method: "POST", body: JSON.stringify({ name: player.name }), keepalive: true };
  fetch("/profile/name", request).then(({ ok }) => ok && inBrowser.set("driftdeck.name", null), () => {});
}

export function remember(what, value) {
  if (player[what] === value) return;
  player[what] = value;
  if (what !== "name") return inBrowser.set(`driftdeck.${what}`, value);
  clearTimeout(typing);
  typing = setTimeout(sendName, TYPING_MS);
}

for (const type of ["change", "pagehide"]) addEventListener(type, sendName);

// Release 1 kept the name in the browser.
if (!player.name) remember("name", inBrowser.get("driftdeck.name") ?? "");
