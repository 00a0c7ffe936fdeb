// A group's page: its forms for a new table, and sharing one of a member's packs.

import { ask } from "../common.js";
import { player } from "../player.js";
import { openForm } from "../set-up.js";
import "./live.js";
import { leaveFor, onUse } from "./requests.js";

const { group, member } = /** @type {HTMLElement} */ (document.querySelector("[data-group]")).dataset;
player.name = String(member);

onUse("#share-pack", async (form) => {
  const address = `/library/${/** @type {HTMLFormElement} */ (form).pack.value}`;
  const { content, rules_version } = await ask(address);
  await ask(`${address}&group=${group}`, { method: "PUT", body: JSON.stringify({ pack: content, rules_version }) });
  await leaveFor();
});

const wanted = new URLSearchParams(location.search);
if (wanted.has("new")) history.replaceState(null, "", location.pathname);
openForm(wanted.get("new"), wanted, true);
