// A profile's saved set-ups, such as armies. Those that release 1 left in the browser's storage are moved to it.

import { ask } from "../common.js";
import { inBrowser } from "../storage.js";

/** @type {(path: string, body: object) => Promise<any>} */
const put = (path, body) => ask(`/lists/${path}`, { method: "PUT", body: JSON.stringify(body) });

/** @param {string} game */
async function adopt(game) {
  const key = `driftdeck.setups.1.${game}`; // a JSON list of [name, text]
  const stored = inBrowser.get(key);
  if (stored && (await put(`${game}/from-browser`, { lists: JSON.parse(stored) })).kept) inBrowser.set(key, null);
}

// What the server refuses stays in the browser, and the builder says why.
const adopting = new Map(
  [...document.querySelectorAll("dialog.builder")].map(({ id }) => {
    const game = id.replace("builder-", "");
    const problem = adopt(game).catch((error) => `This browser's lists are not yet in your profile. ${error.message}`);
    return [game, problem];
  }),
);

/** @param {string} game */
export async function readLists(game) {
  const problem = await adopting.get(game);
  return { problem, lists: new Map(await ask(`/lists/${game}`)) };
}

/**
 * Gives the lists as they then are.
 * @param {string} game
 * @param {string} name
 * @param {string | null} text null deletes it
 */
export const saveList = async (game, name, text) => new Map(await put(game, { name, text }));
