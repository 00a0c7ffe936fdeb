// Keeps a table's socket open, says so while it is not, and sends again a move that a dropped connection may have lost.

const CLOSED_FOR_GOOD = 4404;
const TOO_MANY = 4429;
const RETRY_MS = [300, 1000, 1000, 2000, 2000, 4000];
const CROWDED_RETRY_MS = 15_000;
const QUIET_MS = 15_000; // after which the line is tested
const ANSWER_MS = 12_000; // after which it is taken for dead
const REPEATABLE = ["move", "undo", "resign"];

const offline = document.getElementById("offline");
const unanswered = new Map(); // by number: the request, and what to call with its answer
let handlers;
let socket;
let numbers = 0;
let failures = 0;
let retry = null;
let fresh = false; // this socket has yet to bring a frame
let heardAt = 0;
let askedAt = null;
let lastError = "";

/** `onFrame(frame)` gets each frame, and `onError(message)` each refusal. */
export function connect(onFrame, onError) {
  handlers = { onFrame, onError };
  open();
  setInterval(watch, 1000);
}

/** `onDone(answer)` is called if the server accepts the request. */
export function send(request, onDone) {
  if (socket.readyState !== WebSocket.OPEN) return handlers.onError("That was not sent, because the connection is down.");
  unanswered.set(++numbers, { request, onDone });
  document.body.setAttribute("aria-busy", "true");
  transmit({ ...request, number: numbers });
}

function transmit(message) {
  askedAt ??= Date.now();
  socket.send(JSON.stringify(message));
}

function open() {
  clearTimeout(retry);
  const url = new URL(document.querySelector("[data-socket]").dataset.socket, location);
  url.protocol = url.protocol.replace("http", "ws");
  [socket, retry, fresh, askedAt] = [new WebSocket(url), null, true, Date.now()];
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => lose(event.code);
}

function lose(code) {
  socket.onmessage = socket.onclose = askedAt = null;
  socket.close();
  document.body.classList.add("disconnected");
  const moving = [...unanswered.values()].some(({ request }) => request.type === "move");
  const saved = moving ? "If your last move did not arrive, it will be sent again." : "Every move shown here is saved.";
  offline.textContent = [CLOSED_FOR_GOOD, TOO_MANY].includes(code) ? lastError : `The connection is down. ${saved} Reconnecting…`;
  offline.hidden = false;
  if (code === CLOSED_FOR_GOOD) return;
  const wait = code === TOO_MANY ? CROWDED_RETRY_MS : (RETRY_MS[failures++] ?? RETRY_MS.at(-1));
  retry = setTimeout(open, wait * (0.75 + Math.random() / 2));
}

function receive(message) {
  [heardAt, askedAt] = [Date.now(), null];
  if (message.pong) return;
  const { onDone } = unanswered.get(message.ack) ?? {};
  const lost = fresh && !message.error ? [...unanswered.values()] : [];
  for (const number of unanswered.keys()) if (lost.length || number <= message.ack) unanswered.delete(number);
  if (unanswered.size) askedAt = heardAt;
  else document.body.removeAttribute("aria-busy");
  if (message.error) return handlers.onError((lastError = message.error));

  [fresh, failures, offline.hidden] = [false, 0, true];
  document.body.classList.remove("disconnected");
  handlers.onFrame(message);
  onDone?.(message);
  // If the question is still open, its answer never arrived.
  const again = lost.find(({ request }) => REPEATABLE.includes(request.type) && request.decision === message.decision);
  if (again) send(again.request, again.onDone);
}

function watch() {
  if (askedAt !== null && Date.now() - askedAt > ANSWER_MS) lose();
  else if (askedAt === null && socket.readyState === WebSocket.OPEN && Date.now() - heardAt > QUIET_MS) transmit({ type: "ping" });
}

addEventListener("online", () => retry !== null && open());
document.addEventListener("visibilitychange", () => !document.hidden && retry !== null && open());
