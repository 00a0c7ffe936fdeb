// Keeps a table's socket open, says so while it is not, and sees that each request arrives once or is said to have failed.

import { rebuild } from "./table/edits.js";

const CLOSED_FOR_GOOD = 4404;
const TOO_MANY = 4429;
const RETRY_MS = [300, 1000, 1000, 2000, 2000, 4000];
const CROWDED_RETRY_MS = 15_000;
const QUIET_MS = 15_000; // after which the line is tested
const ANSWER_MS = 12_000; // after which it is taken for dead
const MOST_TRIES = 5; // a request may itself be what breaks the line
const REPEATABLE = ["move", "seat", "table", "text", "cover", "leave guide"]; // twice is the same as once
const REPEATABLE_WHILE_OPEN = ["undo", "resign", "consider"]; // if their decision still stands, they never arrived
const NOT_SENT = "What you did while the connection was down was not sent. Do it again.";
const IN_DOUBT = "The connection dropped, and what you last did may not have arrived. Look, and do it again if not.";

const offline = document.getElementById("offline");
const unanswered = new Map(); // by number: the request, what to call with its answer, and how often it was sent
let handlers;
let socket;
let numbers = 0;
let failures = 0;
let retry = null;
let fresh = false; // this socket has yet to bring a frame
let heardAt = 0;
let askedAt = null;
let lastError = "";
let tab = "new"; // the name by which the server remembers this page
let notice = ""; // what the server has to say of this browser
let failure = ""; // what went undelivered, until the player does something else

/** `onFrame(frame)` gets each frame, and `onError(message)` each refusal. */
export function connect(onFrame, onError) {
  handlers = { onFrame, onError };
  open();
  setInterval(watch, 1000);
}

/** `onDone(answer)` is called if the server accepts the request. */
export function send(request, onDone) {
  if (isDown() || request.decision === null) {
    if (isDown()) failure = NOT_SENT;
    return handlers.onError(isDown() ? "That was not sent, because the connection is down." : "That was not sent: the table is not ready for it.");
  }
  if (request.type === "say" && [...unanswered.values()].some((each) => each.request.text === request.text)) return;
  if (request.type !== "text") failure = ""; // the page sends that one by itself
  showBanner(notice || failure);
  unanswered.set(++numbers, { request, onDone, tries: fresh ? 0 : 1 }); // a page that has just opened waits for its first frame
  document.body.setAttribute("aria-busy", "true");
  if (!fresh) transmit({ ...request, number: numbers });
}

const isDown = () => document.body.matches(".disconnected");

function showBanner(text) {
  if (offline.textContent !== text) offline.textContent = text;
  offline.hidden = !text;
}

function transmit(message) {
  askedAt ??= Date.now();
  socket.send(JSON.stringify(message));
}

function open() {
  clearTimeout(retry);
  const url = new URL(document.querySelector("[data-socket]").dataset.socket, location);
  url.protocol = url.protocol.replace("http", "ws");
  url.searchParams.set("tab", tab);
  [socket, retry, fresh, askedAt] = [new WebSocket(url), null, true, Date.now()];
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => lose(event.code);
}

function lose(code) {
  socket.onmessage = socket.onclose = askedAt = null;
  socket.close();
  document.body.classList.add("disconnected");
  const saved = unanswered.size ? "If what you last did has not arrived, it will be sent again." : "Every move shown here is saved.";
  showBanner([CLOSED_FOR_GOOD, TOO_MANY].includes(code) ? lastError : `The connection is down. ${saved} Reconnecting…`);
  if (code === CLOSED_FOR_GOOD) return;
  const wait = code === TOO_MANY ? CROWDED_RETRY_MS : (RETRY_MS[failures++] ?? RETRY_MS.at(-1));
  retry = setTimeout(open, wait * (0.75 + Math.random() / 2));
}

function receive(message) {
  [heardAt, askedAt] = [Date.now(), null];
  if (message.pong) return;
  if (message.regions) rebuild(message, fresh);
  // A refusal answers one request. A frame answers all up to its number, and comes after any refusal of those.
  const answered = [...unanswered].filter(([number]) => (message.error ? number === message.ack : number <= message.ack));
  for (const [number] of answered) unanswered.delete(number);
  if (fresh && !message.error) resume(message);
  if (unanswered.size) askedAt = heardAt;
  else document.body.removeAttribute("aria-busy");
  if (message.error) return handlers.onError((lastError = message.error));

  handlers.onFrame(message);
  for (const [, { onDone }] of answered) onDone?.(message);
}

/** A server that remembers this page does each request once, however often it comes. Another is sent only what is safe. */
function resume(frame) {
  const remembered = frame.tab === tab;
  const isSafe = ({ type, decision }) => remembered || REPEATABLE.includes(type) || (REPEATABLE_WHILE_OPEN.includes(type) && decision === frame.decision);
  let broken = false; // a request may count on those before it
  for (const [number, waiting] of unanswered) {
    broken ||= (waiting.tries > 0 && !isSafe(waiting.request)) || ++waiting.tries > MOST_TRIES;
    if (broken) unanswered.delete(number);
    else transmit({ ...waiting.request, number });
  }
  [tab, fresh, failures, notice] = [frame.tab, false, 0, frame.notice];
  if (broken) failure = IN_DOUBT;
  document.body.classList.remove("disconnected");
  showBanner(notice || failure);
  if (document.hidden) ping();
}

function watch() {
  if (askedAt !== null && Date.now() - askedAt > ANSWER_MS) lose();
  else if (askedAt === null && Date.now() - heardAt > QUIET_MS) ping();
}

/** It also says whether the tab is in the background, where its player needs calling. */
function ping() {
  if (socket.readyState === WebSocket.OPEN) transmit(document.hidden ? { type: "ping", hidden: true } : { type: "ping" });
}

addEventListener("beforeunload", (event) => unanswered.size && isDown() && event.preventDefault());
addEventListener("online", () => retry !== null && open());
document.addEventListener("visibilitychange", () => (retry === null ? socket && ping() : document.hidden || open()));
