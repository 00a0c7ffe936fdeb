// The live table: keeps a socket to the server, shows its frames, and sends the player's requests.

import { askAndGo, on, openDialog } from "./common.js";
import { onGesture, setPanel } from "./controls.js";
import { focusNext, hint, onMove, setOffer } from "./picks.js";
import { say, show } from "./screen.js";

const CLOSED_FOR_GOOD = 4404;
const RETRY_MS = 1000;
const ENDING_DELAY_MS = 900; // lets the winning card land first

const offline = document.getElementById("offline");
const announcer = document.getElementById("announcer");
const title = document.title;
let socket;
let decision = null;
let warnings = {};
let warnedOf = null;
let ended = false;
let byKeyboard = false;
let lastClickUndid = false;

function connect() {
  const url = new URL(document.getElementById("region-status").dataset.socket, location);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => {
    document.body.classList.add("disconnected");
    if (event.code === CLOSED_FOR_GOOD) return;
    offline.hidden = false;
    setTimeout(connect, RETRY_MS);
  };
}

function receive(frame) {
  document.body.removeAttribute("aria-busy");
  if (frame.error) return say(frame.error, true);
  offline.hidden = true;
  document.body.classList.remove("disconnected");

  const news = show(frame);
  const sameDecision = frame.decision === decision;
  decision = frame.decision;
  warnings = frame.offer?.warnings ?? {};
  setOffer(frame.offer, sameDecision);
  setPanel(frame.offer?.panel);
  const prompt = document.querySelector(".prompt").innerText;
  const unsaid = news.filter((sentence) => !prompt.includes(sentence));
  if (news.length || !sameDecision || frame.offer?.panel) say([...unsaid.slice(-2), hint()].join(" ").trim());
  if (announcer.textContent !== prompt) announcer.textContent = prompt;
  if (byKeyboard && document.activeElement === document.body) focusNext();
  document.body.dataset.decision = frame.offer ? decision : "";
  document.title = document.querySelector(".prompt.mine") ? `Your move · ${title}` : title;

  if (!ended && document.querySelector(".ending")) {
    ended = true;
    setTimeout(() => openDialog("ending"), news.length ? ENDING_DELAY_MS : 0);
  }
}

function send(request) {
  if (socket.readyState !== WebSocket.OPEN) return say("That was not sent, because the connection is down.", true);
  document.body.setAttribute("aria-busy", "true");
  socket.send(JSON.stringify(request));
}

// What lies under the pointer changes after a click, so the second half of a double click would press something else.
document.addEventListener(
  "click",
  (event) => {
    byKeyboard = event.detail === 0;
    const undoing = event.target.matches("[data-undo]");
    const repeated = event.detail > 1 && !(undoing && lastClickUndid);
    if (repeated && event.target.closest(".status, .board")) event.stopImmediatePropagation();
    else lastClickUndid = undoing;
  },
  { capture: true },
);

function play(move) {
  const request = { type: "move", decision, move };
  if (!warnings[move]) return send(request);
  warnedOf = request;
  document.getElementById("warning-text").textContent = warnings[move];
  openDialog("warning");
}

onMove(play);
onGesture((pick) => send({ type: "pick", decision, pick }));
on("click", "[data-move]", (button) => play(button.dataset.move));
on("click", "[data-go-ahead]", () => send(warnedOf));
on("click", "[data-undo]", () => send({ type: "undo", decision }));
on("click", "[data-uncover]", (button) => send({ type: "uncover", seat: Number(button.dataset.uncover) }));
on("click", "[data-cover]", () => send({ type: "cover" }));
on("click", "[data-resign]", (button) => send({ type: "resign", decision, then: button.dataset.resign }));
on("change", "[data-pace]", (select) => send({ type: "pace", pace: select.value }));
on("click", "[data-rematch]", (button) =>
  askAndGo(button.dataset.rematch, { method: "POST" }, (message) => {
    button.closest("dialog").close();
    say(message, true);
  }),
);

connect();
