// What the waiting room and the table share: chat, seats changing hands, and links.

import { on, openDialog } from "./common.js";
import { send } from "./connection.js";
import "./home/requests.js";
import { player, remember } from "./player.js";

const MOST_CHAT_LINES = 200;

const chat = document.getElementById("chat");
const name = document.getElementById("name");
let key = new URLSearchParams(location.hash.slice(1)).get("key");

/** Returns the lines that the frame added to the chat. */
export function showCompany(frame) {
  if (key) {
    send({ type: "follow", key });
    history.replaceState(null, "", location.pathname);
    key = null;
  }
  if (!frame.chat) return [];
  const following = frame.chat.afresh || chat.scrollHeight - chat.scrollTop - chat.clientHeight < 40;
  if (frame.chat.afresh) chat.replaceChildren();
  const known = chat.children.length;
  chat.insertAdjacentHTML("beforeend", frame.chat.html);
  const added = frame.chat.afresh ? [] : [...chat.children].slice(known);
  while (chat.children.length > MOST_CHAT_LINES) chat.firstElementChild.remove();
  if (following) chat.scrollTop = chat.scrollHeight;
  if (added.length && !chat.offsetParent) document.body.classList.add("unread");
  return added;
}

/** Takes a seat under the name in the page's field. False if there is none yet. */
export function claim(seat, setup = null) {
  if (!name.value.trim()) {
    name.focus();
    return false;
  }
  send({ type: "claim", seat, name: name.value, setup }, () => player.name || remember("name", name.value.trim()));
  return true;
}

if (name) name.value ||= player.name;

// A private link that is pasted over the open page changes only the hash.
addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());

on("submit", "#say", (form, event) => {
  event.preventDefault();
  const text = form.text.value;
  if (!text.trim()) return;
  send({ type: "say", text }, () => form.text.value === text && form.reset());
});

on("click", "[data-vacate]", ({ dataset }) => {
  const bot = document.getElementById("bot-level")?.value;
  if (!dataset.check || confirm(dataset.check)) send({ type: "vacate", seat: Number(dataset.vacate), then: dataset.then, bot });
});

on("click", "[data-accept]", () => send({ type: "accept" }));
on("click", "[data-vote]", ({ dataset }) => send({ type: "vote", agree: dataset.vote === "yes", bot_at: dataset.botAt ? Number(dataset.botAt) : null }));

on("click", "[data-make-link]", () =>
  send({ type: "link" }, (answer) => {
    document.getElementById("private-link").value = `${document.getElementById("moving").dataset.invitation}#key=${answer.key}`;
    openDialog("moving");
  }),
);

on("click", "[data-toggle-log]", () => {
  document.body.classList.remove("unread");
  if (chat) requestAnimationFrame(() => (chat.scrollTop = chat.scrollHeight));
});
