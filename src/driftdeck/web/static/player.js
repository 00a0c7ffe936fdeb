// The name and the bots' level that this browser's player chose.

import { inBrowser } from "./storage.js";

export const UNNAMED = "Captain";

export const player = { name: inBrowser.get("driftdeck.name") ?? "", level: inBrowser.get("driftdeck.level") ?? "greedy" };

export function remember(what, value) {
  player[what] = value;
  inBrowser.set(`driftdeck.${what}`, value);
}
