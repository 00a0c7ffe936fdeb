// Rebuilds what a frame gives in terms of what its socket sent before. See `play/wire.py`.

/** @typedef {string | [start: number, length: number]} Edit */

const MOST_PIECES = 200;

/** @type {Record<string, string>} */
const known = {};

/** @type {string[]} */
let pieces = [];

/**
 * Gives each region and flight its whole markup.
 * @param {{ regions: Record<string, string | Edit[]>, flights?: { html: string | number }[] }} frame
 * @param {boolean} first Of its socket.
 */
export function rebuild({ regions, flights = [] }, first) {
  if (first) pieces = [];
  for (const flight of flights) {
    if (typeof flight.html === "number") flight.html = pieces[flight.html];
    else if (pieces.length < MOST_PIECES) pieces.push(flight.html);
  }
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
