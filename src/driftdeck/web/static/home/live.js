// Keeps a page's lists up to date. `data-live` is the address of their markup, by element id.

import { redraw } from "../redraw.js";

const SEEN_MS = 3000;
const HIDDEN_MS = 30_000; // often enough for the count in the tab's title

const address = String(document.querySelector("[data-live]")?.getAttribute("data-live"));
const title = document.title;
/** @type {Record<string, string>} */
let shown = {};
let timer = 0;

async function refresh() {
  const response = await fetch(address).catch(() => null);
  if (response?.status === 403 || response?.status === 404) return location.reload(); // which says why
  /** @type {Record<string, string>} */
  const regions = response?.ok ? await response.json().catch(() => shown) : shown;
  for (const [id, html] of Object.entries(regions)) {
    if (html !== shown[id]) redraw(document.getElementById(id), html);
  }
  shown = regions;
  const turns = document.querySelectorAll("li.your-turn").length;
  document.title = turns ? `(${turns}) ${title}` : title;
  clearTimeout(timer);
  timer = setTimeout(refresh, document.hidden ? HIDDEN_MS : SEEN_MS);
}

document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();
