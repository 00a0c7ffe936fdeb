// Marks in the log what has happened since the player's last move, and sums it up for one who comes back.

import { on } from "./common.js";
import { announce, keepLogAtEnd } from "./screen.js";

const MOST_LINES = 12; // a longer summary keeps only the notable, if the game says which those are

const log = document.getElementById("log");
const panel = document.getElementById("recap");
let since = null; // lines from the start of the last move, and from its end
let away = performance.getEntriesByType("navigation")[0]?.type !== "reload";
let linesSeen = 0;
let covered = false;

const lastLines = (count) => (count ? Array.prototype.slice.call(log.children, -count) : []);

export function notable(lines) {
  const kept = lines.filter((line) => line.matches(".heading, .notable"));
  return kept.filter((line, index) => line.matches(".notable") || kept[index + 1]?.matches(".notable"));
}

export function copyOf(line) {
  const copy = line.cloneNode(true);
  copy.classList.remove("since");
  return copy;
}

function sumUp() {
  const all = lastLines(since?.[1] || since?.[0]);
  const title = since?.[1] ? "Since your last move" : "Your last move";
  panel.querySelector("h2").textContent = title;
  const told = all.length > MOST_LINES && notable(all).length ? notable(all) : all;
  panel.querySelector("ol").replaceChildren(...told.map(copyOf));
  panel.hidden = !told.length || Boolean(document.querySelector("#guide, .ending"));
  if (!panel.hidden) announce(`${title}: ${told.map((line) => line.textContent).join(" ")}`);
}

/** Call it after each frame. At a shared screen, whoever uncovers their hand has also come back. */
export function followRecap(frame, sameDecision) {
  since = frame.since;
  // A move that ends a turn also opens the next, which is news.
  const opened = since ? lastLines(since[0]).findIndex((line) => line.matches(".heading")) : -1;
  if (opened >= 0) since = [since[0], Math.max(since[1], since[0] - opened)];
  log.querySelector(".since")?.classList.remove("since");
  lastLines(since?.[1])[0]?.classList.add("since");
  keepLogAtEnd(); // the mark takes up a line
  if (!sameDecision) panel.hidden = true;
  if (!document.hidden && (away || (covered && since?.[1]))) sumUp();
  away &&= document.hidden;
  covered = frame.decision === null;
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) linesSeen = log.children.length;
  else if (away || (since?.[1] && log.children.length !== linesSeen)) sumUp();
  away &&= document.hidden;
});
on("click", "#recap [data-dismiss]", () => (panel.hidden = true));
