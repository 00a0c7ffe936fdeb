// Opens a game's guide, or one of its further lessons.

import { askAndGo, on } from "../common.js";
import { player, UNNAMED } from "../player.js";

/** @param {(button: HTMLElement) => (message: string) => void} refusalBeside */
export function onLearn(refusalBeside) {
  on("click", "[data-learn]", (/** @type {HTMLElement} */ button) => {
    const query = new URLSearchParams({ name: player.name || UNNAMED, lesson: button.dataset.lesson ?? "" });
    askAndGo(`/tables/guided/${button.dataset.learn}?${query}`, { method: "POST" }, refusalBeside(button));
  });
}
