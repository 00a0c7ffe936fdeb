// Rebuilds the regions that a frame gives as edits of what this socket sent before. See `render/edits.py`.

/** @typedef {string | [start: number, length: number]} Edit */

/** @type {Record<string, string>} */
const known = {};

/** @param {Record<string, string | Edit[]>} regions Each is replaced by its whole markup. */
export function rebuild(regions) {
  for (const [name, sent] of Object.entries(regions)) {
    regions[name] = known[name] = typeof sent === "string" ? sent : edited(known[name], sent);
  }
}

/**
 * @param {string} old
 * @param {Edit[]} edits
 */
function edited(old, edits) {
  const letters = [...old]; // the server counts an emoji as one
  return edits.map((it) => (typeof it === "string" ? it : letters.slice(it[0], it[0] + it[1]).join(""))).join("");
}
