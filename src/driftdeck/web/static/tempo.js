// The speed of animations, which this browser keeps. A system that asks for reduced motion gets none.

import { on } from "./common.js";
import { inBrowser } from "./storage.js";

const KEY = "driftdeck.animation";
const TEMPOS = { slow: 1.8, normal: 1, fast: 0.5, off: 0 };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function chosen() {
  const kept = inBrowser.get(KEY);
  if (stillness.matches) return "off";
  return Object.hasOwn(TEMPOS, kept) ? kept : "normal";
}

/** Animations last this many times their usual length. */
export const tempo = () => TEMPOS[chosen()];

export const switchedOff = () => inBrowser.get(KEY) === "off";

export function showTempo() {
  document.documentElement.style.setProperty("--tempo", tempo());
  document.documentElement.classList.toggle("still", !tempo());
  const select = document.querySelector("[data-animation]");
  if (select) Object.assign(select, { value: chosen(), disabled: stillness.matches });
}

on("change", "[data-animation]", (select) => {
  inBrowser.set(KEY, select.value);
  showTempo();
});
stillness.addEventListener("change", showTempo);
showTempo();
