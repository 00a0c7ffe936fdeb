// Which pack the Workshop shows, which its address says, and drawing the page again when that changes.

import { fitText } from "../printing/fit.js";

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string) => (message: string) => void} */
export const tell = (id) => (message) => byId(id)?.replaceChildren(message.replaceAll("\n  ", "\n• "));
/** @type {(error: unknown) => string} */
export const messageOf = (error) => /** @type {Error} */ (error).message;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
export const game = String(main.dataset.game);

/** @type {(root: Document) => Element[]} */
const regionsOf = (root) => [...root.querySelectorAll("[data-region]")];
const drawn = new Map(regionsOf(document).map((region) => [region.id, region.innerHTML]));
let asked = 0;

/**
 * The bundled pack has no name, and the latest version no number.
 * @returns {{ name?: string, version?: string }}
 */
export function shownPack() {
  const query = [...new URLSearchParams(location.search)];
  return Object.fromEntries(query.filter(([key, value]) => value && ["name", "version"].includes(key)));
}

/** @type {(path: string, more?: Record<string, string>) => string} */
export const aboutPack = (path, more = {}) => `${path}?${new URLSearchParams({ ...shownPack(), ...more })}`;

/** @param {File} file */
export function checkSize(file) {
  if (file.size > Number(main.dataset.mostBytes)) throw new Error(main.dataset.tooBig);
}

/** Leaves the cards that have every word in the search box. */
export function filterCards() {
  const words = /** @type {HTMLInputElement} */ (byId("find")).value.toLowerCase().split(/\s+/);
  for (const item of byId("gallery").querySelectorAll("li[data-words]")) {
    const text = String(item.getAttribute("data-words")).toLowerCase();
    item.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  }
}

export async function fitCards() {
  const names = await fitText(byId("gallery"));
  tell("crowded")(names.length ? `Too much text for its usual size, so set smaller: ${names.join(", ")}.` : "");
  filterCards();
}

/**
 * A region that is the same is left alone, and keeps what was chosen in it.
 * @param {string} name
 * @param {string} [version]
 */
export async function showPack(name, version = "") {
  const address = `/workshop?${new URLSearchParams({ game, ...(name && { name }), ...(version && { version }) })}`;
  const mine = ++asked;
  history.replaceState(null, "", address);
  const reply = await fetch(address);
  if (!reply.ok) throw new Error((await reply.json()).error);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (mine !== asked) return;
  const focused = document.activeElement?.id;
  for (const { id, innerHTML } of regionsOf(fresh)) {
    if (drawn.get(id) !== innerHTML) byId(id).innerHTML = innerHTML;
    drawn.set(id, innerHTML);
  }
  if (focused) byId(focused)?.focus();
  await fitCards();
}
