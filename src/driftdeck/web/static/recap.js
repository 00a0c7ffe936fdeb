// Marks in the log what has happened since the player's last move, and sums it up for one who comes back.
// When it is their turn again, what happened to them is shown first.

import { on } from "./common.js";
import { announce, keepLogAtEnd } from "./screen.js";

const MOST_LINES = 12; // a longer summary keeps only the notable, if the game says which those are
const READING_MS = [3500, 1800]; // for a summary that lies over the board, and for each of its lines

const log = document.getElementById("log");
const panel = document.getElementById("recap");
let since = null; // lines from the start of the last move, and from its end
let away = performance.getEntriesByType("navigation")[0]?.type !== "reload";
let linesSeen = 0;
let covered = false;
let linesAtTurn = 0; // in the log when it was last this player's turn
let fading = 0;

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
  const own = since?.[1] ? toYou(all) : [];
  const rest = all.filter((line) => !own.includes(line));
  const told = [...own, ...(rest.length > MOST_LINES && notable(rest).length ? notable(rest) : rest)];
  const title = since?.[1] ? "Since your last move" : "Your last move";
  tell(title, told);
  if (!panel.hidden) announce(`${title}: ${told.map((line) => line.textContent).join(" ")}`);
}

export const toYou = (lines) => lines.filter((line) => line.matches(".to-you"));

function tell(title, lines) {
  clearTimeout(fading);
  panel.querySelector("h2").textContent = title;
  panel.querySelector("ol").replaceChildren(...lines.map(copyOf));
  panel.hidden = !lines.length || Boolean(document.querySelector("#guide, .ending"));
}

/** Screen readers have been read these lines as they came. */
function tellWhatBefell(lines) {
  tell("What happened to you", lines);
  if (coversBoard()) fading = setTimeout(() => (panel.hidden = true), READING_MS[0] + READING_MS[1] * Math.min(lines.length, 4));
}

function coversBoard() {
  const [own, board] = [panel, document.querySelector(".board")].map((each) => each.getBoundingClientRect());
  return own.left < board.right && own.right > board.left && own.top < board.bottom && own.bottom > board.top;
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
  if (frame.log.afresh) linesAtTurn = log.children.length - (since?.[0] ?? 0);
  const befell = frame.on_turn && !sameDecision && since?.[1] ? toYou(Array.prototype.slice.call(log.children, linesAtTurn)) : [];
  if (frame.on_turn) linesAtTurn = log.children.length;
  if (!document.hidden && (away || (covered && since?.[1]))) sumUp();
  else if (befell.length && !document.querySelector("[data-summary]:not([hidden])")) tellWhatBefell(befell);
  away &&= document.hidden;
  covered = frame.decision === null;
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) linesSeen = log.children.length;
  else if (away || (since?.[1] && log.children.length !== linesSeen)) sumUp();
  away &&= document.hidden;
});
on("click", "#recap [data-dismiss]", () => (panel.hidden = true));
on("click", ".board", () => coversBoard() && (panel.hidden = true));
