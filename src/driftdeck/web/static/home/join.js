// Joins this device to a profile, by the code in the address or one that is typed, once its player has confirmed.

import { ask } from "../common.js";
import { leaveFor, onUse } from "./requests.js";

const [asking, confirming] = document.forms;

/** @param {boolean} confirmed */
const send = (confirmed) =>
  ask("/profile/join", { method: "POST", body: JSON.stringify({ code: asking.code.value, confirmed }) });

onUse("#asking", async () => {
  const { name, brings_things } = await send(false);
  confirming.querySelector("[data-name]")?.replaceChildren(name ? `${name}'s profile` : "that profile");
  confirming.querySelector(`[data-brings="${!brings_things}"]`)?.remove();
  asking.hidden = true;
  confirming.hidden = false;
  confirming.querySelector("h1")?.focus();
});

onUse("#confirming", async () => leaveFor((await send(true)).url));

if (location.hash) {
  asking.code.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  asking.requestSubmit();
}
addEventListener("hashchange", () => location.reload());
