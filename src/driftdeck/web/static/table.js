// The live table: keeps a socket to the server, shows its frames, and sends the player's requests.

import { callPlayer, showSwitches } from "./alerts.js";
import { askAndGo, on, openDialog } from "./common.js";
import { claim, showCompany } from "./company.js";
import { connect, send } from "./connection.js";
import { onGesture, setPanel } from "./controls.js";
import { followHurry } from "./hurry.js";
import { followPointer, onDrag } from "./drag.js";
import { followGuide } from "./guide.js";
import { focusNext } from "./keyboard.js";
import { hint, onMove, setOffer } from "./picks.js";
import { followRecap } from "./recap.js";
import { announce, say, show, write } from "./screen.js";
import { smallScreen } from "./shell/sheets.js";
import { revealSoon } from "./sight.js";
import { followCover } from "./slips.js";
import { sound } from "./sounds.js";
import { dress, openEnding } from "./stage/ending.js";
import { inTab } from "./storage.js";
import { followClocks } from "./table/clocks.js";
import { showTempo } from "./tempo.js";
import { followText, onTyped } from "./text.js";

const ENDING_DELAY_MS = 900; // lets the winning card land first

const title = document.title;
let decision = null;
let lastPrompt = "";
let warnings = {};
let pickWarnings = {};
let warnedOf = null;
let ended = false;
let asked = !inTab.get("driftdeck.started"); // opening a page is no news, unless the waiting room did it
let seatToTake = null;
let byKeyboard = false;

function receive(frame) {
  if (frame.decision === null && decision !== null) forgetReader();
  const news = show(frame);
  if (!document.querySelector("[data-cover], [data-cover-now]")) document.body.classList.remove("covering");
  else if (document.body.matches(".covering") && frame.log.afresh) cover();
  const announced = showCompany(frame).filter((line) => line.matches(".news"));
  const sameDecision = frame.decision === decision;
  decision = frame.decision;
  warnings = frame.offer?.warnings ?? {};
  pickWarnings = frame.offer?.panel?.warnings ?? {};
  setOffer(frame.offer, sameDecision);
  setPanel(frame.offer?.panel);
  followClocks(frame);
  followPointer();
  followCover();
  followHurry(frame);
  followRecap(frame, sameDecision);
  followText(frame);

  const prompt = document.querySelector(".prompt").innerText;
  const unsaid = [...news, ...announced.map((line) => line.textContent)].filter((sentence) => !prompt.includes(sentence));
  const advice = document.getElementById("guide") ? "" : hint(); // a guide gives its own
  const selected = (frame.offer?.panel || frame.regions.guide) && "ack" in frame;
  const own = unsaid.findLastIndex((sentence) => sentence.startsWith("You "));
  const told = unsaid.filter((_, index) => smallScreen.matches ? index === (own < 0 ? unsaid.length - 1 : own) : index === own || index >= unsaid.length - 2);
  if (news.length || announced.length || !sameDecision || selected) write([...told, advice].join(" ").trim());
  const asking = frame.offer && !sameDecision;
  announce([...unsaid, asking || prompt !== lastPrompt ? prompt : "", asking || selected ? advice : ""].join(" ").trim());
  lastPrompt = prompt;

  const guided = followGuide(byKeyboard);
  if (byKeyboard && document.activeElement === document.body) focusNext();
  else if (asking && !guided) revealSoon(document.querySelector("[data-subject]") ? "[data-subject]" : ".board .lit[data-pick]", frame.flights.length);
  document.body.dataset.decision = frame.offer ? decision : "";
  document.title = document.querySelector(".prompt.mine") ? `Your move · ${title}` : title;
  if (frame.regions.ending) dress();
  if (frame.regions.menu) for (const showSetting of [showSwitches, showTempo]) showSetting();

  const [ending, called] = [!ended && document.querySelector(".ending"), frame.offer && !asked];
  if (ending || called || news.length) sound(ending ? "end" : called ? "turn" : "move");
  if (called && document.getElementById("chat")) callPlayer(document.title, prompt);
  asked = Boolean(frame.offer);
  if (ending) {
    ended = true;
    setTimeout(openEnding, news.length ? ENDING_DELAY_MS : 0);
  }
}

/** A hand has been covered, and the next person must not find what its owner was told or was typing. */
function forgetReader() {
  for (const words of document.querySelectorAll("#announcer, #recap ol, #tip-text, #warning-text, #hint [aria-live]")) words.replaceChildren();
  document.getElementById("typing").reset();
}

document.addEventListener("click", (event) => (byKeyboard = event.detail === 0), { capture: true });

/** The table is hidden at once, however long the server takes to draw it covered. */
function cover() {
  document.body.classList.add("covering");
  send({ type: "cover" });
}

function play(move) {
  sendOrWarn({ type: "move", decision, move }, warnings[move]);
}

function sendOrWarn(request, warning) {
  if (!warning) return send(request);
  warnedOf = request;
  document.getElementById("warning-text").textContent = warning;
  openDialog("warning");
}

onMove(play);
onTyped(play);
for (const listen of [onGesture, onDrag]) listen((pick) => sendOrWarn({ type: "pick", decision, pick }, pickWarnings[pick]));
on("click", "[data-move]", (button) => play(button.dataset.move));
on("click", "[data-go-ahead]", () => send(warnedOf));
on("click", "[data-undo]", () => send({ type: "undo", decision }));
on("click", "[data-uncover]", (button) => send({ type: "uncover", seat: Number(button.dataset.uncover) }));
on("click", "[data-answer-openly]", (button) => send({ type: "answer openly", after: Number(button.dataset.answerOpenly) }));
on("click", "[data-cover], [data-cover-now]", cover);
on("click", "[data-resign]", (button) => send({ type: "resign", decision, then: button.dataset.resign }));
on("change", "[data-pace]", (select) => send({ type: "table", pace: select.value }));
on("change", "[data-keep-days]", (select) => send({ type: "table", keep_days: Number(select.value) }));
on("change", "[data-hints]", (box) => send({ type: "table", hints: box.checked }));
on("change", "[data-auto-pass]", (box) => send({ type: "seat", auto_pass: box.checked }));
on("click", "[data-bot-plays]", (button) => send({ type: "seat", bot_plays: button.dataset.botPlays === "true" }));
on("click", "[data-consider]", () => send({ type: "consider", decision }));
on("click", "[data-take-over]", (button) => {
  seatToTake = Number(button.dataset.takeOver);
  openDialog("take-over");
});
on("submit", "#take-over form", (_, event) => claim(seatToTake) || event.preventDefault());
on("click", "[data-rematch]", (button) =>
  askAndGo(button.dataset.rematch, { method: "POST" }, (message) => {
    button.closest("dialog").close();
    say(message, true);
  }),
);

inTab.set("driftdeck.started", null);
connect(receive, (message) => say(message, true));
