import { Idiomorph } from "./vendor/idiomorph-0.8.0.js";

// What the reader has opened, or has put the keyboard on, stays so.
const beforeAttributeUpdated = (name, element) => name !== "open" && !(name === "tabindex" && element === document.activeElement);

/** Patches a region to hold this markup. `prepare` is given the old content and the new, to add the ids that match them up. */
export function redraw(region, html, prepare = () => {}) {
  const fresh = Object.assign(region.cloneNode(), { innerHTML: html });
  for (const content of [region, fresh]) prepare(content);
  Idiomorph.morph(region, fresh.childNodes, { morphStyle: "innerHTML", callbacks: { beforeAttributeUpdated } });
}
