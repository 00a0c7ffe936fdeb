// The name and the bots' level that this browser's player chose.

export const UNNAMED = "Captain";

function recall(what) {
  try {
    return localStorage.getItem(`driftdeck.${what}`);
  } catch {
    return null;
  }
}

export const player = { name: recall("name") ?? "", level: recall("level") ?? "greedy" };

export function remember(what, value) {
  player[what] = value;
  try {
    localStorage.setItem(`driftdeck.${what}`, value);
  } catch {
    // A browser that stores nothing has the choice until it leaves the page.
  }
}
